"""ccc-judge solve"""

import sys

import click

from judge.cli.options import assignment_option, no_sandbox_option, set_up
from judge.errors import Refusal
from judge.text import decode


@click.command()
@click.argument("part", required=False)
@assignment_option
@click.option(
    "--seed", metavar="N", type=int, help="For an assignment that is played: picks the game."
)
@no_sandbox_option
def solve(part: str | None, assignment_name: str, seed: int | None, no_sandbox: bool) -> None:
    """Print the reference's answer to standard input, or play its game."""
    from judge.assignment.select import part_with_cases
    from judge.model import Case
    from judge.storage import hooks

    assignment, options = set_up(assignment_name, no_sandbox=no_sandbox)
    if assignment.playable:
        hooks.load(assignment.playable)(seed)
        return
    if seed is not None:
        raise click.UsageError(f"The assignment '{assignment.name}' has no use for --seed.")
    chosen = part_with_cases(assignment, part)
    if sys.stdin.isatty():
        click.echo(f"Type the input of Part {chosen.name}, then Ctrl-D.", err=True)
    from judge.authoring.answers import answer

    case = Case("", "", decode(sys.stdin.buffer.read()), "", unanswered=True)
    try:
        [case] = answer(assignment, options, chosen, [case])
    except ValueError as error:
        raise Refusal(f"Not valid input for Part {chosen.name}: {error}") from None
    click.echo(case.expected.encode(errors="surrogateescape"), nl=False)
