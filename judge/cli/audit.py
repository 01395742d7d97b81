"""ccc-judge audit"""

from typing import Any

import click

from judge.cli.options import judging_options, set_up
from judge.cli.terminal import echo_styled, progress_bar
from judge.text import inert, plural, printable

MISSES_SHOWN = 3  # of each family


@click.command(short_help="Check the assignment itself.")
@judging_options
@click.pass_context
def audit(context: click.Context, /, **shared: Any) -> None:
    """Check that the reference passes, and that the cases catch each known mistake.

    With --cases, shows what those cases miss. Exits with 1 if there is a gap.
    """
    from dataclasses import replace

    from tabulate import tabulate

    from judge.authoring import audit as auditing
    from judge.authoring.prepare import prepare

    assignment, options = set_up(**shared)
    assignment = prepare(assignment, replace(options, explain=False))
    with progress_bar() as progress:
        found = auditing.audit(assignment, options, progress)

    gap, fine = click.style("GAP", fg="red"), click.style("ok", fg="green")
    rows = [
        [
            printable(row.part),
            printable(row.cause),
            row.variants,
            row.caught_by,
            gap if row.missed else fine,
        ]
        for row in found.coverage
    ]
    headers = ["Part", "Mistake", "Variants", "Caught by (least)", ""]
    lines = [click.style(printable(f"Audit of {assignment.name}"), bold=True), ""]
    lines += [tabulate(rows, headers, disable_numparse=[0, 1]), ""] if rows else []
    for row in found.coverage:
        part = f"Part {row.part}: " if row.part else ""
        lines += [printable(f"Not caught: {part}{miss}") for miss in row.missed[:MISSES_SHOWN]]
        if more := len(row.missed[MISSES_SHOWN:]):
            lines.append(f"            and {more} more of this sort")
    for title, fault in found.checks:
        lines.append(f"{printable(title)}: {f'{gap}, {printable(fault)}' if fault else fine}")
    known = sum(row.variants for row in found.coverage)
    missed = sum(len(row.missed) for row in found.coverage)
    lines.append(f"{plural(known, 'known mistake')}, {f'{missed} not' if missed else 'all'} caught")
    echo_styled(inert("\n".join(lines)))
    context.exit(int(found.has_gap))
