"""One student's feedback, and the file in feedback.zip that takes it to them."""

from collections.abc import Callable
from dataclasses import dataclass

from judge.classroom.grade_table import Line
from judge.classroom.people import Student


@dataclass(frozen=True)
class Feedback:
    student: Student
    text: str
    assignment: str
    score: str  # as in 35/40
    line: Line | None = None  # their row of the gradebook, if they have one
    is_teamwork: bool = False  # the gradebook is that of an assignment for teams


@dataclass(frozen=True)
class FeedbackFile:
    name: str  # by which the LMS knows whose it is
    data: bytes
    drawback: str = ""  # what staff should tell its student, as the start of a note


def named_by(name_for: Callable[[Feedback], str]) -> Callable[[Feedback], FeedbackFile | None]:
    """Return a maker of plain text files. `name_for` gives no name where none would arrive."""

    def make(feedback: Feedback) -> FeedbackFile | None:
        name = name_for(feedback)
        return FeedbackFile(name, feedback.text.encode()) if name else None

    return make
