"""ccc-judge solve"""

import sys

import click

from judge.cli.options import Judging, assignment_option, no_sandbox_option
from judge.errors import Refusal
from judge.text import decode, to_bytes


@click.command(short_help="Run the reference on your own input.")
@click.argument("part", required=False)
@assignment_option
@click.option(
    "--seed", metavar="N", type=int, help="For an assignment that is played: picks the game."
)
@no_sandbox_option
def solve(part: str | None, assignment_name: str, seed: int | None, no_sandbox: bool) -> None:
    """Print the reference's answer to standard input, or play its game."""
    from judge.assignment.select import find_part_with_cases
    from judge.authoring.answers import answer
    from judge.model import Case
    from judge.storage import hooks

    judging = Judging(assignment_name, no_sandbox=no_sandbox)
    assignment = judging.assignment()
    if assignment.playable:
        hooks.load(assignment.playable)(seed)
        return
    if seed is not None:
        raise click.UsageError(f"The assignment '{assignment.name}' has no use for --seed.")
    chosen = find_part_with_cases(assignment, part)
    if sys.stdin.isatty():
        click.echo(f"Type the input of Part {chosen.name}, then Ctrl-D.", err=True)
    case = Case("", "", decode(sys.stdin.buffer.read()), "", unanswered=True)
    try:
        [case] = answer(assignment, judging.options(), chosen, [case])
    except ValueError as error:
        raise Refusal(f"Not valid input for Part {chosen.name}: {error}") from None
    click.echo(to_bytes(case.expected), nl=False)
