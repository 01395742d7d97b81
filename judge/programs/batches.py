"""How one process is given many inputs and gives back their runs, where starting one is dear."""

import re
from collections.abc import Sequence
from io import BytesIO

from judge.model import Limits, Run


def batch_input(requests: Sequence[tuple[object, bytes]]) -> bytes:
    """Return each request's heading as a line, and then the length of its input and that input."""
    return b"".join(f"{heading}\n{len(given)}\n".encode() + given for heading, given in requests)


def batch_runs(printed: bytes, limits: Limits) -> list[Run]:
    """Read the runs that a batch finished. Each has a line with its status and two lengths."""
    runs = []
    stream = BytesIO(printed)
    while head := re.fullmatch(rb"(-?\d{1,10}) (\d{1,9}) (\d{1,9})\n", stream.readline()):
        status, output_length, errors_length = map(int, head.groups())
        output, errors = stream.read(output_length), stream.read(errors_length)
        if len(output) + len(errors) < output_length + errors_length:
            break
        runs.append(Run(output, errors, status, limits, None))
    return runs
