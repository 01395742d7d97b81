"""A student of a class, and the forms that a class comes in."""

from dataclasses import dataclass, field

FOLDER, CANVAS, MOODLE = "folder", "Canvas", "Moodle"
BLACKBOARD, BRIGHTSPACE = "Blackboard", "Brightspace"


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
    late: bool = field(compare=False)  # a change of deadline does not make another student
    # Each is a path in the class, and its name in the submission. No name means the whole of it.
    entries: tuple[tuple[str, str], ...]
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
        if self.id:
            return f"{self.name} ({self.id})"
        return self.name
