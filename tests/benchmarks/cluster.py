"""What each student costs the client and the scheduler, which bounds the workers they can feed."""

from pathlib import Path

import psutil

from helpers import COMMAND, write, write_assignment
from loopback_cluster import loopback_cluster, wait_until
from timing import seconds

STUDENTS = 10_000
CASES = 200
THREADS = 32
PROGRAM = "print(input())\n" + "".join(f"# line {number} of a source\n" for number in range(400))


def cost_of_a_student(folder):
    """A worker with ready answers stands in for many. The run is stopped before the reports."""
    (folder / "task").mkdir()
    task = write_assignment(folder / "task", *[(f"{n}\n", f"{n}\n") for n in range(CASES)])
    one = write(folder / "one", {"al.sh": "#!/bin/sh\nexec cat\n"})
    seconds(COMMAND, "grade", one, "--assignment", task, "--out", folder / "first")
    for number in range(STUDENTS):
        write(folder / "class", {f"s{number}/main.py": f"{PROGRAM}# {number}\n"})

    with loopback_cluster(folder) as cluster:
        arguments = folder / "class", "--assignment", task, "--out", folder / "out"
        client = psutil.Process(cluster.start_grading(*arguments, "--cluster-wait", 600).pid)
        scheduler = psutil.Process(cluster.scheduler.pid)
        wait_until(lambda: "Waiting up to" in cluster.printed(), seconds=1200)
        opening = sum(client.cpu_times()[:4])
        before = _own_seconds(client), _own_seconds(scheduler), client.memory_info().rss
        cluster.start_worker(
            "ready",
            THREADS,
            DASK_DISTRIBUTED__WORKER__PRELOAD=[str(Path(__file__).with_name("ready_answers.py"))],
            EVIDENCE=folder / "first" / "evidence" / "al" / "evidence.json",
            STUDENTS=STUDENTS,
            ALL_ANSWERED=folder / "done",
        )
        wait_until((folder / "done").exists, seconds=1200)
        after = _own_seconds(client), _own_seconds(scheduler), client.memory_info().rss

    sending, scheduling = after[0] - before[0], after[1] - before[1]
    return (
        f"CPU for each of {STUDENTS:,} students: opening {1000 * opening / STUDENTS:.1f} ms, "
        f"sending and storing {1000 * sending / STUDENTS:.1f} ms, "
        f"scheduler {1000 * scheduling / STUDENTS:.1f} ms. That feeds "
        f"{STUDENTS / max(sending, scheduling):.0f} workers for each second that a job takes. "
        f"The client went from {before[2] / 2**20:.0f} MB to {after[2] / 2**20:.0f} MB"
    )


def _own_seconds(process):
    times = process.cpu_times()
    return times.user + times.system
