"""The similar pairs as a results folder keeps them, and as similar.csv gives them."""

import csv
import io
from dataclasses import dataclass, field
from pathlib import Path

from judge.classroom.file_names import PAIRS_FILE
from judge.reports.class_as_text import safe_cell
from judge.similarity.choice import SimilarPair
from judge.storage.jsonfile import from_json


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
        return "/".join(filter(None, [self.earlier, self.id or self.name]))


@dataclass(frozen=True)
class SimilarPairs:
    sides: list[Side] = field(default_factory=list)
    pairs: list[SimilarPair] = field(default_factory=list)  # by their places in `sides`
    notes: list[str] = field(default_factory=list)  # on what could not be compared
    is_compared: bool = True

    def as_csv(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["first", "second", "share", "why"])
        for pair in self.pairs:
            first, second = self.sides[pair.first], self.sides[pair.second]
            writer.writerow(map(safe_cell, [first.label, second.label, pair.share, pair.why]))
        return text.getvalue()


def read_pairs(evidence_folder: Path) -> SimilarPairs:
    """Return the stored pairs. The folders of earlier releases have none."""
    try:
        return from_json((evidence_folder / PAIRS_FILE).read_bytes(), SimilarPairs)
    except (OSError, ValueError):
        return SimilarPairs(is_compared=False)
