"""ccc-judge mark"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge.cli.options import AnyPath, count_cores
from judge.cli.terminal import echo_styled
from judge.text import inert, printable

if TYPE_CHECKING:
    from judge.reports.class_results import ClassResults

moved_assignment_option = click.option(
    "--assignment",
    "assignment_name",
    metavar="NAME_OR_PATH",
    help="Where the assignment is, if it has moved.  [default: the one that 'grade' was given]",
)


@click.command(short_help="Work out a class's marks again.")
@click.argument("out", metavar="DIR", type=AnyPath)
@moved_assignment_option
@click.pass_context
def mark(context: click.Context, out: Path, assignment_name: str | None) -> None:
    """Rewrite the results in DIR after a change of points, rubric, marks.csv or decisions.yaml.

    It works from the evidence that 'grade' stored there, and runs no program.
    """
    from judge.classroom.results.writing import mark_class

    results = mark_class(out, assignment_name, count_cores())
    context.exit(show_class(results, out))


def show_class(results: "ClassResults", out: Path) -> int:
    """Print the class's table and what to do next. Return the exit status."""
    from judge.classroom.file_names import MARKS, PAGE
    from judge.reports.class_as_text import as_table

    echo_styled(as_table(results))
    lines = [
        f"To mark it in your browser, run: ccc-judge review {out}",
        f"Or read {out / PAGE}, edit {out / MARKS}, and run: ccc-judge mark {out}",
    ]
    for name, advice in results.uploads.items():
        lines.append(f"Upload {out / name}: {advice}")
    click.echo(inert("\n".join(map(printable, lines))))
    if any(row.status == "not_graded" for row in results.rows):
        return 2
    return 0
