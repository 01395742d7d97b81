"""Judges a copy of a submission in which its typos are repaired. The verdicts stay as they were."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from judge.checks.kinds import KINDS
from judge.checks.session import Session
from judge.model import Assignment, Evidence, Finding, Location, MistakeKind, Result, Verdict
from judge.text import plural

if TYPE_CHECKING:
    from judge.feedback.typos.search import RepairedCopy, Typo

KEY = "typo"
MOST_SHOWN = 4  # lines; one slip, such as a missing std::, can be on many


def repaired_copy(session: Session, evidence: Evidence, folder: Path) -> "RepairedCopy | None":
    """Return a copy under `folder` that builds, if only typos keep a program from building."""
    if not _parts_to_judge_again(session.assignment, evidence):
        return None
    needs_program = session.assignment.needs_program
    candidates = list(session.builder.candidates)  # unit tests may use any of them
    if needs_program:
        candidates = [each for choice in session.choices.values() for each in choice.candidates]
    broken = [each for each in candidates if session.program(each).failure is Verdict.COMPILE_ERROR]
    if not broken:  # classes are also checked in code that has no main
        broken = list(filter(None, [session.builder.library_candidate()]))
    if not broken:
        return None
    from judge.feedback.typos.search import repair_typos  # slow to import, and seldom needed

    return repair_typos(session.builder, broken, folder, must_link=needs_program)


def assignment_for_copy(assignment: Assignment, evidence: Evidence) -> Assignment:
    """Return the assignment with what the copy must be judged on.

    A part that is about all the programs needs them all, and so the other parts that name them.
    """
    names = _parts_to_judge_again(assignment, evidence)
    parts = [part for part in assignment.parts if part.name in names]
    if any(not part.role for part in parts):
        parts = [part for part in assignment.parts if part.name in names or part.role]
    return replace(assignment, parts=tuple(parts))


def with_repaired_results(
    assignment: Assignment, evidence: Evidence, on_copy: Evidence, typos: tuple["Typo", ...]
) -> Evidence:
    """Add the copy's results and findings. A check that needed no repair keeps its own result."""
    names = _parts_to_judge_again(assignment, evidence)
    own = {
        each.check: each for each in evidence.results if each.verdict is not Verdict.COMPILE_ERROR
    }
    results = []
    for result in on_copy.results:
        if result.part in names:
            results.append(own.get(result.check) or _as_repaired(result))
    repaired = [
        each for each in results if each.is_mended and each.verdict is not Verdict.COMPILE_ERROR
    ]
    if not repaired:
        return evidence
    # A finding that only tells of the compile error gives way to the one on the typo.
    repaired_checks = {each.check for each in repaired}
    findings = [each for each in evidence.findings if repaired_checks.isdisjoint(each.checks)]
    findings.append(_typo_finding(typos, repaired))
    for finding in on_copy.findings:
        if finding.part in names and not own.keys() >= set(finding.checks):
            findings.append(replace(finding, replay=""))  # what was handed in can't be replayed
    return replace(evidence, mended=tuple(results), findings=tuple(findings))


def _parts_to_judge_again(assignment: Assignment, evidence: Evidence) -> set[str]:
    unbuilt = {each.part for each in evidence.results if each.verdict is Verdict.COMPILE_ERROR}
    return unbuilt & {part.name for part in assignment.parts if KINDS[part.kind].forgives_typos}


def _as_repaired(result: Result) -> Result:
    if result.verdict is Verdict.JUDGE_ERROR:  # the verdict on what was handed in still stands
        result = replace(result, verdict=Verdict.REVIEW)
    return replace(result, is_mended=True)


def _typo_finding(typos: tuple["Typo", ...], repaired: list[Result]) -> Finding:
    locations = tuple(Location(typo.file, typo.line) for typo in typos)
    rows = []
    for typo, location in list(zip(typos, locations, strict=True))[:MOST_SHOWN]:
        rows.append(("at", str(location)))
        rows.append(("yours", typo.before.strip()))
        rows.append(("repaired", typo.after.strip()))
    if len(typos) > MOST_SHOWN:
        rows.append(("", f"... and {plural(len(typos) - MOST_SHOWN, 'more line')}"))
    edits = dict.fromkeys(typo.edit.removesuffix(".") for typo in typos)
    return Finding(
        part=repaired[0].part,
        message=". ".join(edits),
        case="",
        cause=KEY,
        context=tuple(rows),
        advice="The judge repaired this in a private copy of your code, and marked that copy.",
        key=KEY,
        kind=MistakeKind.TYPO,
        checks=tuple(result.check for result in repaired),
        locations=locations,
    )
