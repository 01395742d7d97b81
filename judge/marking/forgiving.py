"""Gives back the checks of the mistakes that the staff have priced or forgiven."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from judge.marking.points import Credits, Restored
from judge.model import CheckId, Finding, MistakeDecision, MistakeKind, Result, Scheme

ALL_BUT_ROUNDING = 0.999999


def priced_keys(findings: Sequence[Finding], mistakes: Mapping[str, MistakeDecision]) -> set[str]:
    """Return the keys of the findings that have a price, which is 0 if they are forgiven."""
    keys = set()
    for finding in findings:
        if finding.key in mistakes and mistakes[finding.key].cost is not None:
            keys.add(finding.key)
    return keys


def with_typo_priced(scheme: Scheme, findings: Sequence[Finding], priced: set[str]) -> Scheme:
    """Return the scheme in which a repaired copy earns in full, if the typo has its own price."""
    if any(each.kind is MistakeKind.TYPO and each.key in priced for each in findings):
        return replace(scheme, typo=0)
    return scheme


def restored_credits(
    results: Sequence[Result], findings: Sequence[Finding], priced: set[str]
) -> Credits:
    """Return what comes back of each failed check.

    A priced mistake gives back the facts that it spoils. A check is whole again only when every
    mistake that it fails for has a price. If a slip of form is left, it costs what it always does.
    """
    if not priced:
        return {}
    decided: dict[tuple[CheckId, MistakeKind], list[float | None]] = defaultdict(list)
    standing: set[tuple[CheckId, MistakeKind]] = set()
    for finding in findings:
        shares = dict(finding.shares)
        for check in finding.checks:
            if finding.key in priced:
                decided[check, finding.kind].append(shares.get(check))
            else:
                standing.add((check, finding.kind))
    credits = {}
    for result in results:
        if not result.is_failure or result.verdict.is_undecided:
            continue
        form, substance = (result.check, MistakeKind.FORM), (result.check, MistakeKind.SUBSTANCE)
        given = decided.get(substance, [])
        share = 1 if result.slips else result.share + sum(filter(None, given))
        is_whole = substance not in standing and (None in given or share > ALL_BUT_ROUNDING)
        if (result.slips and form in decided) or (not result.slips and given and is_whole):
            credits[result.check] = Restored(1, has_slip=form in standing)
        elif any(given):
            credits[result.check] = Restored(min(share, ALL_BUT_ROUNDING), has_slip=True)
    return credits
