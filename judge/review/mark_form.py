"""Lists the parts and criteria of one student that can be given a mark of their own."""

from dataclasses import dataclass, field

from judge.classroom.open_class import OpenClass
from judge.classroom.student import Student
from judge.marking.points import share_of
from judge.model import CriterionScore, Report, Verdict


@dataclass(frozen=True)
class ScoreField:
    name: str
    score: float | None  # as it now stands
    max_score: float
    given: str  # the staff's score, as it is written
    reason: str = ""
    choices: dict[str, str] = field(default_factory=dict)  # labels by score; none to type a score


def score_fields(opened: OpenClass, student: Student, report: Report) -> list[ScoreField]:
    units = []
    in_rubric = set()
    for criterion in report.rubric:
        in_rubric.update({criterion.name, *criterion.parts})
        given = opened.mark_fields(student, criterion.name)["score"]
        if criterion.max_score or given:
            score, most = criterion.score, criterion.max_score
            choices = _levels(criterion, given)
            units.append(ScoreField(criterion.name, score, most, given, criterion.reason, choices))
    for part in report.parts:
        if part.name in in_rubric:
            continue
        given = opened.mark_fields(student, part.name)["score"]
        if part.max_score and not report.rubric:
            if len(report.parts) > 1 or given:
                units.append(ScoreField(part.name, part.score, part.max_score, given))
        elif given or any(result.verdict is Verdict.REVIEW for result in part.results):
            choices = {"": "Not looked at", given or "0": "Looked at"}
            units.append(ScoreField(part.name, None, 0, given, "carries no marks", choices))
    return units


def _levels(criterion: CriterionScore, given: str) -> dict[str, str]:
    choices = {"": "As judged"}
    for level in range(criterion.top_level, -1, -1):
        score = f"{share_of(criterion.max_score, level / criterion.top_level):g}"
        choices[score] = f"Level {level}: {score}"
    choices.setdefault(given, given)  # a score between two levels, from marks.csv
    return choices
