"""ccc-judge grade"""

from pathlib import Path
from typing import Any

import click

from judge.cli.options import AnyPath, judging_options, set_up, thorough_option
from judge.cli.terminal import echo_styled, progress_bar
from judge.text import inert, printable


@click.command(short_help="Judge a whole class.")
@click.argument("submissions", metavar="CLASS", type=AnyPath)
@click.option("--out", metavar="DIR", required=True, type=AnyPath, help="Where the results go.")
@click.option(
    "--gradebook",
    "export",
    metavar="FILE",
    type=AnyPath,
    help="A Canvas gradebook or Moodle worksheet to fill in.",
)
@click.option("--column", metavar="NAME", help="Which assignment of the Canvas gradebook.")
@judging_options
@thorough_option
@click.pass_context
def grade(
    context: click.Context,
    /,
    submissions: Path,
    out: Path,
    export: Path | None,
    column: str | None,
    **shared: Any,
) -> None:
    """Judge every submission in CLASS: a folder of them, or a zip from Canvas or Moodle.

    Your own marks and comments go in DIR/marks.csv. Exits with 0 if every submission was judged,
    whatever its score, and with 2 if not.
    """
    from judge.authoring.prepare import prepare
    from judge.classroom.batch import grade_class
    from judge.classroom.gradebook import read_gradebook
    from judge.reports.roll import as_table

    if column and not export:
        raise click.UsageError("--column goes with --gradebook.")
    assignment, options = set_up(**shared)
    gradebook = read_gradebook(export, assignment.name, column) if export else None
    assignment = prepare(assignment, options)
    with progress_bar() as progress:
        roll = grade_class(submissions, out, assignment, options, gradebook, progress)
    echo_styled(as_table(roll))
    lines = [f"Open {out / 'index.html'}. Your own marks go in {out / 'marks.csv'}."]
    if gradebook:
        filled = f"'{gradebook.title}' is filled in, out of {gradebook.points:g}"
        lines.append(f"Upload {out / 'gradebook.csv'}: {filled}.")
    click.echo(inert("\n".join(map(printable, lines))))
    context.exit(2 if any(row.status == "not_graded" for row in roll.rows) else 0)
