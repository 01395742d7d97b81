"""Looks again for the lines that judging did not find, with edits from classmates who passed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from judge.checks.output.rivals import check_cases
from judge.checks.output.spec import OutputPart, parts_with_cases
from judge.checks.session import open_session
from judge.judging import groups
from judge.model import (
    Assignment,
    Evidence,
    Finding,
    MistakeKind,
    Options,
    RightProgram,
    Submission,
)

RightPrograms = Mapping[str, Sequence[RightProgram]]  # by part


def parts_without_lines(
    evidence: Evidence, assignment: Assignment, right: RightPrograms
) -> list[str]:
    """Name the parts that have a mistake without a line, and a right program in their language."""
    settled = {finding.key for finding in evidence.findings if _is_mended(finding)}
    unbuilt = {result.part for result in evidence.mended}
    names = []
    for part in parts_with_cases(assignment):
        if part.spec.validator:  # the search knows only one right answer for each case
            continue
        keys = {finding.key for finding in _mistakes(evidence.findings, part)}
        if keys <= settled or part.name in unbuilt or part.name not in evidence.chosen:
            continue
        languages = {program.language for program in evidence.chosen[part.name].programs}
        if any(program.language in languages for program in right.get(part.name, ())):
            names.append(part.name)
            settled |= keys
    return names


def with_classmates_lines(
    work: Submission,
    evidence: Evidence,
    assignment: Assignment,
    options: Options,
    right: RightPrograms,
) -> Evidence:
    """Return the evidence with further hints. Nothing else in it changes."""
    from judge.checks.output.mending.lines import LineSearch

    names = parts_without_lines(evidence, assignment, right)
    findings = list(evidence.findings)
    for group in groups.split(assignment):
        parts = [part for part in parts_with_cases(group) if part.name in names]
        if not parts:
            continue
        with open_session(
            work, replace(group, parts=tuple(parts)), replace(options, thorough=False)
        ) as session:
            for part in parts:
                search = LineSearch(session, part, *check_cases(session, part))
                findings = search.with_hints(findings, right[part.name])
    return replace(evidence, findings=tuple(findings))


def _mistakes(findings: Sequence[Finding], part: OutputPart) -> list[Finding]:
    return [
        each for each in findings if each.part == part.name and each.kind is MistakeKind.SUBSTANCE
    ]


def _is_mended(finding: Finding) -> bool:
    return any(hint.is_whole for hint in finding.hints)
