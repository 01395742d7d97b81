"""ccc-judge doctor"""

from typing import TYPE_CHECKING

import click

from judge.cli.options import no_sandbox_option
from judge.cli.terminal import echo_styled
from judge.text import printable

if TYPE_CHECKING:
    from judge.judging.checkup import Trial

FAILS = click.style("NO", fg="red")
C_STARTER = "Programs are started by the C starter."
PYTHON_STARTER = (
    "Programs are started by the C starter's Python twin, which is slower.\n"
    "The C starter needs containment, and a C compiler when the judge is installed."
)
FIXED_ADDRESSES = "Addresses are the same in every run."
RANDOM_ADDRESSES = (
    "Addresses are random, as this system refuses to fix them. A program that reads\n"
    "memory which it never set may get another verdict each time. In Docker, use a\n"
    "seccomp profile that allows personality(ADDR_NO_RANDOMIZE)."
)


@click.command(short_help="Say what works on this machine.")
@no_sandbox_option
@click.pass_context
def doctor(context: click.Context, no_sandbox: bool) -> None:
    """Try each guard and language, and look for unit-test frameworks and a reader for RAR.

    Exits with 2 if a guard fails. A missing language matters only for submissions that use it.
    """
    import platform

    from judge.judging.checkup import examine

    checkup = examine(contained=not no_sandbox)
    click.echo(f"{platform.system()} {platform.release()} on {platform.machine()}")
    click.echo(C_STARTER if checkup.uses_c_starter else PYTHON_STARTER)
    click.echo(FIXED_ADDRESSES if checkup.fixes_addresses else RANDOM_ADDRESSES)
    _print_table("Containment", checkup.containment)
    _print_table("Language", checkup.languages)
    _print_table(
        "Unit tests", checkup.frameworks, heading="Found", missing=click.style("no", fg="yellow")
    )
    _print_table("Archive", checkup.archives, missing=click.style("no", fg="yellow"))
    if any(trial.fault for trial in checkup.containment):
        context.exit(2)


def _print_table(
    title: str, trials: "list[Trial]", heading: str = "Works", missing: str = FAILS
) -> None:
    from tabulate import tabulate

    rows = []
    for trial in trials:
        if trial.fault:
            rows.append((trial.name, missing, printable(trial.fault)))
        else:
            rows.append((trial.name, click.style("yes", fg="green"), ""))
    table = tabulate(rows, [title, heading, ""], maxcolwidths=[None, None, 56])
    echo_styled(f"\n{table}")
