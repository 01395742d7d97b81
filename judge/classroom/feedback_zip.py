"""Packs the students' feedback into the zip that their LMS hands out."""

import io
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from judge.classroom.feedback_file import Feedback, FeedbackFile
from judge.classroom.file_names import FEEDBACK, FEEDBACK_ZIP
from judge.text import listing, printable

_NAMES_LISTED = 1000
_BY_HAND = f"Send them their file from {FEEDBACK}/"
_NO_FILE = f"{FEEDBACK_ZIP} can't reach these, as the download has no number for them. {_BY_HAND}"
_DIFFERS = (
    f"Not in {FEEDBACK_ZIP}, as one file would go to all of a team whose feedback differs. "
    f"{_BY_HAND}"
)


@dataclass(frozen=True)
class Parcel:
    """Feedback, and what keeps it back."""

    feedback: Feedback
    held_because: str  # the start of a note; empty if it may go


@dataclass(frozen=True)
class FeedbackZip:
    data: bytes
    count: int  # of the students that it reaches
    notes: list[str]


def pack(
    parcels: list[Parcel], make_file: Callable[[Feedback], FeedbackFile | None]
) -> FeedbackZip:
    """Make the zip. A file that several students will see has only what holds for them all."""
    labels_by_note = defaultdict(list)
    by_name = defaultdict(list)
    for parcel in parcels:
        file = make_file(parcel.feedback)
        if file:
            by_name[file.name].append(parcel)
        else:
            labels_by_note[parcel.held_because or _NO_FILE].append(parcel.feedback.student.label)

    data = io.BytesIO()
    count = 0
    with ZipFile(data, "w") as archive:
        for sharing in by_name.values():
            feedback = _common_feedback(sharing)
            file = make_file(feedback) if feedback else None
            if file:
                # The fixed date makes the same feedback give the same zip.
                archive.writestr(ZipInfo(_storable(file.name)), file.data, ZIP_DEFLATED)
                count += len(sharing)
            for parcel in sharing:
                note = file.drawback if file else parcel.held_because or _DIFFERS
                if note:
                    labels_by_note[note].append(parcel.feedback.student.label)
    notes = []
    for note, labels in labels_by_note.items():
        notes.append(f"{note}: {listing(dict.fromkeys(labels), _NAMES_LISTED)}.")
    return FeedbackZip(data.getvalue(), count, notes)


def _common_feedback(sharing: list[Parcel]) -> Feedback | None:
    if any(parcel.held_because for parcel in sharing):
        return None
    first = sharing[0].feedback
    if len(sharing) == 1:
        return first
    # The first line has the member's own name.
    bodies = {parcel.feedback.text.partition("\n")[2] for parcel in sharing}
    if len(bodies) > 1:
        return None
    title = printable(f"{first.student.team or first.student.name} ({first.assignment})")
    return replace(first, text=f"{title}\n{bodies.pop()}")


def _storable(name: str) -> str:
    """Replace the bytes of a name that are not text. The LMS goes by its numbers."""
    return name.encode(errors="replace").decode()
