"""ccc-judge run"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli.options import AnyPath, invocation, judging_options, set_up, thorough_option
from judge.cli.terminal import echo_styled, progress_bar
from judge.errors import SubmissionError
from judge.text import inert, printable, suggestion

if TYPE_CHECKING:
    from judge.model import Assignment, Report

EXIT_STATUS = {"passed": 0, "failed": 1, "review": 1, "not_graded": 2}
FORMATS = ["table", "json", "junit", "gradescope", "github"]


@click.command(short_help="Judge one submission.")
@click.argument("path", required=False, type=AnyPath)
@click.option("--reference", is_flag=True, help="Judge the assignment's own solution.")
@judging_options
@thorough_option
@click.option("--only", metavar="NAME", multiple=True, help="Only this case or group. Repeatable.")
@click.option(
    "--program",
    "programs",
    metavar="PART=FILE",
    multiple=True,
    help="Say which program answers a part. Repeatable.",
)
@click.option("--replay", metavar="CODE", default="", help="Play again a game that a report names.")
@click.option("--format", "form", type=click.Choice(FORMATS), default="table", show_default=True)
@click.option("-v", "--verbose", is_flag=True, help="List every case, and every finding in full.")
@click.pass_context
def run(
    context: click.Context,
    /,
    path: Path | None,
    reference: bool,
    programs: tuple[str, ...],
    replay: str,
    form: str,
    verbose: bool,
    **shared: Any,
) -> None:
    """Judge the submission at PATH: a folder, a zip, a source file or an executable.

    Exits with 0 if it passed, 1 if it failed or needs a person's look, and 2 if it could not be
    judged.
    """
    from dataclasses import replace

    from judge.authoring.answers import as_staff
    from judge.authoring.prepare import prepare
    from judge.judging.judge import grade, unopened

    if reference == (path is not None):
        raise click.UsageError("Give either a submission's PATH or --reference.")
    assignment, options = set_up(**shared)
    target = path or assignment.reference
    if target is None:
        raise click.UsageError(f"The assignment '{assignment.name}' names no reference.")
    if replay:
        played = tuple(part for part in assignment.parts if part.kind == "played")
        if not played:
            raise click.UsageError("--replay is for an assignment that is played.")
        assignment = replace(assignment, parts=played, rubric=())
    assignment = prepare(assignment, options)
    options = replace(
        options,
        programs=dict(_chosen(assignment, choice) for choice in programs),
        replay=replay,
        own_program=reference,
        invocation=invocation(str(path or "--reference"), shared["assignment_name"]),
    )
    with progress_bar() as progress:
        try:
            report = grade(
                target, as_staff(assignment) if reference else assignment, options, progress
            )
        except SubmissionError as error:
            if form in ("junit", "gradescope"):  # their readers see only this file
                click.echo(
                    _for_machines(unopened(target.name, assignment, options, error), form, target)
                )
            raise
    if reference:
        report = replace(report, submission="reference")
    if form == "table":
        from judge.reports.as_table import Detail, render

        in_full = verbose or bool(replay)
        echo_styled(render(report, Detail(verbose, in_full, verbose or bool(shared["only"]))))
    else:
        click.echo(_for_machines(report, form, target))
        for fault in sorted({r.message for r in report.results if r.verdict == "judge_error"}):
            click.echo(inert(f"Error: {printable(fault)}"), err=True)
    context.exit(EXIT_STATUS[report.status])


def _chosen(assignment: "Assignment", choice: str) -> tuple[str, str]:
    name, _, file = choice.partition("=")
    if not (name and file):
        raise click.UsageError("--program takes a part and a file, as in --program A=main.cpp")
    roles = {part.name: part.role for part in assignment.parts if part.role}
    roles |= {role.name: role.name for role in assignment.roles}
    for known, role in roles.items():
        if known.lower() == name.lower():
            return role, file
    raise click.UsageError(f"--program: there is no part '{name}'. {suggestion(name, roles)}")


def _for_machines(report: "Report", form: str, submission: Path) -> str:
    from importlib import import_module

    if form != "github":
        return str(import_module(f"judge.reports.as_{form}").render(report))
    from judge.reports import as_github

    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(summary, "a", encoding="utf-8") as file:
            file.write(as_github.summary(report))
    return as_github.render(report, submission)
