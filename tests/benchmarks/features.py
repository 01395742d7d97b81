"""What each of the product's larger features costs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from itertools import cycle

from helpers import (
    COMMAND,
    CORRECT,
    OUTPUT_ONLY,
    SUBMISSIONS,
    c_program,
    edited,
    listed,
    write,
    write_assignment,
)
from timing import medians, seconds, spread, unique

STANDALONE = CORRECT / "standalone"
# The judge's own processes, without the compilers and programs that they start.
PEAK = """
import os
from judge.cli.main import run_and_exit
from judge.sandbox.processes import peak_bytes
end = os._exit
def note(status):
    os.write(2, b"%f " % (peak_bytes(os.getpid()) / 2**20))
    end(status)
os._exit = note
run_and_exit()
"""


def all_of_ccc(folder):
    figures = []
    for path in (STANDALONE, CORRECT / "shared-header"):
        sources = sorted(path.glob("*.cpp"))
        whole, output, build = medians(
            5,
            lambda path=path: seconds(COMMAND, "run", path),
            lambda path=path: seconds(COMMAND, "run", path, *OUTPUT_ONLY),
            lambda sources=sources: seconds("g++", "-w", "-c", *sources, cwd=folder),
        )
        figures.append(
            f"{path.name} {whole:.2f} s, classes {whole - output:.2f} s, g++ -c {build:.2f} s"
        )
    return "; ".join(figures)


def help_text(_):
    ours, python = medians(
        21, lambda: seconds(COMMAND, "--help"), lambda: seconds(sys.executable, "-c", "")
    )
    return f"{1000 * ours:.0f} ms, of which Python {1000 * python:.0f} ms"


def explaining(folder):
    """Each mistake against its correct base."""
    extras = []
    for mistake in listed("mistakes.yaml"):
        base = CORRECT / mistake["base"]
        wrong = edited(base, folder / mistake["name"], *mistake["edits"])
        seconds(COMMAND, "run", base, "--only", "sample")
        right = seconds(COMMAND, "run", base, *OUTPUT_ONLY)
        extras.append(seconds(COMMAND, "run", wrong, *OUTPUT_ONLY, status=1) - right)
    quick = sum(extra < 1 for extra in extras)
    return f"{spread(extras)}; under 1 s for {quick} of {len(extras)}"


def thorough(_):
    return f"{seconds(COMMAND, 'run', STANDALONE, '--thorough'):.1f} s"


def poker(_):
    [model] = medians(3, lambda: seconds(COMMAND, "run", "--reference", "--assignment", "poker"))
    paths = [path for path in sorted((SUBMISSIONS / "poker").iterdir()) if any(path.rglob("*.cpp"))]
    others = [seconds(COMMAND, "run", path, "--assignment", "poker", status=1) for path in paths]
    return f"the model {model:.1f} s; {len(others)} others, {spread(others)}"


def peak_memory(*arguments):
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-Pc", PEAK, *map(str, arguments)], capture_output=True, check=True
    )
    return time.perf_counter() - start, max(map(float, done.stderr.split()))


def mixed_class(folder, count):
    """Write class.zip, a Canvas download for CCC. Return the parts that each student must fail."""
    mistakes = cycle(listed("mistakes.yaml"))
    expected = {}
    with zipfile.ZipFile(folder / "class.zip", "w") as archive:
        for id in range(1000, 1000 + count):
            source, failing = STANDALONE, []
            if id % 3 == 0:
                mistake = next(mistakes)
                source = edited(CORRECT / mistake["base"], folder / str(id), *mistake["edits"])
                failing = mistake["fails"]
            files = {
                str(f.relative_to(source)): unique(f.read_text())
                if f.suffix == ".cpp"
                else f.read_text()
                for f in source.rglob("*.*")
            }
            if id % 30 == 1:
                files["partB.cpp"], failing = files["partB.cpp"] + "oops", ["B"]
            if id % 100 == 2:
                files["partA.cpp"], failing = (
                    unique("int main() { for (long i = 0; i < 1e10; i++); }"),
                    ["A"],
                )
            with zipfile.ZipFile(archive.open(f"s{id}_{id}_5{id}_work.zip", "w"), "w") as inner:
                for name, text in files.items():
                    inner.writestr(name, text)
                stream = inner.fp
            stream.close()
            expected[str(id)] = failing
    return expected


def canvas_download(folder):
    """300 students of CCC. A first run is killed midway, and a second resumes it."""
    expected = mixed_class(folder, 300)

    def results(out):
        return json.loads((folder / out / "results.json").read_text())

    arguments = ["grade", folder / "class.zip", "--out"]
    first, peak = peak_memory(*arguments, folder / "whole")
    found = {
        r["id"]: [p["part"] for p in r["parts"][:2] if p["score"] < p["max_score"]]
        for r in results("whole")
    }
    assert found == expected
    again = seconds(COMMAND, *arguments, folder / "whole")
    other = {"env": {**os.environ, "XDG_CACHE_HOME": str(folder / "other")}}
    with subprocess.Popen([COMMAND, *arguments, folder / "resumed"], **other) as killed:
        time.sleep(first / 2)
        killed.send_signal(signal.SIGKILL)
    seconds(COMMAND, *arguments, folder / "resumed", **other)
    assert [r["score"] for r in results("resumed")] == [r["score"] for r in results("whole")]
    return f"right in {first:.0f} s and {peak:.0f} MB; regrade {again:.1f} s, {again / first:.1%}"


def marking_again(folder):
    """300 students of CCC, with ten different submissions among them."""
    sources = [STANDALONE]
    for mistake in listed("mistakes.yaml")[::6]:
        base = CORRECT / mistake["base"]
        sources.append(edited(base, folder / mistake["name"], *mistake["edits"]))
    for id in range(300):
        shutil.copytree(sources[id % len(sources)], folder / "class" / str(id))
    seconds(COMMAND, "grade", folder / "class", "--out", folder / "out")
    [took] = medians(5, lambda: seconds(COMMAND, "mark", folder / "out"))
    return f"{took:.1f} s"


def long_output(folder):
    """An answer of 20 MB, printed with a label before each number."""
    for count in (3, 5, 9, 2_600_000):
        answer = "".join(f"{n}\n" for n in range(count))
        write(folder / "cases", {f"{count}.in": f"{count}\n", f"{count}.ans": answer})
    body = 'int n; scanf("%d", &n); for (int i = 0; i < n; i++) printf("n=%d\\n", i);'
    write(folder / "class", {"a.c": c_program(body)})
    out = folder / "out"
    took, peak = peak_memory(
        "grade", folder / "class", "--out", out, "--assignment", folder / "cases"
    )
    assert json.loads((out / "results.json").read_text())[0]["score"] == 90
    return f"{took:.1f} s, {peak:.0f} MB"


def scale(folder):
    """Scripts on 20 cases, so that the judge's own cost is most of the time."""
    assignment = write_assignment(folder, *[(f"{n}\n", f"{n}\n") for n in range(20)])
    figures = []
    for count in (300, 3000):
        with zipfile.ZipFile(folder / f"{count}.zip", "w") as archive:
            for id in range(count):
                archive.writestr(
                    f"s_{id}_{id}_a", f"#!/bin/sh\n# {count} {id}\nread n; echo $((n + {id % 2}))\n"
                )
        took, peak = peak_memory(
            "grade",
            folder / f"{count}.zip",
            "--out",
            folder / f"out{count}",
            "--assignment",
            assignment,
        )
        figures.append(f"{count} students {1000 * took / count:.0f} ms each, {peak:.0f} MB")
    return "; ".join(figures)
