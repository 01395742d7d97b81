"""ccc-judge generate"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli.options import Judging, assignment_option, no_sandbox_option
from judge.errors import Refusal
from judge.text import plural

if TYPE_CHECKING:
    from judge.model import Assignment


@click.command(short_help="Write a file of edge cases and random ones.")
@click.option("--part", metavar="PART", help="The part to make cases for.")
@click.option(
    "--kind", "kinds", metavar="KIND", multiple=True, help="Only this kind of case. Repeatable."
)
@click.option("--list-kinds", "--list", "list_kinds", is_flag=True, help="List the kinds.")
@click.option("--seed", metavar="N", default=1, show_default=True, help="Picks the cases.")
@click.option("--count", metavar="N", type=click.IntRange(1, 10_000), default=50, show_default=True)
@click.option("--hidden", is_flag=True, help="Let reports show only their verdicts.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here, not to standard output.",
)
@assignment_option
@no_sandbox_option
def generate(
    part: str | None,
    kinds: tuple[str, ...],
    list_kinds: bool,
    seed: int,
    count: int,
    hidden: bool,
    out: Path | None,
    assignment_name: str,
    no_sandbox: bool,
) -> None:
    """Write a case file for 'run --cases', with the reference's answers.

    It mixes all kinds of case unless some are chosen. The same options give the same bytes.
    A part without generators gets inputs that are shaped like its visible cases.
    """
    from judge.assignment.select import find_part_with_cases
    from judge.authoring import generate as generating
    from judge.authoring.prepare import prepare

    judging = Judging(assignment_name, no_sandbox=no_sandbox)
    assignment = judging.assignment()
    if list_kinds:
        _list_kinds(assignment, part)
        return
    chosen = find_part_with_cases(assignment, part)
    options = judging.options()
    if not chosen.spec.generators:  # new answers are compared with those of the visible cases
        assignment = prepare(assignment, replace(options, explain=False))
        chosen = find_part_with_cases(assignment, part)
    cases = generating.generate(assignment, options, chosen, seed, count, kinds, hidden)
    if not chosen.spec.generators:
        _warn_of_inference(chosen.name, len(cases), count)
    text = generating.format_cases(chosen.name, cases)
    if out is None:
        click.echo(text.encode(), nl=False)
        return
    try:
        out.write_text(text, encoding="utf-8")
    except OSError as error:
        raise Refusal(f"Can't write {out}: {error.strerror}") from None
    click.echo(f"Wrote {plural(len(cases), 'case')} to {out}", err=True)


def _warn_of_inference(part: str, made: int, wanted: int) -> None:
    warning = (
        f"Part {part} names no generators, so these inputs are shaped like its visible cases. "
        "Check that your handout allows them."
    )
    if made < wanted:
        warning += f" Only {made} could be made within the cases' ranges."
    click.echo(warning, err=True)


def _list_kinds(assignment: "Assignment", part_name: str | None) -> None:
    from tabulate import tabulate

    from judge.assignment.select import find_part_with_cases
    from judge.authoring.generate import describe_kinds
    from judge.checks.cases.spec import parts_with_cases

    parts = parts_with_cases(assignment)
    if part_name:
        parts = [find_part_with_cases(assignment, part_name)]
    rows = []
    for part in parts:
        for kind, description in describe_kinds(part).items():
            rows.append((part.name, kind, description))
    click.echo(tabulate(rows, ["Part", "Kind", "Cases"], disable_numparse=True))
