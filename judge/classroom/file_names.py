"""The names in a results folder."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence

from judge.classroom.student import Student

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
FEEDBACK = "feedback"
EVIDENCE = "evidence"
REPLACED = "replaced"

# In evidence/.
CLASS_FILE = "class.json"  # who is in the class, and what they were judged by
EXPORT_FILE = "export.csv"  # the gradebook as it was given
PAIRS_FILE = "similar.json"  # the pairs with similar work
EARLIER_FOLDER = "earlier.work"  # earlier years' code in such a pair; no student's folder has a dot
NEXT_DECISIONS = "next-decisions.yaml"  # until it has replaced decisions.yaml

# In each student's folder there.
EVIDENCE_FILE = "evidence.json"
SOURCES = "sources"  # their files as they handed them in
STARTER_FILE = "starter.json"  # which of those are untouched starter files, if any are


def file_stems(students: Sequence[Student]) -> list[str]:
    """Return a name for each student. It is safe on any file system, and unique in any case."""
    people = [(student.name, student.id) for student in students]
    plain = [re.sub(r"[^\w-]+", "_", f"{name[:50]} {id}").strip("_-") for name, id in people]
    counts = Counter(stem.casefold() for stem in plain)
    stems = []
    for stem, person in zip(plain, people, strict=True):
        if not stem or counts[stem.casefold()] > 1:
            stem += "_" + hashlib.sha256(ascii(person).encode()).hexdigest()[:8]
        stems.append(stem)
    return stems


def feedback_paths(students: Sequence[Student]) -> list[str]:
    return [f"{FEEDBACK}/{stem}.txt" for stem in file_stems(students)]
