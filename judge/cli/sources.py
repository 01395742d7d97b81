"""ccc-judge sources"""

from pathlib import Path

import click

from judge.cli.mark import moved_assignment_option
from judge.cli.options import AnyPath
from judge.text import inert, plural, printable


@click.command(short_help="Export a class's code for MOSS or JPlag.")
@click.argument("results", metavar="DIR", type=AnyPath)
@click.option("--out", metavar="FOLDER", required=True, type=AnyPath, help="A new or empty folder.")
@moved_assignment_option
def sources(results: Path, out: Path, assignment_name: str | None) -> None:
    """Write the unpacked code of each student in the results folder DIR to FOLDER/students.

    Provided and starter code goes to FOLDER/base. Nothing is sent anywhere.
    """
    from judge.classroom.similar.export_sources import BASE, STUDENTS, export_sources

    submissions, base_files = export_sources(results, out, assignment_name)
    lines = [f"Wrote the code of {plural(submissions, 'submission')} to {out / STUDENTS}."]
    if base_files:
        lines.append(f"Wrote {plural(base_files, 'provided or starter file')} to {out / BASE}.")
    click.echo(inert("\n".join(map(printable, lines))))
