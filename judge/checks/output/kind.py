"""The kind of check that a part with `cases` has."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from judge.checks.kind import Checked, CheckKind
from judge.checks.output.explain.warnings.luck import notes_on_luck
from judge.checks.output.load import OutputEntry, read_spec
from judge.checks.output.rivals import check_cases
from judge.checks.output.spec import CaseRun, OutputPart, OutputSpec
from judge.checks.output.thorough import GROUP as THOROUGH
from judge.checks.output.verdict import result_for
from judge.checks.session import Session
from judge.checks.source import Source
from judge.errors import describe_fault
from judge.model import Case, CheckId, Judgement, Part, Result, Verdict
from judge.programs.cpp.library import HEADER_SUFFIXES
from judge.text import listing

if TYPE_CHECKING:
    from judge.checks.output.facts.marker import FactMarker


class OutputKind(CheckKind[OutputEntry, OutputSpec]):
    key = "cases"
    entry = OutputEntry
    needs_program = True

    def load(self, name: str, entry: OutputEntry, source: Source) -> OutputPart:
        return Part(name, self.key, read_spec(name, entry, source), role=entry.program or name)

    def run(self, parts: Sequence[OutputPart], session: Session) -> Checked:
        checked = Checked()
        for part in parts:
            runs, marker = check_cases(session, part)
            runs = _with_doubt_about_replaced(session, runs)
            checked.results += [run.result for run in runs]
            checked.results += _doubts_about_fitting(session, part, runs, marker)
            checked.notes += _why_hidden_are_skipped(part, runs)
            if session.options.explain:
                checked.notes += [
                    note for note in notes_on_luck(session, part, runs) if note not in checked.notes
                ]
                if any(run.result.is_failure for run in runs):
                    _add_findings(checked, session, part, runs, marker)
        if session.options.thorough and all(each.group != THOROUGH for each in checked.results):
            checked.notes.append(
                "--thorough has added nothing, as no part that ran has a generator, or a reference "
                "and cases of one shape"
            )
        return checked

    def languages_of(self, part: OutputPart) -> tuple[str, ...]:
        return ("C", "C++") if part.spec.memory else ()

    def groups(self, part: OutputPart) -> set[str]:
        return {case.group for case in part.spec.cases} | {THOROUGH}

    def unjudged(self, part: OutputPart, judgement: Judgement) -> list[Result]:
        return [result_for(part, case, judgement) for case in part.spec.cases]

    def check_points(self, part: OutputPart) -> dict[CheckId, float]:
        return {CheckId(part.name, case.group, case.name): case.points for case in part.spec.cases}

    def sample(self, part: OutputPart) -> Case:
        for case in part.spec.cases:
            if not case.has_pattern:  # a wrong answer can only resemble an exact one
                return case
        return part.spec.cases[0]

    def private_files(self, part: OutputPart) -> set[Path]:
        files: set[Path] = set()
        for case in part.spec.cases:
            files.update(case.files)
        for program in part.spec.validator.programs if part.spec.validator else ():
            files.update(file.path for file in program.files)
        return files


def _with_doubt_about_replaced(session: Session, runs: list[CaseRun]) -> list[CaseRun]:
    """Without a reference, a provided source that replaced the student's may be only a stub."""
    drivers = {each.file.name.lower() for each in session.builder.drivers}
    replaced = [
        str(file)
        for file in session.submission.replaced
        if file.name.lower() not in drivers and file.suffix.lower() not in HEADER_SUFFIXES
    ]
    if session.assignment.reference or not replaced:
        return runs
    message = f"It fails, but provided files have replaced {listing(replaced)}, which may be why."
    doubted = []
    for run in runs:
        if run.result.verdict.is_fault or run.result.verdict is Verdict.COMPILE_ERROR:
            result = run.result.overruled(Verdict.REVIEW, message)
            run = CaseRun(run.case, result)
        doubted.append(run)
    return doubted


def _doubts_about_fitting(
    session: Session, part: OutputPart, runs: list[CaseRun], marker: "FactMarker | None"
) -> list[Result]:
    if session.options.own_program or part.spec.validator or not any(run.is_right for run in runs):
        return []
    from judge.checks.output.facts.fitted import GROUP, doubt_about_fitting

    message = doubt_about_fitting(session, part, runs, marker)
    return [Result(part.name, GROUP, GROUP, Verdict.REVIEW, message, points=0)] if message else []


def _why_hidden_are_skipped(part: OutputPart, runs: list[CaseRun]) -> list[str]:
    """Students see no message of a hidden case, but this one names only another group."""
    skipped = [run for run in runs if run.case.hidden and run.result.verdict is Verdict.SKIPPED]
    return list(dict.fromkeys(f"Part {part.name}: {run.result.message}" for run in skipped))


def _add_findings(
    checked: Checked,
    session: Session,
    part: OutputPart,
    runs: list[CaseRun],
    marker: "FactMarker | None",
) -> None:
    """Explain a part's failures. The imports are here, as a program that passes needs none."""
    if part.spec.memory:
        from judge.checks.output.memory.findings import explain_memory

        checked.findings += explain_memory(session, runs)
    if part.spec.validator:
        from judge.checks.output.validators.findings import explain_validated

        checked.findings += explain_validated(part, [run for run in runs if not run.memory_fault])
    if marker is None:
        return
    from judge.checks.output.explain.findings import explain, explain_form, note_on_right_features

    try:
        checked.findings += explain_form(session, part, runs, marker)
        mistakes = explain(session, part, runs, marker)
        searched = {finding.key for finding in checked.findings}  # in an earlier part
        checked.findings += mistakes
        if any(each.shares for each in mistakes):
            checked.notes += note_on_right_features(part, runs, marker)
        if session.options.find_lines and any(each.key not in searched for each in mistakes):
            from judge.checks.output.mending.lines import LineSearch

            checked.findings = LineSearch(session, part, runs, marker).with_hints(checked.findings)
    except Exception as error:  # a finding never changes a verdict, not even by failing
        checked.notes.append(f"Part {part.name} could not be explained. {describe_fault(error)}")
