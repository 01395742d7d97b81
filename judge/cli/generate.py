"""ccc-judge generate"""

from pathlib import Path

import click

from judge.cli.options import assignment_option, no_sandbox_option, set_up
from judge.errors import Refusal
from judge.text import plural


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
    """
    from judge.assignment.casefile import format_cases
    from judge.assignment.select import find_part, part_with_cases
    from judge.authoring import generate as generators

    assignment, options = set_up(assignment_name, no_sandbox=no_sandbox)
    if list_kinds:
        from tabulate import tabulate

        parts = [find_part(assignment, part)] if part else assignment.parts
        rows = [(p.name, *row) for p in parts for row in generators.describe_kinds(p).items()]
        click.echo(tabulate(rows, ["Part", "Kind", "Cases"], disable_numparse=True))
        return
    chosen = part_with_cases(assignment, part)
    text = format_cases(
        chosen.name, generators.generate(assignment, options, chosen, kinds, seed, count), hidden
    )
    if out is None:
        click.echo(text.encode(), nl=False)
        return
    try:
        out.write_text(text, encoding="utf-8")
    except OSError as error:
        raise Refusal(f"Can't write {out}: {error.strerror}") from None
    click.echo(f"Wrote {plural(count, 'case')} to {out}", err=True)
