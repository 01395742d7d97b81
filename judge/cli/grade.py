"""ccc-judge grade"""

from pathlib import Path
from typing import Any

import click

from judge.cli.mark import show_class
from judge.cli.options import AnyPath, Judging, judging_options, thorough_option
from judge.cli.terminal import progress_bar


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

    Your own marks go in DIR/marks.csv; 'mark' applies them. Exits with 0 if every submission was
    judged, whatever its score, and with 2 if not.
    """
    from judge.classroom.gradebook import read_gradebook
    from judge.classroom.grading import GradeRequest, grade_class

    if column and not export:
        raise click.UsageError("--column goes with --gradebook.")
    judging = Judging(**shared)
    assignment = judging.assignment()
    gradebook = read_gradebook(export, assignment.name, column) if export else None
    request = GradeRequest(submissions, out, judging.selection(), gradebook, column)
    with progress_bar() as progress:
        results = grade_class(request, assignment, judging.options(), progress)
    context.exit(show_class(results, out, gradebook))
