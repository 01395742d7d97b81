"""Blackboard. Each attempt has a receipt, TITLE_USERNAME_attempt_TIME.txt, and files like it."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from pathlib import PurePosixPath

from judge.classroom.lms.comment_cell import CommentColumn
from judge.classroom.lms.gradebook import Gradebook, GradeColumn, heading
from judge.classroom.lms.interface import Claim, Claims, LateBy, Listing, Lms
from judge.classroom.lms.joining import GradeRow
from judge.errors import Refusal
from judge.text import listing, shared_start

_NAME = re.compile(
    r"(?s)(?P<attempt>(?P<stem>.+?)_attempt_(?P<day>\d{4}-\d\d-\d\d)-(?P<clock>\d\d-\d\d-\d\d))"
    r"(?P<rest>[_.].+)"
)
_RECEIPT = ".txt"
_LABELLED = re.compile(r"\s*([^:\uff1a]+?)\s*[:\uff1a]\s*(.*)")
_PERSON = re.compile(r"[\s,;]*(.+?)\s*\(([^()\s]+)\)\s*(?=[,;]|$)")
_MEMBERS_LABEL = re.compile(r"\b(member|membre|miembro|membro)|mitglied|\b(groeps|team)?leden")
_TEAM_LABELS = ("group", "group name", "team")
_TYPED_LABELS = ("submission field", "comments")
_LONGEST_FILE_NAME = 200  # in bytes

# As in 'Lab 3 [Total Pts: 100 Score] |409586'.
_GRADE_HEADING = re.compile(
    r"(?s)(?P<title>.*)\[[^\[\]:]*:\s*(?P<before>[^\[\]\d]*)(?P<points>\d[\d.,]*)"
    r"\s*(?P<display>[^\[\]]*)\]\s*\|\s*(?P<id>\d+)\s*"
)
_USERNAME_HEADINGS = (
    *("username", "user name", "nombre de usuario", "nom d'utilisateur", "benutzername"),
    *("gebruikersnaam", "nome do usuário", "nome de usuário", "nome utente", "用户名"),
)
_OTHER_DISPLAYS = ("percent", "porcent", "pourcent", "prozent", "letter", "text", "complete")
_COMMENT_HEADINGS = ("grading notes", "marking notes", "notes format", "feedback format")
_FEEDBACK_HEADINGS = ("feedback to learner", "feedback to user", "feedback to student")


class BlackboardGradebook(Gradebook):
    looks_like = "a column like 'Lab [Total Pts: 10 Score] |123'"
    student_headings = ("last name", "first name", *_USERNAME_HEADINGS, "student id")
    join_advice = "Grades are joined by username. For teams, add a column 'Group' to it."

    @staticmethod
    def fits(header: list[str], body: list[list[str]]) -> bool:
        return any(map(_GRADE_HEADING.fullmatch, header))

    def grade_columns(self) -> dict[int, GradeColumn]:
        if not self.columns_under(*_USERNAME_HEADINGS):
            raise Refusal(f"{self.path} has no column 'Username', which Blackboard needs")
        return {
            column: GradeColumn(f"{found['title']} ({found['id']})", found["points"])
            for column, found in enumerate(map(_GRADE_HEADING.fullmatch, self.header))
            if found and not found["before"]  # a total's points are 'up to' some number
        }

    def choose_column(self, assignment_name: str, wanted: str | None) -> int:
        column = super().choose_column(assignment_name, wanted)
        display = _GRADE_HEADING.sub(r"\g<display>", self.header[column])
        if heading(display).startswith(_OTHER_DISPLAYS):
            raise Refusal(
                f"'{self.header[column]}' in {self.path} does not hold points. In Blackboard, set "
                "that column's primary display to Score, and download it again."
            )
        return column

    def read_row(self, cells: list[str]) -> GradeRow | None:
        id, grade = self.cell(cells, *_USERNAME_HEADINGS), heading(cells[self.column])
        if not id:
            return None
        return GradeRow(
            name=f"{self.cell(cells, 'first name')} {self.cell(cells, 'last name')}".strip() or id,
            id=id,
            cells=cells,
            other_ids=(self.cell(cells, "student id"),),
            closed="Exempt, and left so" if grade == "exempt" else "",
            is_test_student=id.endswith("_previewuser"),
            awaits_grade=grade.startswith(("needs grading", "needs marking", "in progress")),
        )

    def comment_column(self) -> CommentColumn | None:
        places = {self.headings[column]: column for column in self._comment_columns()}
        for title in _FEEDBACK_HEADINGS:
            if title in places:
                return CommentColumn(places[title], places.get("feedback format"), "<br>")
        return None

    def upload(self, filled: list[list[str]]) -> list[list[str]]:
        student_columns = sorted(self.columns_under(*self.student_headings))
        return self.narrowed(filled, [*student_columns, self.column, *self._comment_columns()])

    def _comment_columns(self) -> list[int]:
        """List the grade's columns of comments. Among several grades, they are those after it."""
        titles = {*_COMMENT_HEADINGS, *_FEEDBACK_HEADINGS}
        columns = [column for column, title in enumerate(self.headings) if title in titles]
        if len(self.choices) == 1:
            return columns
        return list(takewhile(columns.__contains__, range(self.column + 1, len(self.headings))))


@dataclass
class _Receipt:
    name: str = ""  # on its first line
    username: str = ""
    team: str = ""
    people: dict[str, str] = field(default_factory=dict)  # names, by username
    originals: dict[str, str] = field(default_factory=dict)  # by the file's name in the download


class Blackboard(Lms):
    name = "Blackboard"
    gradebook = BlackboardGradebook
    late_by = LateBy.TIME
    export_menu = "Grade Center > Work Offline > Download, for one column with its comments"
    grades_menu = "Grade Center > Work Offline > Upload"

    def read_names(self, listing: Listing) -> Claims:
        names = {}
        receipts: dict[str, _Receipt] = defaultdict(_Receipt)  # by attempt
        signed = {}  # by stem, a receipt that says where the username starts in it
        for entry in listing.entries:
            if found := _NAME.fullmatch(PurePosixPath(entry).name):
                names[entry] = found
            if found and found["rest"] == _RECEIPT:
                receipt = _read_receipt(listing.read_text(entry), listing.known_ids)
                receipts[found["attempt"]] = receipt
                if receipt.username and found["stem"].endswith(f"_{receipt.username}"):
                    signed[found["stem"]] = receipt
        usernames = _usernames({each["stem"] for each in names.values()}, signed, listing.known_ids)

        claims = {}
        for entry, found in names.items():
            receipt, username = receipts[found["attempt"]], usernames[found["stem"]]
            name = signed.get(found["stem"], receipt).name or username
            members: tuple[tuple[str, str], ...] = ()
            if len(receipt.people) > 1 or (receipt.people and receipt.team):
                members = tuple(sorted((person, id) for id, person in receipt.people.items()))
                sender = receipt.people.get(username)
                name, username = receipt.team or (f"{sender}'s team" if sender else username), ""
            file = None if found["rest"] == _RECEIPT else _file_name(found, receipt)
            time = f"{found['day']} {found['clock'].replace('-', ':')}"
            claims[entry] = Claim(name, username, file, False, found["attempt"], time, members)
        return claims


def _file_name(found: re.Match[str], receipt: _Receipt) -> str:
    """Return the name that the student gave a file. Blackboard changes those with odd letters."""
    original = re.split(r"[/\\]", receipt.originals.get(found.string, ""))[-1]
    is_usable = original.isprintable() and len(original.encode()) <= _LONGEST_FILE_NAME
    if is_usable and original.strip("."):
        return original
    return "upload" + found["rest"] if found["rest"].startswith(".") else found["rest"][1:]


def _usernames(
    stems: set[str], signed: dict[str, _Receipt], known_ids: Collection[str]
) -> dict[str, str]:
    """Take the title off each TITLE_USERNAME. Both may hold underscores."""
    usernames = {stem: receipt.username for stem, receipt in signed.items()}
    titles = {stem.removesuffix(username) for stem, username in usernames.items()}
    title = min(titles, default="") or _shared_title(stems, known_ids)
    for stem in stems - signed.keys():
        has_title = title and stem.startswith(title)
        usernames[stem] = stem.removeprefix(title) if has_title else stem.rpartition("_")[2]
    counts = Counter(usernames.values())
    if doubled := sorted(stem for stem in stems if counts[usernames[stem]] > 1):
        raise Refusal(
            f"The class holds Blackboard's files for several assignments: {listing(doubled)}. "
            "Give each download a folder of its own."
        )
    return usernames


def _shared_title(stems: set[str], known_ids: Collection[str]) -> str:
    """Return the shared start that leaves the most known usernames, or else the longest."""
    first = min(stems, default="")
    shared = first[: shared_start(first, max(stems, default=""))]
    known = {id.casefold() for id in known_ids}

    def fit(title: str) -> tuple[int, int]:
        return sum(stem.removeprefix(title).casefold() in known for stem in stems), len(title)

    titles = [shared[: underscore.end()] for underscore in re.finditer("_", shared)]
    return max(titles, key=fit, default="")


def _read_receipt(text: str, known_ids: Collection[str]) -> _Receipt:
    """Read a receipt by its layout, as its words are in the course's language."""
    lines = [line for line in text.split("\n") if line.strip()]
    # The line with a file's name in the download follows the line with its original name.
    values = [found[2].strip() if found else "" for found in map(_LABELLED.fullmatch, lines)]
    receipt = _Receipt(originals={stored: original for original, stored in pairwise(values)})
    fields = _head_fields(lines)
    for label, value in fields:
        if label in _TEAM_LABELS:
            receipt.team = value
        elif label == fields[0][0] or _MEMBERS_LABEL.search(label):
            receipt.people |= {username: name for name, username in _PERSON.findall(value)}
    if fields and fields[0][0] not in _TEAM_LABELS:
        person = _PERSON.fullmatch(fields[0][1])
        receipt.name, receipt.username = person.groups() if person else (fields[0][1], "")
        listed = [value for label, value in fields[1:] if _MEMBERS_LABEL.search(label)]
        is_person = receipt.username in known_ids or f"({receipt.username})" in " ".join(listed)
        if listed and not is_person:
            receipt.team = receipt.team or receipt.name
            receipt.people.pop(receipt.username, None)
    return receipt


def _head_fields(lines: list[str]) -> list[tuple[str, str]]:
    """Return the labels and values above what the student typed, which could name anyone."""
    fields: list[tuple[str, str]] = []
    for line in lines:
        if labelled := _LABELLED.fullmatch(line):
            label, value = labelled[1].casefold(), labelled[2].strip()
            if label in _TYPED_LABELS or not (value or _MEMBERS_LABEL.search(label)):
                break
            fields.append((label, value))
        elif fields and _MEMBERS_LABEL.search(fields[-1][0]):
            fields.append((fields[-1][0], line.strip()))
        else:
            break
    return fields
