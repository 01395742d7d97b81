"""Weighs the faults of one run against its facts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from judge.checks.cases.facts.answers import Feature
from judge.checks.cases.facts.checking import CheckedOutput, Fault


@dataclass(frozen=True)
class Loss:
    fault: Fault
    share: float  # of the case's facts
    output: int  # 0 for what is printed, and from 1 for the files
    is_unreached: bool  # nothing was printed for it, nor for any line after it


def losses(outputs: Sequence[CheckedOutput]) -> list[Loss]:
    """Return what each fault takes. An answer that is not due cancels a right one of its kind."""
    due: Counter[Feature] = sum((each.due for each in outputs), Counter())
    faults = [(number, fault) for number, each in enumerate(outputs) for fault in each.faults]
    right = due.copy()
    for _, fault in faults:
        right[fault.feature] -= fault.count if fault.due else 0
    total = sum(feature.weight * count for feature, count in due.items())
    usual = total / len(due) if total else 1

    weights = []
    added = set()
    for _, fault in faults:
        weight = fault.feature.weight * fault.count if fault.due else 0
        if fault.undue and fault.undue in due:
            cancelled = min(fault.count, right[fault.undue])
            right[fault.undue] -= cancelled
            weight += fault.undue.weight * cancelled
        elif fault.undue and not fault.due and fault.undue not in added:
            added.add(fault.undue)  # it counts as one more feature, which is wrong
            weight += usual if fault.undue.weight else 0
            total += weight
        weights.append(weight)
    if due.total() <= 1 or not total:  # one fact is all or nothing
        weights = [weight or float(not total) for weight in weights]
        total = sum(weights) or 1
    return [
        Loss(fault, weight / total, number, _is_unreached(fault, outputs[number]))
        for (number, fault), weight in zip(faults, weights, strict=True)
    ]


def _is_unreached(fault: Fault, checked: CheckedOutput) -> bool:
    return fault.due is not None and fault.printed is None and fault.due.start > checked.reached
