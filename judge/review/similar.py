"""Prepares the similar pairs for the page: their list, and two submissions side by side."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from judge.classroom.file_names import EVIDENCE, SOURCES
from judge.classroom.results.similar_pairs import Side
from judge.classroom.student import Student
from judge.review.files import coloured_lines
from judge.review.people import Author, Person
from judge.review.state import Visit
from judge.similarity.choice import SimilarPair
from judge.similarity.code import read_text
from judge.storage.cache import key_of

FileLine = tuple[int, int]  # a file's number, and a line in it


@dataclass(frozen=True)
class MarkedFile:
    number: int
    name: str
    lines: list[Markup]
    matches: dict[int, FileLine]  # by line: its like on the other side


@dataclass(frozen=True)
class ShownPair:
    pair: SimilarPair
    sides: list[Side]
    authors: list[Author]

    @property
    def code(self) -> str:
        """What stands for the pair in addresses. It outlasts a regrade."""
        return key_of(sorted(side.label for side in self.sides))[:12]

    def hide(self, text: str) -> str:
        return self.authors[0].hide(self.authors[1].hide(text))  # either name may be in both

    def files(self, out: Path, which: int) -> list[MarkedFile]:
        """Return one side's files, those with the most lines like the other's first."""
        side = self.sides[which]
        matches = _matching_lines(side, self.sides[1 - which])
        files = []
        for number, name in enumerate(side.files):
            path = out / EVIDENCE / side.folder / SOURCES / name
            if path.is_file():
                lines = coloured_lines(path, self.hide(read_text(path)))
                files.append(MarkedFile(number, self.hide(name), lines, matches[number]))
        return sorted(files, key=lambda file: -len(file.matches))


def shown_pairs(visit: Visit) -> list[ShownPair]:
    """Return the pairs that have somebody of the chosen section."""
    similar, people = visit.opened.similar, {each.student.label: each for each in visit.people}

    def author_of(side: Side) -> Author:
        student = Student(side.name, side.id)
        stranger = Author(student, student.label, visit.hides_names)
        return stranger if side.earlier else people.get(student.label, stranger)

    pairs = []
    for pair in similar.pairs:
        sides = [similar.sides[pair.first], similar.sides[pair.second]]
        # Otherwise the order would tell whose hidden name comes first in the alphabet.
        sides.sort(key=lambda side: (bool(side.earlier), author_of(side).name.casefold()))
        authors = list(map(author_of, sides))
        sections = [each.member.section for each in authors if isinstance(each, Person)]
        if visit.section in ("", *sections):
            pairs.append(ShownPair(pair, sides, authors))
    return pairs


def _matching_lines(side: Side, other: Side) -> dict[int, dict[int, FileLine]]:
    """Map each file and line to the other's line with which it shares the most fingerprints."""
    theirs = {fingerprint: (file, line) for fingerprint, file, line, _ in other.places}
    votes: dict[FileLine, Counter[FileLine]] = defaultdict(Counter)
    for fingerprint, file, line, last_line in side.places:
        for each in range(line, last_line + 1) if fingerprint in theirs else ():
            votes[file, each][theirs[fingerprint]] += 1
    matches: dict[int, dict[int, FileLine]] = defaultdict(dict)
    for (file, line), counts in votes.items():
        matches[file][line] = counts.most_common(1)[0][0]
    return matches
