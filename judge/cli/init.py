"""ccc-judge init"""

import shlex
from pathlib import Path

import click

from judge.cli.options import AnyPath
from judge.text import printable


@click.command(short_help="Start a new assignment.")
@click.argument("folder", metavar="DIR", type=AnyPath)
@click.option(
    "--from",
    "--assignment",
    "source",
    metavar="NAME",
    help="Copy this bundled assignment, in place of a small example.",
)
def init(folder: Path, source: str | None) -> None:
    """Write a working assignment to the new folder DIR, for you to change."""
    from judge.assignment.find import bundled
    from judge.authoring.start import start

    start(folder, source)
    name = shlex.quote(str(folder))
    if name in bundled():
        name = f"./{name}"  # the bare name would mean the bundled one
    for line in (
        f"Wrote {folder / 'assignment.yaml'}. Change it, and then:",
        f"  ccc-judge audit --assignment {name}",
        f"  ccc-judge run SUBMISSION --assignment {name}",
    ):
        click.echo(printable(line))
