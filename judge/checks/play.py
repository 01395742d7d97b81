"""Lets an assignment's player hold dialogues with the program, and judge them."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from judge.checks.endings import judge_ending
from judge.checks.session import Session
from judge.errors import JudgeError
from judge.model import Finding, Kind, Part, Result, Run, Verdict
from judge.sandbox.command import dialogue_with
from judge.storage import hooks

Digest = TypeVar("Digest")


class Table:
    """What a player is given. docs/hooks.md describes it."""

    def __init__(self, session: Session, role: str) -> None:
        [self._candidate] = session.choices[role].candidates
        self._session = session
        self.program = session.program(self._candidate)
        self.parts = [p.name for p in session.assignment.parts if p.kind is Kind.PLAYED]
        self.replay = session.options.replay
        self._played = 0

    def link_with(self, source: Path, flags: Sequence[str]) -> bool:
        """From now on plays the program with this C++ source linked in, if that can be done."""
        rebuilder = self._session.builder.rebuilder(self._candidate)
        if rebuilder and (program := rebuilder.with_source(source, flags)):
            self.program = replace(program, runtime=replace(program.runtime, needs_terminal=False))
            return True
        return False

    def play(self, scripts: Sequence[str], digest: Callable[[int, Run], Digest]) -> list[Digest]:
        """A run for each script. Each ends when the program wants a line after the last."""
        command = dialogue_with(self.program, self._session.assignment.limits, stop_at_end=True)
        self._played += len(scripts)
        self._session.progress("Playing", self._played, 0)
        return self._session.sandbox.run_each(command, [text.encode() for text in scripts], digest)

    def ending(self, run: Run) -> tuple[Verdict, str]:
        """The verdict and sentence for a run that did not succeed."""
        verdict, message = judge_ending(run)
        if verdict is Verdict.JUDGE_ERROR:
            raise JudgeError(message)
        return verdict, message


def check_play(session: Session) -> tuple[dict[str, list[Result]], dict[str, list[Finding]]]:
    """The results and findings of all the parts that are played."""
    names = [part.name for part in session.assignment.parts if part.kind is Kind.PLAYED]
    if not names or session.assignment.player is None:
        return {}, {}
    role = next(iter(session.choices))
    if obstacle := session.obstacle(role):
        return {name: [Result(name, name, name, *obstacle)] for name in names}, {}
    results, findings = hooks.load(session.assignment.player)(Table(session, role))
    if all(result.verdict is not Verdict.PASS for result in results):
        program = session.builder.verify_toolchain(session.choices[role].candidates[0])
        if program.failure:
            raise JudgeError(program.message)
    if unjudged := set(names) - {result.part for result in results}:
        raise JudgeError(f"The assignment's player gave no result for Part {min(unjudged)}")

    def with_command(finding: Finding) -> Finding:
        command = f"{session.options.invocation} --replay {shlex.quote(finding.replay)}"
        return replace(finding, replay=finding.replay and command)

    return (
        {name: [result for result in results if result.part == name] for name in names},
        {name: [with_command(f) for f in findings if f.part == name] for name in names},
    )


def check_compile(session: Session, part: Part) -> list[Result]:
    opinions = {role: session.obstacle(role) or (Verdict.PASS, "") for role in session.choices}
    return [Result(part.name, part.name, role, *opinion) for role, opinion in opinions.items()]
