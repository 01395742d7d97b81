"""ccc-judge grade"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli.mark import show_class
from judge.cli.options import AnyPath, Judging, judging_options, thorough_option
from judge.cli.terminal import progress_bar
from judge.text import inert, printable

if TYPE_CHECKING:
    from judge.model import Assignment


@click.command(short_help="Judge a whole class.")
@click.argument("submissions", metavar="CLASS", type=AnyPath)
@click.option("--out", metavar="DIR", required=True, type=AnyPath, help="Where the results go.")
@click.option(
    "--gradebook",
    "export",
    metavar="FILE",
    type=AnyPath,
    help="A gradebook from Canvas, Moodle, Blackboard or Brightspace, to fill in.",
)
@click.option("--column", metavar="NAME", help="Which assignment of the gradebook.")
@click.option(
    "--student",
    "students",
    metavar="ID",
    multiple=True,
    help="Judge only this student again, and keep the others' results. Repeatable.",
)
@click.option(
    "--program",
    "programs",
    metavar="PART=FILE",
    multiple=True,
    help="With one --student: say which of their files answers a part. Repeatable.",
)
@click.option(
    "--upload-part", is_flag=True, help="With --part: upload that score as the whole grade."
)
@click.option(
    "--earlier",
    metavar="PATH",
    multiple=True,
    type=AnyPath,
    help="Also look for similar work in this earlier class or results folder. Repeatable.",
)
@click.option("--forget-options", is_flag=True, help="Keep none of the last run's options.")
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
    students: tuple[str, ...],
    programs: tuple[str, ...],
    upload_part: bool,
    earlier: tuple[Path, ...],
    forget_options: bool,
    **shared: Any,
) -> None:
    """Judge every submission in CLASS: a folder of them, or a zip from your LMS.

    Your own marks go in DIR/marks.csv, and decisions for everyone in DIR/decisions.yaml; 'mark'
    applies them. DIR remembers options such as --compare. Exits with 0 if every submission was
    judged, whatever its score, and with 2 if not.
    """
    from judge.assignment.select import select
    from judge.classroom.file_names import EVIDENCE
    from judge.classroom.gradebook import read_gradebook
    from judge.classroom.grading import GradeRequest, grade_class
    from judge.classroom.remembered import GradeOptions, with_remembered
    from judge.classroom.stored_class import EXPORT_FILE

    if column and not export:
        raise click.UsageError("--column goes with --gradebook.")
    if programs and len(students) != 1:
        raise click.UsageError("--program goes with one --student.")
    judging = Judging(**shared)
    source = context.get_parameter_source("assignment_name")
    is_named = source is not click.core.ParameterSource.DEFAULT
    given = GradeOptions(
        judging.selection(),
        judging.assignment_name,
        is_named,
        judging.thorough,
        judging.patience,
        column,
        upload_part,
        tuple(dict.fromkeys(str(path.resolve()) for path in earlier)),
    )
    chosen, notes = given, list[str]()
    if not forget_options:
        chosen, notes = with_remembered(given, out, is_for_some=bool(students))
    for note in notes:  # now, as a kept option may be the reason for a refusal
        click.echo(inert(printable(note)), err=True)
    assignment = judging.assignment() if chosen == given else select(chosen.selection)
    judging = judging._replace(
        assignment_name=chosen.assignment_as_typed,
        thorough=chosen.thorough,
        patience=chosen.patience,
    )
    if students and not export and (out / EVIDENCE / EXPORT_FILE).exists():
        export = out / EVIDENCE / EXPORT_FILE
    gradebook = read_gradebook(export, assignment.name, chosen.column) if export else None
    files = _files_by_role(assignment, programs)
    request = GradeRequest(submissions, out, chosen, gradebook, students, files)
    with progress_bar() as progress:
        results = grade_class(request, assignment, judging.options(), progress)
    context.exit(show_class(results, out))


def _files_by_role(assignment: "Assignment", choices: tuple[str, ...]) -> dict[str, str]:
    from judge.classroom.decisions_file import role_named

    files = {}
    for choice in choices:
        part, _, file = choice.partition("=")
        if not (part and file):
            raise click.UsageError("--program takes a part and a file, as in --program A=main.cpp")
        try:
            files[role_named(assignment, part)] = file
        except ValueError as error:
            raise click.UsageError(f"--program: {error}") from None
    return files
