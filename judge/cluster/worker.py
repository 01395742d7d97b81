"""What runs inside a Dask worker. It only passes bytes to and from processes of child.py."""

import shutil
import subprocess
import sys
import weakref
from multiprocessing.connection import Pipe
from pathlib import Path
from tempfile import mkdtemp

from distributed import get_worker

POLL_SECONDS = 0.25
STOP_SECONDS = 10


def start_judges(demands: bytes) -> "Judges":
    """Return this worker's judges. Raise RuntimeError with the reason if it can't have any."""
    judges = Judges(demands)
    judges.idle.append(_Child(demands))
    return judges


class Judges:
    """A child for each of the worker's threads that has had a job.

    It is the result of a task. So Dask drops it when the client leaves, in whatever way, and that
    ends the children and removes their copies of the assignment.
    """

    def __init__(self, demands: bytes) -> None:
        self.idle: list[_Child] = []
        self._demands = demands

    def __reduce__(self) -> tuple[type["Judges"], tuple[bytes]]:
        """Leave the children behind if Dask moves it to the disk, or off a retiring worker."""
        return Judges, (self._demands,)

    def __call__(self, criteria: bytes, job: bytes) -> bytes | None:
        """Return the job's answer, or None if its process died."""
        try:
            child = self.idle.pop()
        except IndexError:
            child = _Child(self._demands)
        try:
            if not child.has_criteria:
                child.require_acceptance(criteria)
                child.has_criteria = True
            answer = child.ask(job)
        except (EOFError, OSError):
            child.stop()
            return None
        self.idle.append(child)
        return answer


class _Child:
    def __init__(self, demands: bytes) -> None:
        self.has_criteria = False
        self._pipe, theirs = Pipe()
        folder = Path(mkdtemp(prefix="ccc-judge-")).resolve()
        # -P, so that nothing is imported from the folder that the worker happens to be in.
        command = [sys.executable, "-P", "-m", "judge.cluster.child", str(theirs.fileno()), folder]
        with theirs:
            process = subprocess.Popen(
                list(map(str, command)), stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()]
            )
        self.stop = weakref.finalize(self, _stop, process, folder)
        try:
            self.require_acceptance(demands)
        except (EOFError, OSError):
            self.stop()
            raise RuntimeError("The judge does not start there. See the worker's log.") from None

    def require_acceptance(self, message: bytes) -> None:
        reason = self.ask(message)
        if reason:
            self.stop()
            raise RuntimeError(reason.decode())

    def ask(self, message: bytes) -> bytes:
        """Return the reply. Raise EOFError if the child dies, or the client cancels the task."""
        self._pipe.send_bytes(message)
        while not self._pipe.poll(POLL_SECONDS):
            if _is_cancelled():
                raise EOFError
        return self._pipe.recv_bytes()


def _is_cancelled() -> bool:
    """Dask can't stop a task that has started, and only marks it."""
    worker = get_worker()
    task = worker.state.tasks.get(worker.get_current_task())
    return task is None or task.state == "cancelled"


def _stop(process: "subprocess.Popen[bytes]", folder: Path) -> None:
    process.terminate()
    try:
        process.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    shutil.rmtree(folder, ignore_errors=True)
