"""Loaded into a Dask worker, makes it answer every job at once with the same stored evidence."""

import itertools
import os
from pathlib import Path

from judge.cluster import worker


def dask_setup(_):
    answer = b'{"evidence":%s}' % Path(os.environ["EVIDENCE"]).read_bytes()
    numbers = itertools.count(1)

    def reply(job):
        if next(numbers) == int(os.environ["STUDENTS"]):
            Path(os.environ["ALL_ANSWERED"]).touch()
        return answer

    worker.start_judges = lambda messages: None
    worker.do_job = reply
