"""Gives back the checks of the mistakes that the staff have priced or forgiven."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from judge.model import CheckId, Finding, MistakeDecision, MistakeKind, Result, Scheme


def priced_keys(findings: Sequence[Finding], mistakes: Mapping[str, MistakeDecision]) -> set[str]:
    """Return the keys of the findings that have a price, which is 0 if they are forgiven."""
    keys = set()
    for finding in findings:
        if finding.key in mistakes and mistakes[finding.key].cost is not None:
            keys.add(finding.key)
    return keys


def with_typo_priced(scheme: Scheme, findings: Sequence[Finding], priced: set[str]) -> Scheme:
    """Return the scheme in which a mended copy earns in full, if the typo has its own price."""
    if any(each.kind is MistakeKind.TYPO and each.key in priced for each in findings):
        return replace(scheme, typo=0)
    return scheme


def restored_credits(
    results: Sequence[Result], findings: Sequence[Finding], priced: set[str], scheme: Scheme
) -> dict[CheckId, float]:
    """Return the credit of each failed check that comes back.

    A check comes back only when every mistake that it fails for has a price. If only slips of form
    are left, it earns what any check with a slip does.
    """
    if not priced:
        return {}
    decided: set[tuple[CheckId, MistakeKind]] = set()
    standing: set[tuple[CheckId, MistakeKind]] = set()
    for finding in findings:
        pairs = decided if finding.key in priced else standing
        pairs.update((check, finding.kind) for check in finding.checks)
    cleared = decided - standing
    credits = {}
    for result in results:
        if not result.is_failure or result.verdict.is_undecided:
            continue
        kind = MistakeKind.FORM if result.slips else MistakeKind.SUBSTANCE
        if (result.check, kind) in cleared:
            has_slip = (result.check, MistakeKind.FORM) in standing
            credits[result.check] = 1 - scheme.form if has_slip else 1.0
    return credits
