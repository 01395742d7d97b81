"""Starts a real Dask scheduler and workers on 127.0.0.1, each with folders of its own."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from helpers import COMMAND

# Dask serves a few pages even without its dashboard.
WITHOUT_OPEN_PAGES = "--no-dashboard --dashboard-address 127.0.0.1:0"
ON_LOOPBACK = ("--host", "127.0.0.1", *WITHOUT_OPEN_PAGES.split())
# These save most of an idle process's CPU time.
SETTINGS = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "500ms",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__INTERVAL": "60s",
}


def wait_until(is_done, seconds=150):
    end = time.monotonic() + seconds
    while not is_done():
        assert time.monotonic() < end
        time.sleep(0.05)


class LoopbackCluster:
    def __init__(self, folder, env):
        self.folder = folder
        self.processes = []
        self.address = None
        self.scheduler = None
        self.workers = {}
        self._env = env

    def start_scheduler(self, *options):
        file = self.folder / "scheduler.json"
        options = ["--port", "0", "--scheduler-file", file, *options]
        self.scheduler = self._start("scheduler", [*_dask("scheduler"), *options], {})
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        assert "://127.0.0.1:" in self.address

    def start_worker(self, name, threads=1, under=(), **env):
        """Its folders are under `name`. It knows that name as WORKER_NAME. `under` starts it."""
        options = [self.address, "--no-nanny", "--nthreads", threads, "--memory-limit", "0"]
        command = [*under, *_dask("worker"), *options]
        self.workers[name] = self._start(name, command, {"WORKER_NAME": name, **env})
        return self.workers[name]

    def running_workers(self):
        return [name for name, process in self.workers.items() if process.poll() is None]

    def start_grading(self, *arguments):
        """Start `grade`, with all that it prints going to `printed`."""
        command = [COMMAND, "grade", *arguments, "--cluster", self.address]
        return self._start("client", command, {})

    def printed(self, name="client"):
        return (self.folder / name / "log").read_text()

    def leftovers(self, name):
        """List the judge's temporary folders on one worker."""
        return list((self.folder / name / "tmp").glob("ccc-*"))

    def _start(self, name, command, env):
        own = self.folder / name
        folders = {"HOME": own / "home", "XDG_CACHE_HOME": own / "cache", "TMPDIR": own / "tmp"}
        for folder in (*folders.values(), own / "work"):
            folder.mkdir(parents=True, exist_ok=True)
        env = {**os.environ, **SETTINGS, **self._env, **folders, **env}
        with (own / "log").open("w") as log:
            process = subprocess.Popen(
                list(map(str, command)),
                env={key: str(value) for key, value in env.items()},
                cwd=own / "work",
                stdout=log,
                stderr=log,
                start_new_session=True,
                # A shell has its background jobs ignore SIGINT, and their children would too.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        self.processes.append(process)
        return process


def _dask(role):
    return [Path(sys.executable).with_name("dask"), role, *ON_LOOPBACK]


def kill(process):
    """End a process with all that it started, as when its machine fails."""
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def loopback_cluster(folder, *options, **env):
    cluster = LoopbackCluster(folder, env)
    try:
        cluster.start_scheduler(*options)
        yield cluster
    finally:
        for process in cluster.processes:
            kill(process)
