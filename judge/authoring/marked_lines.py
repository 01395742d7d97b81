"""Works out which kinds of line a part is marked by, and the share of its marks that each has."""

from collections import Counter, defaultdict
from typing import NamedTuple

from judge.checks.cases.facts.answers import Feature
from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.spec import CasesPart
from judge.errors import AssignmentError
from judge.model import Assignment

WHOLE = "the output as a whole"


class MarkedLine(NamedTuple):
    part: str
    name: str
    cases: int  # that have it
    share: float  # of the part's marks


def marked_lines(assignment: Assignment, part: CasesPart) -> list[MarkedLine]:
    """List the kinds of line, with those that carry the most marks first."""
    marker = FactMarker(assignment, part, [])
    points: dict[Feature | None, float] = defaultdict(float)
    cases: Counter[Feature | None] = Counter()
    for case in part.spec.cases:
        due = Counter() if case.has_pattern else marker.facts_due(case)
        weights: dict[Feature | None, float] = {each: each.weight * due[each] for each in due}
        if not any(weights.values()):
            weights[None] = 1
        for feature, weight in weights.items():
            points[feature] += case.points * weight / sum(weights.values())
            cases[feature] += 1
    total = sum(points.values()) or 1
    lines = [
        MarkedLine(part.name, str(each.name) if each else WHOLE, cases[each], points[each] / total)
        for each in points
    ]
    return sorted(lines, key=lambda line: -line.share)


def refuse_idle_weights(assignment: Assignment, part: CasesPart) -> None:
    """Refuse a text under `facts` that is in no line with facts, as it would be ignored."""
    answers = FactMarker(assignment, part, []).answers
    kinds = [kind for each in answers if each.is_telling for kind in each.kinds.by_key.values()]
    lines = [kind.example.text.lower() for kind in kinds if not kind.is_frame]
    for text, _ in part.spec.fact_weights:
        if lines and not any(text.lower() in line for line in lines):
            raise AssignmentError(
                f"Part {part.name} has a weight under 'facts' for '{text}', but no line that is "
                "marked holds that text"
            )
