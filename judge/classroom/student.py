"""A student of a class. Results folders store these fields by name."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from judge.text import listing

MOST_NAMES = 1000  # in a note for the staff


@dataclass(frozen=True)
class Attempt:
    """The attempt that is judged, where a download holds every one with its time."""

    time: str  # as in 2027-03-01 23:59:00, with no zone; empty if it can't be read
    count: int  # of all the student's attempts
    left_behind: tuple[str, ...] = ()  # files that only earlier attempts have


@dataclass(frozen=True)
class Student:
    """One row of a class's results, and where that student's work is."""

    name: str
    id: str  # empty if the name is all that is known
    late: bool = field(default=False, compare=False)  # a new deadline does not make a new student
    # Each is a path in the class, and its name in the submission. No name means the whole of it.
    entries: tuple[tuple[str, str], ...] = ()
    only_typed: bool = False  # text or a link, and no file
    doubt: str = ""  # a sentence on why the mark must wait for a person
    days_late: int | None = field(default=None, compare=False)  # begun; if the LMS gives times
    attempt: Attempt | None = None
    team: str = ""  # whose work this is, if it is not theirs alone
    other_ids: tuple[str, ...] = ()  # by which staff may name them
    owner_doubt: str = ""  # a sentence on why a person must say whose work this is
    possible_owners: tuple[str, ...] = ()  # labels of the gradebook's rows
    owners: tuple[str, ...] = field(default=(), compare=False)  # the ids that staff have named

    @property
    def label(self) -> str:
        """The name, and the id if there is one."""
        return f"{self.name} ({self.id})" if self.id else self.name

    @property
    def own_folder(self) -> str:
        """Their entry in the class if their work is one folder, or else empty text."""
        return self.entries[0][0] if [name for _, name in self.entries] == [""] else ""


def by_name(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda student: (student.name.casefold(), student.id, student.name))


def naming(note: str, labels: Iterable[str], most: int = MOST_NAMES) -> list[str]:
    """Return the note with these students' labels after it, or no note if there are none."""
    names = listing(dict.fromkeys(labels), most)
    return [f"{note}: {names}."] if names else []
