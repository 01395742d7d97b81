"""Faults that stop the judge. A program's own faults are verdicts, never exceptions."""

import errno
import os
import traceback

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Refusal(Exception):
    """Its message is complete, and is shown to the user as it stands."""


class AssignmentError(Refusal):
    """A mistake in an assignment or case file, or in what was asked of it."""


class SubmissionError(Refusal):
    """What was handed in can't be opened."""


class EmptySubmission(SubmissionError):
    """It can be opened, and there is no work in it."""


class JudgeError(Refusal):
    """The judge or its machine failed. This must never become a mark."""


class ClusterError(JudgeError):
    """The scheduler or its workers can't be used."""


def describe_fault(error: BaseException) -> str:
    """Return a sentence on an exception that the judge or its machine is to blame for."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, OSError) and error.errno in _NO_ROOM:
        name = error.filename or "a file"
        return f"There is no room to write {name}: {error.strerror}. Free some disk, and try again."
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
    return f"The judge failed: {type(error).__name__}: {error} ({place})"
