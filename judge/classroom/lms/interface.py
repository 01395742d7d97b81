"""What an LMS says about the names in its downloads, and about the files that go back to it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from judge.classroom.lms.gradebook import Gradebook
from judge.classroom.lms.joining import GradeRow
from judge.classroom.student import Student


class LateBy(Enum):
    """How lateness is told."""

    NOTHING = auto()
    FLAG = auto()  # the download says who was late, and no more
    DAYS = auto()  # the gradebook says by how long
    TIME = auto()  # the download has times, and the staff give the deadline


@dataclass(frozen=True)
class Claim:
    """Whose an entry of a download is, and what they called it."""

    name: str
    id: str
    file: str | None  # empty for a whole folder, and None for text, a link or a receipt
    late: bool = False
    attempt: str = ""  # the same for all entries that were handed in together
    time: str = ""  # of the attempt, as in 2027-03-01 23:59:00; empty if it can't be read
    members: tuple[tuple[str, str], ...] = ()  # a team's names and ids, if the download has them


Claims = dict[str, Claim]  # by entry


@dataclass(frozen=True)
class Listing:
    """What there is to go by in one folder of a download."""

    entries: Sequence[str]  # their paths; a folder's ends in a slash
    known_ids: Collection[str]  # those of the gradebook
    read_text: Callable[[str], str]  # of an entry


@dataclass(frozen=True, eq=False)
class Parcel:
    """The mark and the feedback for one student."""

    student: Student
    assignment: str
    text: str
    score: str  # as in 35/40
    share: float | None  # from 0 to 1, or None if the work was not graded
    is_final: bool
    row: GradeRow | None = None  # of the gradebook
    is_teamwork: bool = False  # the gradebook is that of an assignment for teams


@dataclass(frozen=True)
class FeedbackFile:
    """A file in feedback.zip."""

    name: str  # by which the LMS knows whose it is
    data: bytes
    drawback: str = ""  # what staff should tell its student, as the start of a note


class Lms:
    """One LMS. As it stands here, it is no LMS at all: a class of folders that staff have named."""

    name = "folder"  # results folders store it
    gradebook: type[Gradebook]
    own_files: tuple[str, ...] = ()  # of its download, which are no student's
    has_chance_names = False  # whether a file of any class may happen to be named its way
    late_by = LateBy.NOTHING
    feedback_needs_download = True  # whether only the download's names can address feedback

    # Words for the staff. Every LMS needs the first two.
    export_menu = ""  # where the gradebook comes from
    grades_menu = ""  # where it goes back
    feedback_menu = ""  # where feedback.zip goes; empty if the LMS takes none
    zero_advice = ""  # the start of a note on who has 0, if the upload may skip them
    late_advice = ""  # for staff who set a late policy

    def read_names(self, listing: Listing) -> Claims:
        """Return a claim for each entry that has a name of this LMS's form."""
        return {}

    def staged_name(self, entry: str, name: str, number: int) -> str:
        """Return what to call a student's file, the `number`th of theirs, when it is opened."""
        return name

    def feedback_file(self, parcel: Parcel) -> FeedbackFile | None:
        """Return a student's file for feedback.zip, or None if no file can reach them."""
        return None
