"""Finds the student that the staff mean by a name or an id, and never guesses."""

import re
from collections.abc import Sequence
from contextlib import suppress

from judge.classroom.student import Student
from judge.errors import Refusal
from judge.text import listing, suggestion

EXACT_PREFIX = "#"  # keeps a spreadsheet from taking an id for a number


class StudentFinder:
    """`others` are in the gradebook but handed nothing in. They can be named by id."""

    def __init__(self, students: Sequence[Student], others: Sequence[Student]) -> None:
        self._exact: dict[str, list[Student]] = {}
        self._zero_padded: dict[str, list[Student]] = {}  # by what a spreadsheet makes of the id
        self._teams: dict[str, list[Student]] = {}
        for student in students:
            self._add(student, {student.id, student.name, student.label})
            if student.team:
                self._teams.setdefault(student.team.casefold(), []).append(student)
        taken = set(self._exact)
        for student in students:
            self._add(student, {id for id in student.other_ids if id.casefold() not in taken})
        for student in others:
            if student.id.casefold() not in self._exact:
                self._add(student, {student.id, student.label})

    def team(self, text: str) -> list[Student]:
        """Return the members of the team that a cell names, unless it could name anything else."""
        members = self._teams.get(text.casefold(), [])
        if text.casefold() in self._exact or len({each.entries for each in members}) > 1:
            return []
        return members

    def find(self, text: str) -> Student:
        """Return the one student that a cell names. Raises ValueError if there is any doubt."""
        key = text.casefold()
        found = [*self._exact.get(key, []), *self._zero_padded.get(key, [])]
        if not found and key.startswith((EXACT_PREFIX, "'")):
            found = self._exact.get(key[1:], [])
        found = list(dict.fromkeys(found))
        if not found:
            hint = "" if key.isdigit() else suggestion(text, self._exact)
            raise ValueError(f"no student has the name or id '{text}'. {hint}".strip())
        if len(found) > 1 and key not in self._zero_padded:
            found = [each for each in found if text in (each.name, each.id)] or found  # Kim, kim
        if len(found) == 1:
            return found[0]
        if key in self._zero_padded:
            ids = listing(EXACT_PREFIX + (student.id or student.name) for student in found)
            raise ValueError(
                f"a spreadsheet may have dropped zeros from '{text}'. Write one of: {ids}"
            )
        raise ValueError(f"several students are named '{text}'. Give the id.")

    def name_for(self, student: Student) -> str:
        """Return a text that names this student alone, and that a spreadsheet leaves as it is."""
        for text in filter(None, [student.id, student.name, student.label]):
            if re.match(r"[0=+@-]|\d{12}", text):
                text = EXACT_PREFIX + text
            for attempt in (text, EXACT_PREFIX + text):
                with suppress(ValueError):
                    if self.find(attempt) == student:
                        return attempt
        raise Refusal(f"No name or id tells {student.label} from the others")

    def _add(self, student: Student, keys: set[str]) -> None:
        for key in filter(None, keys):
            self._exact.setdefault(key.casefold(), []).append(student)
            if key.isdecimal() and key.startswith("0"):
                self._zero_padded.setdefault(key.lstrip("0") or "0", []).append(student)
