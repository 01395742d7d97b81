"""ccc-judge init"""

import shlex
from pathlib import Path

import click

from judge.cli.options import AnyPath
from judge.text import printable

STYLES = ("stdio", "tests", "files", "interactive")  # each is a folder of authoring/starter


@click.command(short_help="Start a new assignment.")
@click.argument("folder", metavar="DIR", type=AnyPath)
@click.option(
    "--style",
    type=click.Choice(STYLES, case_sensitive=False),
    help="What the example checks: standard input and output (the default), unit tests, "
    "files that are read and written, or a talk with an interactor.",
)
@click.option(
    "--from",
    "--assignment",
    "source",
    metavar="NAME",
    help="Copy this bundled assignment, in place of a small example.",
)
def init(folder: Path, style: str | None, source: str | None) -> None:
    """Write a working assignment to the new folder DIR, for you to change."""
    from judge.assignment.find import bundled
    from judge.authoring.start import start

    if style and source is not None:
        raise click.UsageError("Give --style or --from, and not both.")
    start(folder, source, style or STYLES[0])
    name = shlex.quote(str(folder))
    if name in bundled():
        name = f"./{name}"  # the bare name would mean the bundled one
    for line in (
        f"Wrote {folder / 'assignment.yaml'}. Change it, and then:",
        f"  ccc-judge audit --assignment {name}",
        f"  ccc-judge run SUBMISSION --assignment {name}",
    ):
        click.echo(printable(line))
