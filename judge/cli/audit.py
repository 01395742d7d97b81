"""ccc-judge audit"""

from typing import TYPE_CHECKING, Any

import click

from judge.cli.options import Judging, judging_options
from judge.cli.terminal import echo_styled, progress_bar
from judge.text import inert, plural, printable

if TYPE_CHECKING:
    from judge.authoring.audit import Audit
    from judge.authoring.coverage import Coverage

MISSES_SHOWN = 3  # of each family
GAP = click.style("GAP", fg="red")
FINE = click.style("ok", fg="green")


@click.command(short_help="Check the assignment itself.")
@judging_options
@click.pass_context
def audit(context: click.Context, /, **shared: Any) -> None:
    """Check that the reference passes, and that the cases catch each known mistake.

    Of a Kattis package, check that each submission gets the verdict of its folder.

    With --cases, shows what those cases miss. Exits with 1 if there is a gap.
    """
    from judge.authoring import audit as auditing

    judging = Judging(**shared)
    assignment = judging.assignment()
    with progress_bar() as progress:
        found = auditing.audit(assignment, judging.options(), progress)

    lines = [click.style(printable(f"Audit of {assignment.name}"), bold=True), ""]
    lines += _coverage_table(found.coverage)
    lines += _misses(found.coverage)
    for check in found.checks:
        outcome = f"{GAP}, {printable(check.fault)}" if check.fault else FINE
        if check.skipped:
            outcome = f"not checked, as {check.skipped}"
        lines.append(f"{printable(check.title)}: {outcome}")
    lines.append(_summary(found))
    echo_styled(inert("\n".join(lines)))
    context.exit(int(found.has_gap))


def _summary(found: "Audit") -> str:
    if found.is_of_package:
        made = [check for check in found.checks if not check.skipped]
        agreeing = sum(not check.fault for check in made)
        return f"{plural(len(made), 'submission')} checked, {agreeing} with the expected verdict"
    known = plural(sum(row.variants for row in found.coverage), "known mistake")
    missed = sum(len(row.missed) for row in found.coverage)
    return f"{known}, {missed} not caught" if missed else f"{known}, all caught"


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
