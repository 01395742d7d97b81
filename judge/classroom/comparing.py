"""Compares the stored work of a class, and keeps the similar pairs with its evidence.

Students' code is read in processes of their own. So a file that stalls the lexer costs only that
student's comparison, and the memory of the engine and the index is soon given back.
"""

import shutil
import signal
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import pygments

from judge import similarity
from judge.checks.session import Progress
from judge.classroom.class_marker import ClassMarker
from judge.classroom.earlier_work import EarlierClass
from judge.classroom.own_work import given_files, one_for_each_submission
from judge.classroom.people import Student
from judge.classroom.similar_pairs import EARLIER_FOLDER, PAIRS_FILE, Pair, Side, SimilarPairs
from judge.classroom.stored_class import EVIDENCE_FILE, SOURCES, read_evidence
from judge.classroom.workers import each_result
from judge.errors import JudgeError, Refusal, describe_fault
from judge.judging.fingerprint import digest
from judge.model import Options
from judge.similarity.choice import worth_a_look
from judge.similarity.code import CodeFile, files_in, read_code, within_limit
from judge.similarity.engine import Fingerprints, Statement, fingerprints_of, statements_of
from judge.similarity.index import Index
from judge.similarity.wrong_answers import WrongAnswer, shared_wrong_answers, wrong_answers_in
from judge.storage.cache import Cache
from judge.storage.files import file_digest, temporary_folder
from judge.storage.jsonfile import from_json, to_json
from judge.text import listing

MOST_CPU_SECONDS = 15  # to read one submission
SUBMISSIONS_FOR_A_PROCESS = 20  # fewer don't repay the loading of the engine


@dataclass(frozen=True)
class _Work:
    """One submission. A team's is one, under the name of its first member."""

    student: Student
    folder: Path  # laid out as a student's in evidence/
    earlier: str = ""  # the name of its class, if that is not this one


@dataclass(frozen=True)
class _Read:
    files: list[str]
    fingerprints: Fingerprints
    wrong_answers: list[WrongAnswer]


def compare_class(
    marker: ClassMarker,
    evidence_folder: Path,
    earlier: Sequence[EarlierClass],
    options: Options,
    progress: Progress,
) -> None:
    """Write the pairs into the evidence. A fault here only leaves a note."""
    try:
        with temporary_folder() as scratch:
            works = _works(list(marker.folders.items()))
            for number, each in enumerate(earlier):
                folders = each.student_folders(scratch / str(number), options)
                works += _works(folders, _name_of(each, earlier))
            stored = _Comparison(marker, works, options).stored_pairs(progress)
            if earlier:
                _keep_earlier_sources(from_json(stored, SimilarPairs), works, evidence_folder)
    except Exception as error:
        note = f"The work could not be compared for similarity. {describe_fault(error)}"
        stored = to_json(SimilarPairs(notes=[note], is_compared=False))
    (evidence_folder / PAIRS_FILE).write_bytes(stored)


def _works(folders: list[tuple[Student, Path]], earlier: str = "") -> list[_Work]:
    works = []
    for student, folder in one_for_each_submission(folders):
        works.append(_Work(student, folder, earlier))
    return works


def _name_of(one: EarlierClass, everyone: Sequence[EarlierClass]) -> str:
    """Return the end of its path, as much as tells it from the others."""
    paths = {each.path for each in everyone}
    for length in range(1, len(one.path.parts)):
        if len({path.parts[-length:] for path in paths}) == len(paths):
            return "/".join(one.path.parts[-length:])
    return str(one.path)


def _stored_name(work: _Work, number: int) -> str:
    if work.earlier:
        return f"{EARLIER_FOLDER}/{number}"
    return work.folder.name


def _keep_earlier_sources(similar: SimilarPairs, works: list[_Work], evidence: Path) -> None:
    """Copy the earlier code that is in a pair, so that the page can show it."""
    folders = {_stored_name(work, number): work.folder for number, work in enumerate(works)}
    for side in similar.sides:
        if not side.earlier:
            continue
        for name in side.files:
            copy = evidence / side.folder / SOURCES / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folders[side.folder] / SOURCES / name, copy)


class _Comparison:
    def __init__(self, marker: ClassMarker, works: list[_Work], options: Options) -> None:
        self._works = works
        self._class_size = sum(not work.earlier for work in works)
        self._jobs = min(options.jobs, 1 + len(works) // SUBMISSIONS_FOR_A_PROCESS)
        self._cache = Cache(options.cache, "similarity")
        self._given = read_code(given_files(marker.assignment, [work.folder for work in works]))
        own_files = [Path(__file__), *sorted(Path(similarity.__file__).parent.glob("*.py"))]
        self._version = digest(pygments.__version__, [file_digest(file) for file in own_files])

    def stored_pairs(self, progress: Progress) -> bytes:
        """Return the JSON of the pairs, from the cache if nothing has changed."""
        key = digest(self._version, self._given, [_summed_up(work) for work in self._works])
        stored = self._cache.get(key)
        if stored:
            return stored
        if len(self._works) < 2:
            return to_json(SimilarPairs())
        read = self._read_everyone(progress)
        with closing(each_result(lambda _: to_json(self._pairs(read)), 1, 1)) as answers:
            _, stored = next(answers)
        if stored is None:
            raise JudgeError("The process that compares was ended")
        if None not in read:
            self._cache.put(key, stored)
        self._cache.drop_old_entries()
        return stored

    def _read_everyone(self, progress: Progress) -> list[_Read | None]:
        """Read each submission, and last the given code. None stands for one that failed."""
        count = len(self._works) + 1
        by_number = {}
        with closing(each_result(self._read_one, count, self._jobs)) as answers:
            for number, read in answers:
                by_number[number] = read
                progress("Comparing", min(len(by_number), len(self._works)), len(self._works))
        return [by_number[number] for number in range(count)]

    def _read_one(self, number: int) -> _Read | None:
        signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)  # which ends this process
        if number == len(self._works):
            return _Read([], self._fingerprints(within_limit(self._given)), [])
        folder = self._works[number].folder
        given = {file.text for file in self._given}
        try:
            files = read_code(files_in(folder / SOURCES))
            files = within_limit([file for file in files if file.text not in given])
            fingerprints = self._fingerprints(files)
        except (OSError, RecursionError):
            return None
        return _Read([file.name for file in files], fingerprints, _wrong_answers(folder))

    def _fingerprints(self, files: list[CodeFile]) -> Fingerprints:
        key = digest(self._version, files)
        stored = self._cache.get(key)
        if stored:
            return fingerprints_of(from_json(stored, list[list[Statement]]))
        statements = [statements_of(file) for file in files]
        self._cache.put(key, to_json(statements))
        return fingerprints_of(statements)

    def _pairs(self, everything: list[_Read | None]) -> SimilarPairs:
        if everything[-1] is None:
            raise JudgeError("The provided and starter code could not be read")
        *read, given = [each or _Read([], Fingerprints(), []) for each in everything]
        fingerprints = [each.fingerprints for each in read]
        index = Index(fingerprints, self._class_size, set(given.fingerprints.hashes))
        answers = shared_wrong_answers([each.wrong_answers for each in read], self._class_size)

        places: dict[int, int] = {}  # of each submission among the sides
        pairs = []
        for match in worth_a_look(index, answers, self._class_size):
            first = places.setdefault(match.first, len(places))
            second = places.setdefault(match.second, len(places))
            pairs.append(
                Pair(first, second, match.share, match.has_similar_code, match.wrong_answers)
            )
        short_ids: dict[int, int] = {}
        sides = [self._side(number, read[number], index, short_ids) for number in places]

        similar = SimilarPairs(sides, pairs)
        unread = [
            work.student.label
            for work, each in zip(self._works, everything, strict=False)
            if not each
        ]
        if unread:
            note = f"The code of {listing(unread)} could not be read for similarity."
            return replace(similar, notes=[note])
        return similar

    def _side(self, number: int, read: _Read, index: Index, short_ids: dict[int, int]) -> Side:
        work, found = self._works[number], read.fingerprints
        places = []
        for value, file, line, last_line in zip(
            found.hashes, found.files, found.lines, found.last_lines, strict=True
        ):
            if index.counts(value):
                places.append((short_ids.setdefault(value, len(short_ids)), file, line, last_line))
        name, id = work.student.name, work.student.id
        return Side(_stored_name(work, number), name, id, work.earlier, read.files, places)


def _summed_up(work: _Work) -> str:
    """Return a hash of all that the comparison takes from a submission."""
    evidence = work.folder / EVIDENCE_FILE
    return digest(
        work.student.label,
        work.earlier or work.folder.name,
        [(name, file_digest(path)) for name, path in files_in(work.folder / SOURCES)],
        evidence.is_file() and file_digest(evidence),
    )


def _wrong_answers(folder: Path) -> list[WrongAnswer]:
    try:
        return wrong_answers_in(read_evidence(folder))
    except Refusal:  # an earlier year's download was not judged
        return []
