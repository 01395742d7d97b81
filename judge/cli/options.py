"""Options that several commands share, and what they come to."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from judge.model import Assignment, Options

Command = TypeVar("Command", bound=Callable[..., Any])
AnyPath = click.Path(path_type=Path, readable=False)  # the engine has the better messages

assignment_option = click.option(
    "--assignment",
    "assignment_name",
    metavar="NAME_OR_PATH",
    default="ccc",
    show_default=True,
    help="A bundled assignment, or the path of one.",
)
no_sandbox_option = click.option(
    "--no-sandbox",
    is_flag=True,
    help="Run programs with your own rights, held only to time and output limits.",
)
thorough_option = click.option(
    "--thorough", is_flag=True, help="Try far more input, on top of the cases."
)
_JUDGING = [
    assignment_option,
    click.option(
        "--part", "parts", metavar="PART", multiple=True, help="Only this part. Repeatable."
    ),
    click.option(
        "--cases",
        "case_files",
        metavar="FILE",
        multiple=True,
        type=AnyPath,
        help="Use this case file in place of the assignment's. Repeatable.",
    ),
    click.option(
        "--compare",
        type=click.Choice(["exact", "lines", "tokens"]),
        help="'lines' ignores white space at line ends and at the end; 'tokens' compares words.  "
        "[default: exact, unless the assignment says otherwise]",
    ),
    click.option(
        "--tolerance",
        metavar="X",
        type=click.FloatRange(0, 1e6),
        help="Compare tokens, and let numbers differ by this much, or by this share.",
    ),
    click.option(
        "--jobs",
        metavar="N",
        type=click.IntRange(1, 256),
        help="Programs to run at a time.  [default: one a core]",
    ),
    click.option("--no-cache", is_flag=True, help="Neither use nor keep anything from other runs."),
    no_sandbox_option,
]


def judging_options(command: Command) -> Command:
    """The command hands their values on to `set_up`."""
    for option in reversed(_JUDGING):
        command = option(command)
    return command


def set_up(
    assignment_name: str,
    parts: tuple[str, ...] = (),
    case_files: tuple[Path, ...] = (),
    compare: str | None = None,
    tolerance: float | None = None,
    jobs: int | None = None,
    no_cache: bool = False,
    no_sandbox: bool = False,
    thorough: bool = False,
    only: tuple[str, ...] = (),
) -> "tuple[Assignment, Options]":
    from dataclasses import replace

    from judge.assignment.load import load_assignment
    from judge.assignment.select import select
    from judge.model import Comparison, Options
    from judge.storage.files import cache_folder

    if tolerance is not None and (compare not in (None, "tokens") or tolerance != tolerance):
        raise click.UsageError("--tolerance takes a number, and goes only with --compare tokens.")
    source = click.get_current_context().get_parameter_source("assignment_name")
    if source is click.core.ParameterSource.DEFAULT and os.path.isfile("assignment.yaml"):
        click.echo("Using ccc. For this folder's assignment, add: --assignment .", err=True)
    assignment = select(load_assignment(assignment_name), parts, case_files, only)
    if tolerance is not None:
        assignment = replace(assignment, comparison=Comparison.TOKENS, tolerance=tolerance)
    elif compare:
        assignment = replace(assignment, comparison=Comparison(compare))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return assignment, Options(
        jobs=jobs or cores or 1,
        contained=not no_sandbox,
        cache=None if no_cache else cache_folder(),
        all_parts=bool(parts),
        thorough=thorough,
        invocation=invocation(".", assignment_name),
    )


def invocation(submission: str, assignment_name: str) -> str:
    import shlex

    return shlex.join(["ccc-judge", "run", submission, "--assignment", assignment_name])
