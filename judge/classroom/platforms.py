"""All that differs from one LMS to another, as one table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from judge.classroom.blackboard_download import blackboard_claims
from judge.classroom.blackboard_export import read_blackboard_export
from judge.classroom.brightspace_download import brightspace_claims, brightspace_feedback_name
from judge.classroom.brightspace_export import read_brightspace_export
from judge.classroom.canvas_export import read_canvas_export
from judge.classroom.canvas_feedback import canvas_feedback
from judge.classroom.claims import Claims, Download, Work
from judge.classroom.feedback_file import Feedback, FeedbackFile, named_by
from judge.classroom.grade_table import ColumnChoice, GradeTable
from judge.classroom.joining import join_teams, join_teams_and_names
from judge.classroom.lms_names import canvas_claims, moodle_claims
from judge.classroom.moodle_students import join_worksheet, moodle_feedback_name
from judge.classroom.moodle_worksheet import read_worksheet
from judge.classroom.people import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE
from judge.classroom.sheet import Sheet


class LateBy(Enum):
    """How lateness is told."""

    FLAG = auto()  # the download says who was late, and no more
    DAYS = auto()  # the gradebook says by how long
    TIME = auto()  # the download has times, and the staff give the deadline


@dataclass(frozen=True)
class Platform:
    name: str
    read_names: Callable[[Sequence[str], Download], Claims]
    # It is given a possible header and the rows under it, and returns None if they are not its own.
    read_table: Callable[[Sheet, list[str], list[list[str]], ColumnChoice], GradeTable | None]
    join: Callable[[list[Work], GradeTable], list[Work]]
    late_by: LateBy
    export_menu: str  # where the gradebook comes from
    grades_menu: str  # where it goes back
    join_advice: str  # for a gradebook in which nobody is found
    # It returns None for a student whom no file can reach. Without it, the LMS takes no zip.
    feedback_file: Callable[[Feedback], FeedbackFile | None] | None = None
    feedback_menu: str = ""
    feedback_needs_download: bool = True  # whether only the download's names can address it
    zero_advice: str = ""  # the start of a note on who has 0, if the upload may skip them
    has_chance_names: bool = False  # whether a file of any class may happen to be named its way
    joins_by_name: bool = False
    own_files: tuple[str, ...] = ()  # of its download, which are no student's


_BY_ID = (
    "Grades are joined by id and never by name, so use a download that is not anonymous, or name "
    "each folder by its id."
)

# A download is tried in this order, as the names of the others can look like Canvas's.
_ALL = (
    Platform(
        MOODLE,
        read_names=lambda entries, _: moodle_claims(entries),
        read_table=read_worksheet,
        join=join_worksheet,
        late_by=LateBy.DAYS,
        export_menu="the assignment's Submissions > Download grading worksheet",
        grades_menu=(
            "the assignment's Submissions > Upload grading worksheet, before feedback.zip. If "
            "anything was uploaded since you downloaded the worksheet, Moodle skips those rows, so "
            "download it again and give it to 'grade'"
        ),
        join_advice=_BY_ID,
        feedback_file=named_by(moodle_feedback_name),
        feedback_menu=(
            "the assignment's Submissions > Upload multiple feedback files in a zip, only after "
            "the grading worksheet. It needs 'Feedback files' turned on"
        ),
        feedback_needs_download=False,
        zero_advice="Moodle may skip a grade of 0. After the upload, type in any that it lacks",
    ),
    Platform(
        BLACKBOARD,
        read_names=blackboard_claims,
        read_table=read_blackboard_export,
        join=join_teams,
        late_by=LateBy.TIME,
        export_menu="Grade Center > Work Offline > Download, for one column with its comments",
        grades_menu="Grade Center > Work Offline > Upload",
        join_advice="Grades are joined by username. For teams, add a column 'Group' to it.",
    ),
    Platform(
        BRIGHTSPACE,
        read_names=brightspace_claims,
        read_table=read_brightspace_export,
        join=join_teams_and_names,
        late_by=LateBy.TIME,
        export_menu="Grades > Enter Grades > Export",
        grades_menu="Grades > Enter Grades > Import",
        join_advice=(
            "A download has only names, so export it with Last Name and First Name, and for teams "
            "with Group Membership. In a class of your own, name each folder by its id."
        ),
        feedback_file=named_by(brightspace_feedback_name),
        feedback_menu="the assignment's Submissions > Add Feedback Files",
        joins_by_name=True,
        own_files=("index.html",),
    ),
    Platform(
        CANVAS,
        read_names=lambda entries, download: canvas_claims(entries, download.known_ids),
        read_table=read_canvas_export,
        join=join_teams,
        late_by=LateBy.FLAG,
        export_menu="Grades > Export",
        grades_menu="Grades > Import",
        join_advice=_BY_ID,
        feedback_file=canvas_feedback,
        feedback_menu="the assignment's Re-Upload Submissions. Each upload adds a new comment",
        has_chance_names=True,
    ),
)
PLATFORMS = {platform.name: platform for platform in _ALL}
