"""Lets an assignment's player judge the parts that are 'played'."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.checks.kind import Checked, CheckKind
from judge.checks.place import Place
from judge.checks.play.table import Table
from judge.checks.session import Session
from judge.errors import JudgeError
from judge.model import Case, Finding, Hook, Part, Result, Verdict
from judge.model.records import Name, Record
from judge.storage import hooks


class PlayerEntry(Record):
    """A function that plays against the program, and judges the parts that are 'played'."""

    function: Name
    sample_input: str = ""
    sample_words: str = ""
    playable: str = ""


class PlayedEntry(Record):
    played: bool = False


@dataclass(frozen=True)
class PlayedSpec:
    player: Hook
    sample: Case


class PlayedKind(CheckKind[PlayedEntry, PlayedSpec]):
    key = "played"
    entry = PlayedEntry
    needs_program = True

    def load(self, name: str, entry: PlayedEntry, source: Place) -> Part[PlayedSpec]:
        player: PlayerEntry | None = source.file.value.player
        if player is None:
            raise source.error("a part is 'played', but the key 'player' is missing")
        function = replace(source, keys=("player", "function")).hook(player.function)
        sample = Case("", "sample", player.sample_input, player.sample_words)
        return Part(name, self.key, PlayedSpec(function, sample))

    def groups(self, part: Part[PlayedSpec]) -> None:
        return None

    def sample(self, part: Part[PlayedSpec]) -> Case:
        return part.spec.sample

    def run(self, parts: Sequence[Part[PlayedSpec]], session: Session) -> Checked:
        names = [part.name for part in parts]
        role = next(iter(session.choices))
        obstacle = session.why_not_runnable(role)
        if obstacle:
            return Checked([Result(name, name, name, *obstacle) for name in names])

        results, findings = hooks.load(parts[0].spec.player)(Table(session, role, names))
        if all(result.verdict is not Verdict.PASS for result in results):
            program = session.builder.verify_toolchain(session.choices[role].candidates[0])
            if program.failure:
                raise JudgeError(program.message)
        unjudged = set(names) - {result.part for result in results}
        if unjudged:
            raise JudgeError(f"The assignment's player gave no result for Part {min(unjudged)}")

        checked = Checked([result for result in results if result.part in names])
        for finding in findings:
            if finding.part in names:
                checked.findings.append(_completed(finding, checked.results, session))
        return checked


def _completed(finding: Finding, results: list[Result], session: Session) -> Finding:
    """Add what a player need not give: a key, the checks, and the whole command for a replay."""
    failed = [each.check for each in results if each.part == finding.part and each.is_failure]
    replay = ""
    if finding.replay:
        replay = f"{session.options.invocation} --replay {shlex.quote(finding.replay)}"
    return replace(
        finding,
        key=finding.key or finding.cause or finding.part,
        checks=finding.checks or tuple(failed),
        replay=replay,
    )
