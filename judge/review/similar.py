"""Prepares the similar pairs for the page: their list, and two submissions side by side."""

import hashlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup

from judge.classroom.file_names import EVIDENCE
from judge.classroom.open_class import OpenClass
from judge.classroom.people import Student
from judge.classroom.similar_pairs import Pair, Side
from judge.classroom.stored_class import SOURCES
from judge.review.files import coloured_lines
from judge.review.people import Person, hide_student
from judge.similarity.code import read_text

Line = tuple[int, int]  # a file's number, and a line in it


@dataclass(frozen=True)
class Author:
    """Whose one side of a pair is. Those from an earlier year have no `person`."""

    side: Side
    person: Person | None
    is_hidden: bool

    @property
    def name(self) -> str:
        if self.person:
            return self.person.name
        if self.is_hidden:
            return f"Student {_code(self.side.label)[:6]}"
        return self._student.label

    def hide(self, text: str) -> str:
        if self.person:
            return self.person.hide(text)
        if self.is_hidden:
            return hide_student(text, self._student, self.side.name)
        return text

    @property
    def _student(self) -> Student:
        return Student(self.side.name, self.side.id, late=False, entries=())


@dataclass(frozen=True)
class ShownPair:
    pair: Pair
    first: Author
    second: Author

    @property
    def code(self) -> str:
        """What stands for the pair in addresses. It outlasts a regrade."""
        return _code(self.first.side.label, self.second.side.label)

    def is_in(self, section: str) -> bool:
        people = [each.person for each in (self.first, self.second) if each.person]
        return not section or any(person.member.section == section for person in people)


@dataclass(frozen=True)
class MarkedFile:
    number: int
    name: str
    lines: list[Markup]
    matches: dict[int, Line] = field(default_factory=dict)  # by line: its like on the other side


def shown_pairs(opened: OpenClass, people: list[Person], is_hidden: bool) -> list[ShownPair]:
    by_folder = {each.member.sources.parent.name: each for each in people if each.member.sources}
    authors = [Author(side, by_folder.get(side.folder), is_hidden) for side in opened.similar.sides]
    pairs = []
    for pair in opened.similar.pairs:
        first, second = authors[pair.first], authors[pair.second]
        # Otherwise the order would tell whose hidden name comes first in the alphabet.
        if second.person and second.name.casefold() < first.name.casefold():
            first, second = second, first
        pairs.append(ShownPair(pair, first, second))
    return pairs


def marked_files(out: Path, author: Author, other: Author) -> list[MarkedFile]:
    """Return the author's files, those with the most lines like the other's first."""

    def hide(text: str) -> str:
        return author.hide(other.hide(text))  # either one's name may be in both

    matches = _matching_lines(author.side, other.side)
    files = []
    for number, name in enumerate(author.side.files):
        path = out / EVIDENCE / author.side.folder / SOURCES / name
        if path.is_file():
            lines = coloured_lines(path, hide(read_text(path)))
            files.append(MarkedFile(number, hide(name), lines, matches[number]))
    return sorted(files, key=lambda file: -len(file.matches))


def _matching_lines(side: Side, other: Side) -> dict[int, dict[int, Line]]:
    """Map each file and line to the other's line with which it shares the most fingerprints."""
    theirs = {fingerprint: (file, line) for fingerprint, file, line, _ in other.places}
    votes: dict[Line, Counter[Line]] = defaultdict(Counter)
    for fingerprint, file, line, last_line in side.places:
        if fingerprint in theirs:
            for each in range(line, last_line + 1):
                votes[file, each][theirs[fingerprint]] += 1
    matches: dict[int, dict[int, Line]] = defaultdict(dict)
    for (file, line), counts in votes.items():
        matches[file][line] = counts.most_common(1)[0][0]
    return matches


def _code(*labels: str) -> str:
    return hashlib.sha256(ascii(sorted(labels)).encode()).hexdigest()[:12]
