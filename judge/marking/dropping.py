"""Takes the cases that the staff have dropped out of the evidence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from judge.model import CheckId, Evidence, Finding, Result, Verdict
from judge.text import plural


def without_dropped(evidence: Evidence, dropped: Mapping[str, str]) -> Evidence:
    """Return the evidence as if these cases had never been, with a note for the student."""
    gone = dropped_results(evidence, dropped)
    if not gone:
        return evidence
    findings = []
    for finding in evidence.findings:
        if gone.keys().isdisjoint(finding.checks):
            findings.append(finding)
        elif not gone.keys() >= set(finding.checks):
            findings.append(_narrowed(finding, gone, [*evidence.results, *evidence.mended]))
    return replace(
        evidence,
        results=_remaining(evidence.results, gone),
        mended=_remaining(evidence.mended, gone),
        findings=tuple(findings),
        notes=(*evidence.notes, *_notes(list(gone.values()), dropped)),
    )


def dropped_results(evidence: Evidence, dropped: Mapping[str, str]) -> dict[CheckId, Result]:
    gone = {}
    if dropped:
        for result in (*evidence.mended, *evidence.results):
            if f"{result.part}/{result.group}/{result.name}" in dropped:
                gone[result.check] = result
    return gone


def _remaining(results: Sequence[Result], gone: dict[CheckId, Result]) -> tuple[Result, ...]:
    touched = {check.part for check in gone}
    names = {check.name for check in gone}  # quicker to look up than a whole id
    kept = [each for each in results if each.name not in names or each.check not in gone]
    for part in sorted(touched):
        own = [each for each in results if each.part == part]
        left = [each for each in kept if each.part == part]
        if own and not left:
            message = f"Every check of Part {part} was dropped, so a person must mark it."
            waiting = Result(part, "dropped", "all", Verdict.REVIEW, message)
            before = {each.part for each in results[: results.index(own[0])]}
            kept.insert(sum(each.part in before for each in kept), waiting)
        elif _hung_only_on_dropped(own, left):
            kept = [_for_a_person(each) if each.part == part else each for each in kept]
    return tuple(kept)


def _hung_only_on_dropped(before: list[Result], after: list[Result]) -> bool:
    def hangs(results: list[Result]) -> bool:
        return any(each.verdict.is_overrun and not each.not_tried for each in results)

    return hangs(before) and not hangs(after)


def _for_a_person(result: Result) -> Result:
    if not result.not_tried:
        return result
    message = "Some cases were not tried, as the program hung on cases that have been dropped."
    return replace(result, verdict=Verdict.REVIEW, message=message)


def _narrowed(finding: Finding, gone: dict[CheckId, Result], results: list[Result]) -> Finding:
    """Return a finding that also shows in other cases. A dropped case is no fair example of it."""
    checks = tuple(check for check in finding.checks if check not in gone)
    lost = [check for check in finding.checks if check in gone and not gone[check].hidden]
    finding = replace(finding, checks=checks, explains=max(0, finding.explains - len(lost)))
    if not any(finding.case == check.name for check in lost):
        return finding
    finding = replace(
        finding, case="", input="", expected="", actual="", arguments=(), difference=None, screen=()
    )
    if not finding.locations:
        finding = replace(finding, context=())
    by_check = {result.check: result for result in results if not result.hidden}
    for check in checks:
        if check in by_check:
            other = by_check[check]
            return replace(finding, case=other.name, difference=other.difference)
    return finding


def _notes(gone: list[Result], dropped: Mapping[str, str]) -> list[str]:
    """Name each dropped case with its reason. Hidden ones are only counted."""
    notes = []
    hidden_counts: dict[tuple[str, str], int] = {}
    for result in gone:
        reason = dropped[str(result.check)]
        if result.hidden:
            hidden_counts[result.part, reason] = hidden_counts.get((result.part, reason), 0) + 1
        else:
            notes.append(_note(result.part, f"{result.group}/{result.name}", reason))
    for (part, reason), count in hidden_counts.items():
        notes.append(_note(part, plural(count, "hidden case"), reason))
    return notes


def _note(part: str, cases: str, reason: str) -> str:
    note = f"Part {part}: the staff dropped {cases} for everyone, and the others share its marks."
    return f"{note} {reason}".strip()
