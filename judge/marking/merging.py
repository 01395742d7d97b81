"""Makes one finding of a mistake that shows in several parts."""

from collections.abc import Sequence
from dataclasses import replace

from judge.model import Finding, MistakeKind


def merge_findings(findings: Sequence[Finding]) -> list[Finding]:
    """Return the findings, each with the first example of its mistake and all of its checks."""
    merged: list[Finding] = []
    # Those that name other checks come first, so that they are there to take them in.
    for finding in sorted(findings, key=lambda each: not each.also_fails):
        for index, earlier in enumerate(merged):
            if _is_same_mistake(earlier, finding):
                merged[index] = _joined(earlier, finding)
                break
        else:
            merged.append(finding)
    return merged


def _is_same_mistake(earlier: Finding, later: Finding) -> bool:
    if earlier.key and earlier.key == later.key:
        # One cause may have variants, such as each rank that is never found.
        return earlier.kind is MistakeKind.FORM or earlier.message == later.message
    if later.explains or not later.checks:
        return False
    return all(check.name.startswith(earlier.also_fails) for check in later.checks)


def _joined(earlier: Finding, later: Finding) -> Finding:
    shown = earlier
    if later.explains and not earlier.explains:  # only hidden cases have shown it so far
        shown = later
    checks = tuple(dict.fromkeys([*earlier.checks, *later.checks]))
    return replace(shown, checks=checks, explains=earlier.explains + later.explains)
