"""ccc-judge audit"""

import os
import re
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli.options import Judging, judging_options
from judge.cli.terminal import echo_styled, progress_bar
from judge.errors import Refusal
from judge.text import inert, plural, printable

if TYPE_CHECKING:
    from judge.authoring.audit import Audit
    from judge.authoring.coverage import Coverage
    from judge.authoring.marked_lines import MarkedLine
    from judge.authoring.mutants.search import PartSearch

MISSES_SHOWN = 3  # of each family
MARKED_SHOWN = 20  # kinds of line in each part
EDIT_RUNS = 5000
GAP = click.style("GAP", fg="red")
FINE = click.style("ok", fg="green")


@click.command(short_help="Check the assignment itself.")
@click.option("--no-edits", is_flag=True, help="Don't try edits of the reference.")
@click.option(
    "--runs",
    metavar="N",
    type=click.IntRange(100, 1_000_000),
    default=EDIT_RUNS,
    show_default=True,
    help="About how many runs of edits each part gets.",
)
@click.option("--strict", is_flag=True, help="Exit with 1 for an edit that no case catches.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the cases that would catch those edits to this new file.",
)
@judging_options
@click.pass_context
def audit(
    context: click.Context,
    /,
    no_edits: bool,
    runs: int,
    strict: bool,
    out: Path | None,
    **shared: Any,
) -> None:
    """Check that the reference passes, and that the cases catch each known mistake.

    List the kinds of line that a failing program is marked by.

    Then try small edits of the reference. Show each that is wrong and yet passes, with a case
    that would catch it.

    Of a Kattis package, check that each submission gets the verdict of its folder.

    With --cases, shows what those cases miss. Exits with 1 if there is a gap. An edit that passes
    counts as one only with --strict.
    """
    from judge.authoring import audit as auditing
    from judge.authoring.mutants.offer import describe_survivors, outcome_of

    judging = Judging(**shared)
    if no_edits or judging.no_lines:
        runs = 0
    if not runs and (strict or out):
        raise click.UsageError("--strict and --out are about edits, which are turned off.")
    if out:
        _require_new(out)
    assignment = judging.assignment()
    with progress_bar() as progress:
        found = auditing.audit(assignment, judging.options(), runs, progress)
    with_survivors = [search for search in found.searches if search.survivors]

    lines = [click.style(printable(f"Audit of {assignment.name}"), bold=True), ""]
    lines += _marked_table(found.marked)
    lines += _coverage_table(found.coverage)
    lines += _misses(found.coverage)
    for search in with_survivors:
        lines += describe_survivors(search)
    for check in found.checks:
        outcome = f"{GAP}, {printable(check.fault)}" if check.fault else FINE
        if check.skipped:
            outcome = f"not checked, as {check.skipped}"
        lines.append(f"{printable(check.title)}: {outcome}")
    lines.append(_summary(found))
    lines += map(outcome_of, found.searches)
    echo_styled(inert("\n".join(lines)))
    if out:
        _write_cases(out, with_survivors)
    context.exit(int(found.has_gap or (strict and bool(with_survivors))))


def _require_new(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal(f"{path} exists. Give --out the name of a new file")
    if not path.parent.is_dir():
        raise Refusal(f"Can't write {path}: there is no folder {path.parent}")


def _write_cases(out: Path, searches: "list[PartSearch]") -> None:
    """Write a case file. It can hold only one part's cases, so several parts get one each."""
    from judge.authoring.mutants.offer import case_file

    files = {}
    for search in searches:
        path = out
        if len(searches) > 1:
            name = re.sub(r"[^\w.-]+", "-", search.part.name)
            path = out.with_stem(f"{out.stem}-{name}")
        _require_new(path)
        files[search.part.name] = path, case_file(search)
    for part, (path, text) in files.items():
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise Refusal(f"Can't write {path}: {error.strerror}") from None
        click.echo(printable(f"Wrote {path}. List it under the 'cases' of Part {part}."), err=True)
    if not files:
        click.echo(f"There are no cases to add, so {out} was not written.", err=True)


def _summary(found: "Audit") -> str:
    if found.is_of_package:
        made = [check for check in found.checks if not check.skipped]
        agreeing = sum(not check.fault for check in made)
        return f"{plural(len(made), 'submission')} checked, {agreeing} with the expected verdict"
    known = plural(sum(row.variants for row in found.coverage), "known mistake")
    if not found.coverage:
        return "The assignment lists no wrong solutions"
    missed = sum(len(row.missed) for row in found.coverage)
    return f"{known}, {missed} not caught" if missed else f"{known}, all caught"


def _marked_table(marked: "list[MarkedLine]") -> list[str]:
    from tabulate import tabulate

    rows = []
    for part, in_part in groupby(marked, key=lambda line: line.part):
        lines = list(in_part)
        rows += [[part, each.name, each.cases, each.share] for each in lines[:MARKED_SHOWN]]
        if others := lines[MARKED_SHOWN:]:
            rows.append([part, plural(len(others), "other"), "", sum(x.share for x in others)])
    cells = [[printable(str(cell)) for cell in row[:3]] + [f"{row[3]:.0%}"] for row in rows]
    headers = ["Part", "Marked by", "Cases", "Share"]
    title = "A failing program earns marks for each of these that it gets right:"
    return [title, "", tabulate(cells, headers, disable_numparse=True), ""] if rows else []


def _coverage_table(coverage: "list[Coverage]") -> list[str]:
    from tabulate import tabulate

    if not coverage:
        return []
    rows = []
    for row in coverage:
        outcome = GAP if row.missed else FINE
        rows.append(
            [printable(row.part), printable(row.cause), row.variants, row.caught_by, outcome]
        )
    headers = ["Part", "Mistake", "Variants", "Caught by (least)", ""]
    return [tabulate(rows, headers, disable_numparse=[0, 1]), ""]


def _misses(coverage: "list[Coverage]") -> list[str]:
    lines = []
    for row in coverage:
        part = f"Part {row.part}: " if row.part else ""
        for miss in row.missed[:MISSES_SHOWN]:
            lines.append(printable(f"Not caught: {part}{miss}"))
        if len(row.missed) > MISSES_SHOWN:
            lines.append(f"            and {len(row.missed) - MISSES_SHOWN} more of this sort")
    return lines
