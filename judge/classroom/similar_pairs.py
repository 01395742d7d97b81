"""The similar pairs as a results folder keeps them, and as similar.csv gives them."""

import csv
import io
from dataclasses import dataclass, field
from pathlib import Path

from judge.classroom.file_names import SIMILAR
from judge.reports.class_as_text import safe_cell
from judge.similarity.wrong_answers import WrongAnswer
from judge.storage.jsonfile import from_json
from judge.text import plural

PAIRS_FILE = "similar.json"  # in evidence/
EARLIER_FOLDER = "earlier.work"  # in evidence/. No student's folder has a dot in its name.
COLUMNS = ("first", "second", "share", "why")


@dataclass(frozen=True)
class Side:
    """A submission that is in a pair."""

    folder: str  # in evidence/
    name: str
    id: str
    earlier: str  # the name of the earlier class that it is from, or empty
    files: list[str]  # those that were compared
    # Each is a fingerprint that counts, its file's number, and its first and last line.
    places: list[tuple[int, int, int, int]]

    @property
    def label(self) -> str:
        """What similar.csv calls it."""
        if self.earlier:
            return f"{self.earlier}/{self.id or self.name}"
        return self.id or self.name


@dataclass(frozen=True)
class Pair:
    first: int  # a place in `sides`
    second: int
    share: float
    has_similar_code: bool
    wrong_answers: list[WrongAnswer]

    @property
    def why(self) -> str:
        reasons = []
        if self.has_similar_code:
            reasons.append("similar code")
        if self.wrong_answers:
            reasons.append(f"the same {plural(len(self.wrong_answers), 'rare wrong answer')}")
        return ", and ".join(reasons)


@dataclass(frozen=True)
class SimilarPairs:
    sides: list[Side] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on what could not be compared
    is_compared: bool = True


def read_pairs(evidence_folder: Path) -> SimilarPairs:
    """Return the stored pairs. The folders of earlier releases have none."""
    try:
        return from_json((evidence_folder / PAIRS_FILE).read_bytes(), SimilarPairs)
    except (OSError, ValueError):
        return SimilarPairs(is_compared=False)


def write_similar(draft: Path, evidence_folder: Path, notes: list[str]) -> list[str]:
    """Write similar.csv into the draft, and add what staff should know. Return what was written."""
    similar = read_pairs(evidence_folder)
    notes += similar.notes
    if not similar.is_compared:
        return []
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for pair in similar.pairs:
        first, second = similar.sides[pair.first], similar.sides[pair.second]
        writer.writerow(map(safe_cell, [first.label, second.label, pair.share, pair.why]))
    (draft / SIMILAR).write_bytes(text.getvalue().encode())
    if similar.pairs:
        notes.append(f"{SIMILAR} lists {plural(len(similar.pairs), 'pair')} with similar work.")
    else:
        notes.append(f"{SIMILAR} lists no pairs with similar work.")
    return [SIMILAR]
