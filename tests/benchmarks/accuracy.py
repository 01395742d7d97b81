"""Measures how fair the marks are. Usage: python tests/benchmarks/accuracy.py [FOLDER]"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import click
from tabulate import tabulate

import accuracy_figures as figures
from accuracy_tasks import find_tasks, grade

OWN_SET = Path(__file__).parent.parent / "accuracy"
OWN_COMMAND = str(Path(sys.executable).with_name("ccc-judge"))
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=FOLDER, default=OWN_SET)
@click.option("--command", default=OWN_COMMAND, help="The ccc-judge to measure.")
@click.option("--task", "names", multiple=True, help="Only this task. It can be repeated.")
@click.option("--no-lines", is_flag=True, help="Passed on to grade.")
@click.option("--jobs", type=click.IntRange(min=1), help="Passed on to grade.")
@click.option("--keep", type=click.Path(path_type=Path), help="A new folder for the results.")
@click.option("-v", "--verbose", is_flag=True, help="List each submission, with its headline.")
def main(folder, command, names, no_lines, jobs, keep, verbose):
    """Grade each labelled task under FOLDER, and compare the marks with the labels."""
    tasks = chosen_tasks(folder, names)
    if keep and keep.exists():
        raise click.ClickException(f"{keep} exists already")
    options = (["--no-lines"] if no_lines else []) + (["--jobs", str(jobs)] if jobs else [])
    by_task = {}
    with tempfile.TemporaryDirectory() as scratch:
        for task in tasks:
            by_task[task.name] = grade(task, (keep or Path(scratch)) / task.name, command, options)
            if verbose:
                print(*map(describe, by_task[task.name]), sep="\n", end="\n\n", flush=True)
    print_summary(by_task)


def chosen_tasks(folder, names):
    tasks = find_tasks(folder.resolve())
    known = {task.name for task in tasks}
    if not tasks:
        raise click.ClickException(f"There is no labels.yaml under {folder}")
    if len(known) != len(tasks):
        raise click.ClickException(f"Two tasks under {folder} have the same name")
    if unknown := set(names) - known:
        raise click.ClickException(f"There is no task {', '.join(sorted(unknown))}")
    return [task for task in tasks if not names or task.name in names]


def mark_and_range(work):
    low, high = work.label.fair
    return f"{work.name}: {work.mark:.1f}, fair {low:g} to {high:g}"


def describe(work):
    remarks = [mark_and_range(work)]
    if outcome := figures.review_outcome(work):
        remarks.append(f"review {outcome}")
    if outcome := figures.line_outcome(work):
        remarks.append(f"line {outcome}")
    return (
        f"{', '.join(remarks)}\n"
        f"    label     {work.label.fault}\n"
        f"    headline  {work.headline or '(none)'}"
    )


def row(name, graded):
    pairs = figures.pair_outcomes(graded)
    reviews = Counter(map(figures.review_outcome, graded))
    lines = Counter(map(figures.line_outcome, graded))
    return {
        "Task": name,
        "Work": len(graded),
        "Distance": figures.mean_distance(graded),
        "Flat\nmark": figures.flat_distance(graded),
        "Rank\ncorr.": figures.rank_correlation(graded),
        "Pairs": pairs.total(),
        "Wrong\norder": pairs["wrong"],
        "Tied": pairs["tied"],
        "Over-\npaid": len(figures.overpaid(graded)),
        "Review: right/\nneedless/missed": "/".join(
            str(reviews[outcome]) for outcome in ("right", "needless", "missed")
        ),
        "Lines: true/\nwrong/missing": "/".join(
            str(lines[outcome]) for outcome in ("true", "wrong", "missing")
        ),
    }


def print_summary(by_task):
    everyone = [work for graded in by_task.values() for work in graded]
    rows = [row(name, graded) for name, graded in [*by_task.items(), ("All", everyone)]]
    print(tabulate(rows, headers="keys", floatfmt=("", "", ".1f", ".1f", ".2f"), missingval="-"))
    slips = [work.mistakes for work in everyone if work.faulty_lines and work.mistakes]
    print(f"\nSlips that are exactly one finding: {slips.count(1)} of {len(slips)}")
    named = {
        f"More than {figures.OVERPAID_BY} above the range": figures.overpaid(everyone),
        "Sent to review needlessly": with_review(everyone, "needless"),
        "Not sent to review": with_review(everyone, "missed"),
    }
    for title, graded in named.items():
        if graded:
            print(f"\n{title}:", *map(mark_and_range, graded), sep="\n    ")


def with_review(graded, outcome):
    return [work for work in graded if figures.review_outcome(work) == outcome]


if __name__ == "__main__":
    main()
