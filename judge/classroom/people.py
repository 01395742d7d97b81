"""A student of a class, and the forms that a class comes in."""

from dataclasses import dataclass, field

FOLDER, CANVAS, MOODLE = "folder", "Canvas", "Moodle"


@dataclass(frozen=True)
class Student:
    """One row of a class's results, and where that student's work is."""

    name: str
    id: str  # empty if the name is all that is known
    late: bool
    # Each is a path in the class, and its name in the submission. No name means the whole of it.
    entries: tuple[tuple[str, str], ...]
    only_typed: bool = False  # text or a link, and no file
    doubt: str = ""  # a sentence on why the mark must wait for a person
    days_late: int | None = field(default=None, compare=False)  # begun; if the LMS gives times

    @property
    def label(self) -> str:
        """The name, and the id if there is one."""
        if self.id:
            return f"{self.name} ({self.id})"
        return self.name
