"""ccc-judge doctor"""

import click

from judge.cli.options import no_sandbox_option
from judge.cli.terminal import echo_styled
from judge.text import printable


@click.command(short_help="Say what works on this machine.")
@no_sandbox_option
@click.pass_context
def doctor(context: click.Context, no_sandbox: bool) -> None:
    """Try each guard and each language on this machine.

    Exits with 2 if a guard fails. A missing language matters only for submissions that use it.
    """
    import platform

    from tabulate import tabulate

    from judge.judging.checkup import examine

    checkup = examine(contained=not no_sandbox)
    click.echo(f"{platform.system()} {platform.release()} on {platform.machine()}")
    for title, trials in (("Containment", checkup.containment), ("Language", checkup.languages)):
        rows = [
            (trial.name, click.style("NO", fg="red"), printable(trial.fault))
            if trial.fault
            else (trial.name, click.style("yes", fg="green"), "")
            for trial in trials
        ]
        table = tabulate(rows, [title, "Works", ""], maxcolwidths=[None, None, 56])
        echo_styled(f"\n{table}")
    context.exit(2 if any(trial.fault for trial in checkup.containment) else 0)
