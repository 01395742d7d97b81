"""The students as the page shows them: by name, or with their names hidden."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache

from judge.classroom.open_class import ClassMember
from judge.classroom.student import Student
from judge.model import Status
from judge.reports.class_results import Row
from judge.text import printable

HIDDEN = "[hidden]"
# A header comment may give a name or a number that the gradebook does not.
_HEADER_LINE = re.compile(
    r"(?im)^([ \t]*[/*#]+[ \t]*(?:name|author|(?:student )?id|e-?mail)[ \t]*:).+"
)


@dataclass(frozen=True)
class Author:
    """Somebody whose work is shown. They may be from an earlier year."""

    student: Student
    real_name: str
    is_hidden: bool

    @property
    def code(self) -> str:
        return code_of(self.student)

    @property
    def name(self) -> str:
        return f"Student {self.code[:6]}" if self.is_hidden else printable(self.real_name)

    def hide(self, text: str) -> str:
        """Take their name and id out of their own text, if names are hidden."""
        if not self.is_hidden:
            return text
        text = _HEADER_LINE.sub(rf"\1 {HIDDEN}", text)
        return _own_names(self.student, self.real_name).sub(HIDDEN, text)


@dataclass(frozen=True)
class Person(Author):
    """A student of this class."""

    member: ClassMember

    @property
    def row(self) -> Row:
        return self.member.row

    @property
    def id(self) -> str:
        return "" if self.is_hidden else self.student.id

    @property
    def place(self) -> tuple[str, int]:
        """What lists are sorted by. The order of the alphabet would give hidden names away."""
        return self.name.casefold(), self.member.number

    @property
    def needs_a_person(self) -> bool:
        return not self.row.is_final or self.row.status in (Status.REVIEW, Status.NOT_GRADED)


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
    id = rf"|(?<!\d){re.escape(student.id)}(?!\d)" if len(student.id) > 2 else ""
    return re.compile(names + id)


@cache
def code_of(student: Student) -> str:
    """Return what stands for a student in addresses. Unlike their number, it outlasts a regrade."""
    return hashlib.sha256(ascii((student.name, student.id)).encode()).hexdigest()[:12]


def without_names(note: str, people: list[Person]) -> str:
    """Call each hidden student in one of the judge's notes what the page calls them."""
    for person in people:
        if person.is_hidden and person.student.label in note:
            note = re.sub(rf"(?<!\w){re.escape(person.student.label)}(?!\w)", person.name, note)
    return note
