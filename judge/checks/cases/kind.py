"""The kind of check for a part with `cases`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from judge.checks.cases.memory import Memory
from judge.checks.cases.part import judge_part
from judge.checks.cases.reading.load import CasesEntry, read_spec
from judge.checks.cases.spec import CaseRun, CasesPart, CasesSpec
from judge.checks.cases.thorough import GROUP as THOROUGH
from judge.checks.cases.verdict import result_for
from judge.checks.kind import Checked, CheckKind
from judge.checks.place import Place
from judge.checks.session import Session
from judge.languages.language import languages_with
from judge.model import Case, CheckId, Judgement, Part, Result, Verdict

if TYPE_CHECKING:
    from judge.checks.cases.facts.marker import FactMarker


@dataclass(frozen=True)
class JudgedPart:
    """A part's runs, from which feedback is made."""

    part: CasesPart
    runs: list[CaseRun]
    marker: "FactMarker | None"  # which has marked the facts of the failing runs


class CasesKind(CheckKind[CasesEntry, CasesSpec]):
    key = "cases"
    entry = CasesEntry
    needs_program = True

    def load(self, name: str, entry: CasesEntry, source: Place) -> CasesPart:
        return Part(name, self.key, read_spec(name, entry, source), role=entry.program or name)

    def run(self, parts: Sequence[CasesPart], session: Session) -> Checked:
        checked = Checked()
        for part in parts:
            runs, marker = judge_part(session, part)
            checked.results += [run.result for run in runs]
            checked.results += _doubts_about_fitting(session, part, runs, marker)
            checked.notes += _why_hidden_are_skipped(part, runs)
            checked.details.append(JudgedPart(part, runs, marker))
        if session.options.thorough and all(each.group != THOROUGH for each in checked.results):
            checked.notes.append(
                "--thorough has added nothing. It needs a part with generators, or a reference and "
                "cases of one shape"
            )
        return checked

    def languages_of(self, part: CasesPart) -> tuple[str, ...]:
        return languages_with(Memory) if part.spec.memory else ()

    def groups(self, part: CasesPart) -> set[str]:
        return {case.group for case in part.spec.cases} | {THOROUGH}

    def unjudged(self, part: CasesPart, judgement: Judgement) -> list[Result]:
        return [result_for(part, case, judgement) for case in part.spec.cases]

    def check_points(self, part: CasesPart) -> dict[CheckId, float]:
        return {CheckId(part.name, case.group, case.name): case.points for case in part.spec.cases}

    def sample(self, part: CasesPart) -> Case:
        for case in part.spec.cases:
            if not case.has_pattern:  # a wrong answer can only resemble an exact one
                return case
        return part.spec.cases[0]

    def private_files(self, part: CasesPart) -> set[Path]:
        files = {file for case in part.spec.cases for file in case.files}
        for program in part.spec.validator.programs if part.spec.validator else ():
            files.update(file.path for file in program.files)
        return files


def _doubts_about_fitting(
    session: Session, part: CasesPart, runs: list[CaseRun], marker: "FactMarker | None"
) -> list[Result]:
    if session.options.own_program or part.spec.validator or not any(run.is_right for run in runs):
        return []
    from judge.checks.cases.facts.fitted import GROUP, doubt_about_fitting

    message = doubt_about_fitting(session, part, runs, marker)
    return [Result(part.name, GROUP, GROUP, Verdict.REVIEW, message, points=0)] if message else []


def _why_hidden_are_skipped(part: CasesPart, runs: list[CaseRun]) -> list[str]:
    """Students see no message of a hidden case, but this one names only another group."""
    skipped = [run for run in runs if run.case.hidden and run.result.verdict is Verdict.SKIPPED]
    return list(dict.fromkeys(f"Part {part.name}: {run.result.message}" for run in skipped))
