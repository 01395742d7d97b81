"""How long `grade` takes to compare a large class."""

import csv
import random
import re
import resource

from helpers import COMMAND, SUBMISSIONS, write, write_assignment
from timing import seconds

STUDENTS = 1000
COPIES = 20
SUFFIXES = (".cpp", ".h", ".hpp")


def large_class(folder):
    """Whole runs of `grade` on 1,000 variations of the CCC solutions, of which 20 are copies."""
    styles = sorted((SUBMISSIONS / "styles").iterdir())
    for number in range(STUDENTS):
        seed = number % (STUDENTS - COPIES)
        write(folder / "class" / f"s{number:04}", _variation(styles[seed % len(styles)], seed))
    # C++ is not accepted, so nothing is built, and most of the time goes to the comparison.
    task = write_assignment(write(folder / "task", {"cases.yaml": ""}), languages=["Python"])
    command = [COMMAND, "grade", folder / "class", "--assignment", task, "--out", folder / "out"]
    figures = []
    for name in ("first", "unchanged"):
        before = _cpu_seconds()
        figures.append(f"{name} {seconds(*command):.1f} s ({_cpu_seconds() - before:.1f} s of CPU)")
    with (folder / "out/similar.csv").open() as file:
        pairs = [(int(row["first"][1:]), int(row["second"][1:])) for row in csv.DictReader(file)]
    found = sum(second - first == STUDENTS - COPIES for first, second in pairs)
    return f"{', '.join(figures)}; {len(pairs)} pairs, with {found} of the {COPIES} copies"


def _variation(style, seed):
    """A solution with other numbers in it, so that each student has some code of their own."""
    chance = random.Random(seed)
    files = {}
    for file in sorted(style.rglob("*")):
        if file.suffix in SUFFIXES:
            text = re.sub(r"\b\d+\b", lambda _: str(chance.randrange(10_000)), file.read_text())
            files[file.name] = text
    return files


def _cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
