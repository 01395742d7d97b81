"""The learning management systems. Only submission/canvas_names.py is elsewhere, for `run`.

To add one, write a file like brightspace.py and list it in `ALL`. It has two classes: an `Lms`
(interface.py) reads the names in a download, and a `Gradebook` (gradebook.py) reads the export.
"""

from pathlib import Path

from judge.classroom.lms.blackboard import Blackboard
from judge.classroom.lms.brightspace import Brightspace
from judge.classroom.lms.canvas import Canvas
from judge.classroom.lms.gradebook import Gradebook
from judge.classroom.lms.interface import Lms
from judge.classroom.lms.moodle import Moodle
from judge.classroom.sheet import Sheet, pad
from judge.errors import Refusal

# Moodle is last, as a username in another gradebook can look like one of its identifiers.
ALL = (Blackboard(), Brightspace(), Canvas(), Moodle())
NO_LMS = Lms()  # of a class whose folders the staff have named


def lms_named(name: str) -> Lms:
    return next((lms for lms in ALL if lms.name == name), NO_LMS)


def lms_of(gradebook: Gradebook) -> Lms:
    return next(lms for lms in ALL if isinstance(gradebook, lms.gradebook))


def read_gradebook(path: Path, assignment_name: str, column: str | None) -> Gradebook:
    """Read any LMS's export. `column` is the title or id of an assignment in it."""
    sheet = Sheet.read(path)
    filled = [cells for _, cells in sheet.filled_rows()]
    # Somebody may have typed a title above the header.
    for place, header in enumerate(filled[:10]):
        body = [pad(cells, len(header)) for cells in filled[place + 1 :]]
        for lms in ALL:
            if lms.gradebook.fits(header, body):
                return lms.gradebook(sheet, header, body, assignment_name, column)
    forms = "; ".join(f"{lms.name} has {lms.gradebook.looks_like}" for lms in ALL)
    raise Refusal(f"{path} is not a gradebook that the judge knows. {forms}.")
