"""The students as the page shows them: by name, or with their names hidden."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache

from judge.classroom.open_class import Member, OpenClass
from judge.classroom.people import Student
from judge.errors import Refusal
from judge.model import Status
from judge.reports.class_results import Row
from judge.text import printable

HIDDEN = "[hidden]"
# A header comment may give a name or a number that the gradebook does not.
_HEADER_LINE = re.compile(
    r"(?im)^([ \t]*[/*#]+[ \t]*(?:name|author|(?:student )?id|e-?mail)[ \t]*:).+"
)


@dataclass(frozen=True)
class Person:
    member: Member
    row: Row
    is_hidden: bool

    @property
    def number(self) -> int:
        return self.member.number

    @property
    def code(self) -> str:
        return code_of(self.member.student)

    @property
    def name(self) -> str:
        if self.is_hidden:
            return f"Student {self.code[:6]}"
        return printable(self.member.real_name)

    @property
    def id(self) -> str:
        return "" if self.is_hidden else self.member.student.id

    @property
    def place(self) -> tuple[str, int]:
        """What lists are sorted by. The order of the alphabet would give hidden names away."""
        return self.name.casefold(), self.number

    @property
    def needs_a_person(self) -> bool:
        return not self.row.is_final or self.row.status in (Status.REVIEW, Status.NOT_GRADED)

    def hide(self, text: str) -> str:
        """Take this student's name and id out of their own text, if names are hidden."""
        if not self.is_hidden:
            return text
        return hide_student(text, self.member.student, self.member.real_name)


def hide_student(text: str, student: Student, real_name: str) -> str:
    """Take a student's name and id out of their own text."""
    return _own_names(student, real_name).sub(HIDDEN, _HEADER_LINE.sub(rf"\1 {HIDDEN}", text))


@cache
def _own_names(student: Student, real_name: str) -> re.Pattern[str]:
    words = re.findall(r"[^\W\d_]{2,}", f"{real_name} {student.name}")
    # A short name counts only with its capital, or Max would hide every call of max().
    patterns = []
    for word in sorted({*words, student.name}, key=len, reverse=True):
        if len(word) > 4:
            patterns.append(f"(?i:{re.escape(word)})")
        elif len(word) > 1:
            patterns += [re.escape(word.title()), re.escape(word.upper())]
    names = rf"(?<![^\W\d_])(?:{'|'.join(patterns) or '(?!)'})(?![a-z])"
    if len(student.id) < 3:
        return re.compile(names)
    return re.compile(rf"{names}|(?<!\d){re.escape(student.id)}(?!\d)")


@cache
def code_of(student: Student) -> str:
    """Return what stands for a student in addresses. Unlike their number, it outlasts a regrade."""
    return hashlib.sha256(ascii((student.name, student.id)).encode()).hexdigest()[:12]


def number_of(opened: OpenClass, code: str) -> int:
    for member in opened.members:
        if code_of(member.student) == code:
            return member.number
    raise Refusal("That student is no longer in the class.")


def everyone(opened: OpenClass, is_hidden: bool) -> list[Person]:
    people = []
    for member, row in zip(opened.members, opened.rows(), strict=True):
        people.append(Person(member, row, is_hidden))
    return sorted(people, key=lambda person: person.place)


def without_names(note: str, people: list[Person]) -> str:
    """Call each hidden student in one of the judge's notes what the page calls them."""
    for person in people:
        label = person.member.student.label
        if person.is_hidden and label in note:
            note = re.sub(rf"(?<!\w){re.escape(label)}(?!\w)", person.name, note)
    return note
