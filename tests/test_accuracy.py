"""The accuracy benchmark, on a set whose figures can be worked out by hand."""

import subprocess
import sys

import yaml

from helpers import ROOT, write

BENCHMARK = ROOT / "tests" / "benchmarks" / "accuracy.py"
RIGHT = "number = int(input())\nprint(number * 2)\n"
# Marks by verdict alone, so that the figures don't move when the rules of marking do.
ASSIGNMENT = {
    "name": "double",
    "marking": {"form": "100%", "typo": "100%", "all_right": "100%"},
    "parts": [
        {
            "name": "main",
            "points": 10,
            "cases": [
                {"name": f"n{n}", "input": f"{n}\n", "expected": f"{n * 2}\n"} for n in (3, 8)
            ],
        }
    ],
}
LABELS = [
    {"file": "ada.py", "fair": [100, 100], "fault": "None"},
    {"file": "ben.py", "fair": [0, 10], "fault": "Copied", "review": True, "base": "class/ada.py"},
    {
        "file": "cy.py",
        "fair": [60, 70],
        "fault": "A misspelt name",
        "lines": ["total"],
        "base": "class/ada.py",
        "edits": [{"old": "number * 2", "new": "total * 2"}],
    },
]


def benchmark(folder, labels, *options):
    files = {
        "assignment/assignment.yaml": yaml.safe_dump(ASSIGNMENT),
        "class/ada.py": RIGHT,
        "labels.yaml": yaml.safe_dump(labels),
    }
    write(folder / "double", files)
    command = [sys.executable, BENCHMARK, folder, "--no-lines", *options]
    return subprocess.run(command, capture_output=True, text=True, timeout=200)


def test_marks_are_compared_with_their_labels(tmp_path):
    done = benchmark(tmp_path, LABELS, "--verbose")
    assert done.returncode == 0, done.stderr
    total = next(line for line in done.stdout.splitlines() if line.startswith("All"))
    # The marks are 100, 100 and 0, which are 0, 90 and 60 from their ranges.
    assert total.split() == [
        "All",
        "3",
        "50.0",
        "30.0",
        "0.00",
        "3",
        "1",
        "1",
        "1",
        "0/0/1",
        "1/0/0",
    ]
    assert "above the range:\n    double/ben.py: 100.0, fair 0 to 10\n" in done.stdout
    assert "line true\n    label     A misspelt name\n    headline  " in done.stdout
    assert done.stdout.count("headline  (none)") == 2


def test_work_without_a_label_is_refused(tmp_path):
    done = benchmark(tmp_path, LABELS[1:])
    assert done.returncode == 1
    assert "No label, or no file, for ada.py" in done.stderr
