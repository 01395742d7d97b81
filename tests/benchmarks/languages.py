"""Each command in each language, on a task that the judge was not tuned to: joining intervals."""

import time
import uuid
from pathlib import Path
from random import Random

from tabulate import tabulate

from helpers import COMMAND, write
from review_server import serving
from timing import seconds

SOURCES = Path(__file__).with_name("intervals")
FILES = {"C": "main.c", "C++": "main.cpp", "Java": "Main.java", "Python": "main.py"}
SMALL_CASES = [1 + number % 12 for number in range(40)]  # how many intervals each has
SIZES = {"small": SMALL_CASES, "large": [*SMALL_CASES, 100_000, 100_000, 100_000]}
SLIP, FORM = (" > end", " >= end"), ("From", "from")
CLASS = [None] * 14 + [SLIP] * 4 + [FORM] * 2


def _write_assignment(folder, file, counts):
    rng = Random(0)
    for number, count in enumerate(counts):
        starts = [rng.randrange(4 * count) for _ in range(count)]
        lines = [f"{start} {start + rng.randint(1, 4)}\n" for start in starts]
        write(folder, {f"cases/{number}.in": f"{count}\n{''.join(lines)}"})
        with open(folder / f"cases/{number}.in") as given:
            seconds(
                "sh", "-c", f"python3 {SOURCES}/main.py > {folder}/cases/{number}.ans", stdin=given
            )
    assignment = (
        f"name: intervals\nreference: {file}\nparts: [{{name: A, points: 9, cases: [cases]}}]"
    )
    return write(folder, {file: (SOURCES / file).read_text(), "assignment.yaml": assignment})


def _submission(folder, file, change=None):
    source = (SOURCES / file).read_text()
    if change:
        source = source.replace(*change, 1 if change is SLIP else -1)
    comment = "#" if file.endswith(".py") else "//"
    return write(folder, {file: f"{source}{comment} {uuid.uuid4()}\n"})


def _slowest_page(out):
    times = []
    with serving(out) as server:
        for path in ("/", "/cases", "/queue", "/students", "/finish"):
            start = time.perf_counter()
            assert server.ask(path).status == 200
            times.append(time.perf_counter() - start)
    return max(times)


def _row(folder, file, counts):
    chosen = "--assignment", _write_assignment(folder / "assignment", file, counts)

    def run(change=None, *options):
        work = _submission(folder / "one", file, change)
        return seconds(COMMAND, "run", work, *chosen, *options, status=int(bool(change)))

    run(), run()  # these fill the cache for the compiler
    for number, change in enumerate(CLASS):
        _submission(folder / "class" / str(number), file, change)
    out = folder / "out"
    return {
        "right": run(),
        "form": run(FORM),
        "slip": run(SLIP),
        "thorough": run(None, "--thorough"),
        "grade": seconds(COMMAND, "grade", folder / "class", "--out", out, *chosen),
        "mark": seconds(COMMAND, "mark", out),
        "page": _slowest_page(out),
        "audit": seconds(COMMAND, "audit", *chosen),
    }


def every_command(folder):
    rows = []
    for language, file in FILES.items():
        for size, counts in SIZES.items():
            rows.append({"": f"{language}, {size}", **_row(folder / file / size, file, counts)})
    return "seconds\n" + tabulate(rows, "keys", "github", floatfmt=".2f")
