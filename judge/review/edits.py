"""Hands the page's edits to the opened class, and remembers them so that they can be undone."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from judge.classroom.open_class import OpenClass
from judge.errors import Refusal
from judge.review.people import code_of, number_of


@dataclass(frozen=True)
class Edit:
    """New values for some fields of one entry, with the values that the person saw there."""

    kind: Literal["mistake", "case", "late", "extension", "mark"]
    fields: dict[str, str]
    seen: dict[str, str]
    name: str = ""  # of the mistake, the case or the part
    student: str = ""  # their code

    def reversed(self) -> "Edit":
        return replace(self, fields=self.seen, seen=self.fields)


@dataclass(frozen=True)
class Change:
    """All that one press of a button did."""

    what: str  # such as "the late policy"; it names no student
    edits: list[Edit]
    student: str = ""  # the code of the one whom it is about


class History:
    def __init__(self) -> None:
        self._changes: dict[int, Change] = {}
        self._count = 0

    def latest(self) -> tuple[int, Change] | None:
        """Return the change that is next to be undone, with its number."""
        return next(reversed(self._changes.items()), None)

    def add(self, change: Change) -> None:
        self._count += 1
        self._changes[self._count] = change

    def take(self, number: int) -> Change:
        """Remove a change. It goes even if undoing it fails, or it would block the earlier ones."""
        if number not in self._changes:
            raise Refusal("That was already undone.")
        return self._changes.pop(number)


def apply_all(opened: OpenClass, edits: list[Edit]) -> None:
    """Make the edits. If one is refused, take back those before it."""
    done: list[Edit] = []
    try:
        for edit in edits:
            _apply(opened, edit)
            done.append(edit)
    except Refusal:
        for edit in reversed(done):
            with suppress(Refusal):
                _apply(opened, edit.reversed())
        raise


def _apply(opened: OpenClass, edit: Edit) -> None:
    if edit.kind == "mistake":
        opened.set_mistake(edit.name, edit.fields, edit.seen)
    elif edit.kind == "case":
        opened.set_dropped(edit.name, bool(edit.fields["dropped"]), edit.fields["comment"])
    elif edit.kind == "late":
        opened.set_late(edit.fields, edit.seen)
    elif edit.kind == "extension":
        number = number_of(opened, edit.student)
        opened.set_extension(number, edit.fields["extension"], edit.seen["extension"])
    else:
        opened.set_mark(number_of(opened, edit.student), edit.name, edit.fields, edit.seen)


MarkEntries = dict[tuple[str, str], dict[str, str]]  # fields, by a student's code and a part


def mark_entries(opened: OpenClass) -> MarkEntries:
    entries = {}
    for member in opened.members:
        for mark in opened.staff_marks(member.number):
            fields = opened.mark_fields(member.number, mark.part)
            entries[code_of(member.student), mark.part] = fields
    return entries


def edits_between(before: MarkEntries, after: MarkEntries) -> list[Edit]:
    """Describe what a merge did as edits, so that it can be undone like any other."""
    edits = []
    for (student, part), fields in after.items():
        old = before.get((student, part), {})
        new = {name: text for name, text in fields.items() if text != old.get(name, "")}
        if new:
            edits.append(
                Edit("mark", new, {name: old.get(name, "") for name in new}, part, student)
            )
    return edits
