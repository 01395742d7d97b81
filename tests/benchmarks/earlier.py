"""Against an earlier version, whose command EARLIER_JUDGE names. The two take turns."""

import os

from features import STANDALONE, mixed_class, peak_memory
from helpers import COMMAND, CORRECT, SUBMISSIONS
from timing import medians, seconds

EARLIER = os.environ.get("EARLIER_JUDGE")


def compared(rounds, *arguments, status=0):
    ours, earlier = medians(
        rounds,
        lambda: seconds(COMMAND, *arguments, status=status),
        lambda: seconds(EARLIER, *arguments, status=status),
    )
    return f"{ours:.1f} s, {ours / earlier:.2f} of the earlier time"


def python(_):
    return compared(9, "run", CORRECT / "python")


def java(_):
    seconds(COMMAND, "run", CORRECT / "java")  # class archives are made for a second submission
    return compared(3, "run", CORRECT / "java")


def thorough(_):
    return compared(1, "run", STANDALONE, "--thorough")


def poker(_):
    model = compared(1, "run", "--reference", "--assignment", "poker")
    other = compared(
        1, "run", SUBMISSIONS / "poker" / "narrator", "--assignment", "poker", status=1
    )
    return f"the model {model}; another {other}"


def mixed(folder):
    """STUDENTS sets the size of the class."""
    mixed_class(folder, int(os.environ.get("STUDENTS", 300)))
    for command in (COMMAND, EARLIER):
        seconds(command, "run", STANDALONE)
    ours, peak = peak_memory("grade", folder / "class.zip", "--out", folder / "now")
    earlier = seconds(EARLIER, "grade", folder / "class.zip", "--out", folder / "earlier")
    plain = seconds(COMMAND, "grade", folder / "class.zip", "--out", folder / "plain", "--no-lines")
    return (
        f"{ours:.0f} s, {ours / earlier:.2f} of the earlier time; {peak:.0f} MB; "
        f"without lines {plain / earlier:.2f}"
    )


BENCHMARKS = {}
if EARLIER:
    BENCHMARKS = {f"{each.__name__}-then": each for each in (python, java, thorough, poker, mixed)}
