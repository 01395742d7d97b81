"""ccc-judge doctor"""

import click

from judge.cli.options import no_sandbox_option
from judge.cli.terminal import echo_styled
from judge.languages.language import ABILITIES, languages
from judge.text import printable

YES = click.style("yes", fg="green")
LACKS = click.style("no", fg="yellow")
FAILS = click.style("NO", fg="red")
C_STARTER = "Programs are started the quick way, by the judge's module in C."
PYTHON_STARTER = (
    "Programs are started the slower way, from Python. The quick way needs\n"
    "containment, and a C compiler when the judge is installed."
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
    """Try each guard and language, and show what the judge can do in each language.

    It also looks for unit-test frameworks and a reader for RAR.

    Exits with 2 if a guard fails. A missing language matters only for submissions that use it.
    """
    import platform

    from judge.doctor.checkup import examine

    checkup = examine(contained=not no_sandbox)
    click.echo(f"{platform.system()} {platform.release()} on {platform.machine()}")
    click.echo(C_STARTER if checkup.uses_c_starter else PYTHON_STARTER)
    click.echo(FIXED_ADDRESSES if checkup.fixes_addresses else RANDOM_ADDRESSES)
    _print_faults(["Containment", "Works"], checkup.containment, FAILS)
    _print_faults(["Language", "Works"], checkup.languages, FAILS)
    _print_abilities()
    _print_faults(["Unit tests", "Found"], checkup.frameworks, LACKS)
    _print_faults(["Archive", "Works"], checkup.archives, LACKS)
    if any(checkup.containment.values()):
        context.exit(2)


def _print_faults(headings: list[str], faults: dict[str, str | None], no: str) -> None:
    rows = [[name, no if fault else YES, printable(fault or "")] for name, fault in faults.items()]
    _print_table([*headings, ""], rows)


def _print_abilities() -> None:
    rows = []
    for module, meaning in ABILITIES.items():
        rows.append([meaning, *(YES if each.has(module) else "-" for each in languages())])
    _print_table(["What the judge supports", *(each.name for each in languages())], rows)


def _print_table(headings: list[str], rows: list[list[str]]) -> None:
    from tabulate import tabulate

    echo_styled(f"\n{tabulate(rows, headings, maxcolwidths=56)}")
