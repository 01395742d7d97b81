"""The names in a results folder."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence

RESULTS = "results.json"
GRADES = "grades.csv"
PAGE = "index.html"
UPLOAD = "gradebook.csv"
OUTDATED_UPLOAD = "gradebook-outdated.csv"
FEEDBACK_ZIP = "feedback.zip"
SIMILAR = "similar.csv"
WHOLE_CLASS_FILES = (RESULTS, GRADES, PAGE, UPLOAD, OUTDATED_UPLOAD, FEEDBACK_ZIP, SIMILAR)

MARKS = "marks.csv"
DECISIONS = "decisions.yaml"
NEXT_DECISIONS = "next-decisions.yaml"  # in evidence/, until it has replaced the other
FEEDBACK = "feedback"
EVIDENCE = "evidence"
REPLACED = "replaced"


def file_stems(people: Sequence[tuple[str, str]]) -> list[str]:
    """Return a name for each name and id. It is safe on any file system, and unique in any case."""
    plain = [re.sub(r"[^\w-]+", "_", f"{name[:50]} {id}").strip("_-") for name, id in people]
    counts = Counter(stem.casefold() for stem in plain)
    stems = []
    for stem, person in zip(plain, people, strict=True):
        if not stem or counts[stem.casefold()] > 1:
            stem += "_" + hashlib.sha256(ascii(person).encode()).hexdigest()[:8]
        stems.append(stem)
    return stems


def feedback_paths(people: Sequence[tuple[str, str]]) -> list[str]:
    return [f"{FEEDBACK}/{stem}.txt" for stem in file_stems(people)]
