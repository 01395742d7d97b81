"""Finds the files in a student's repository that are still as the teacher gave them out.

Equal files prove nothing: two students may solve a short exercise alike. So a finding is sure only
if it rests on the template itself or on the history. One that is not sure never costs a mark.
"""

import os
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from judge.classroom import class_zip
from judge.classroom.clones import Clone, Files, Survey, read_files
from judge.classroom.git_history import Commit, History, blob_ids, has_history
from judge.classroom.people import Student
from judge.classroom.roster import Roster
from judge.model import Judgement, Submission, Verdict
from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder
from judge.submission.spare import looks_spare, words

UNCHANGED = "Nothing was changed from the starter code"
FEWEST_ALIKE = 3  # students, before what they have in common counts without a history
_SIGNS_OF_REPOSITORY = (".git", ".github", ".gitignore", "README.md")
_TEMPLATE_WORDS = {"skeleton", "starter", "template"}


@dataclass(frozen=True)
class _Starter:
    """What was given out."""

    contents: frozenset[tuple[str, str]] = frozenset()  # each file's name, and its content's id
    is_sure: bool = False

    def has(self, file: PurePosixPath, ids: frozenset[str]) -> bool:
        """Say whether a file is one of these. It may have been moved to another folder."""
        return any((file.name, id) in self.contents for id in ids)


def with_starter(
    work: Submission, roster: Roster, student: Student, contained: bool
) -> Submission | Judgement:
    """Return the work with its starter files marked, or a judgement if it surely has no others."""
    entry = _own_folder(student)
    if not entry or not _is_repository(roster.path, entry):
        return work
    # The members of a team have one folder, which must count once.
    entries = tuple(dict.fromkeys(filter(None, map(_own_folder, roster.students))))
    with temporary_folder() as folder, Sandbox(folder / "runs", 1, contained) as sandbox:
        history = History(roster.path / entry, sandbox)
        starter = _open_class(roster.path, entries).starter_of(entry, history, sandbox)
        if not starter.contents:
            return work
        untouched = set()
        names = {name for name, _ in starter.contents}
        for file in work.files:
            if file.name in names and starter.has(file, blob_ids((work.root / file).read_bytes())):
                untouched.add(file)
        if not starter.is_sure or work.unread or len(untouched) < len(work.files):
            return replace(work, starter=frozenset(untouched), is_starter_sure=starter.is_sure)
        elsewhere = history.commits_elsewhere() if has_history(roster.path / entry) else []
    if all(commit.is_by_classroom for commit in elsewhere):
        return Verdict.MISSING, f"{UNCHANGED}."
    return Verdict.REVIEW, f"{UNCHANGED} in what is checked out, but another branch has commits."


def _own_folder(student: Student) -> str:
    """Return the student's entry in the class if their work is one folder, or else ""."""
    if [name for _, name in student.entries] == [""]:
        return student.entries[0][0]
    return ""


def _is_repository(path: Path, entry: str) -> bool:
    if path.is_dir():
        return any((path / entry / name).exists() for name in _SIGNS_OF_REPOSITORY)
    _, by_entry = class_zip.open_indexed(path, os.getpid())
    places = [entry + name for name in _SIGNS_OF_REPOSITORY]
    return any(place in by_entry or f"{place}/" in by_entry for place in places)


class _Class:
    """Weighs what the folders of one class show about its starter code."""

    def __init__(self, path: Path, entries: tuple[str, ...]) -> None:
        self._path = path
        self._entries = entries
        self._survey = Survey()
        self._with_history = 0
        self._template = _Starter()
        self._common = _Starter()
        self._builders: dict[tuple[str, _Starter], int] = {}

    def starter_of(self, entry: str, history: History, sandbox: Sandbox) -> _Starter:
        """Return what one student was given, by the best evidence that there is."""
        if not self._survey.clones:
            self._read_everyone(sandbox)
        from_history = self._from_history(self._survey.clones[entry], history)
        if from_history.is_sure:
            return from_history
        if self._template.contents:
            return self._template
        return _Starter(from_history.contents | self._common.contents)

    def _read_everyone(self, sandbox: Sandbox) -> None:
        survey = Survey()
        for entry in self._entries:
            survey.add(self._path, entry, sandbox)
        clones = list(survey.clones.values())
        self._with_history = sum(bool(clone.commits) for clone in clones)
        self._common = _Starter(_contents(_common_code(clones)))
        template = _find_template(self._entries)
        if template:
            files = read_files(self._path, template, only_code=False)
            self._template = _Starter(_contents(files), is_sure=True)
        self._survey = survey

    def _from_history(self, clone: Clone, history: History) -> _Starter:
        """Follow a history from its first commit, for as long as the commits are the teacher's."""
        given: dict[str, _Starter] = {}
        latest: dict[str, _Starter] = {}  # without those that a later one has replaced
        first = None
        for commit in clone.commits:
            if not all(parent in given for parent in commit.parents):
                continue
            first = first or commit
            if commit.parents and not (
                commit.is_by_classroom or self._is_widespread(commit, first)
            ):
                continue
            files = history.files(commit)
            starter = _Starter(frozenset((PurePosixPath(path).name, files[path]) for path in files))
            if commit.parents:
                is_sure = all(given[parent].is_sure for parent in commit.parents)
                is_given = commit.is_by_classroom or self._count_builders(commit.id, starter) > 0
            else:
                is_given, is_sure = self._weigh_first_commit(commit, starter)
            if is_given:
                given[commit.id] = latest[commit.id] = replace(starter, is_sure=is_sure)
                for parent in commit.parents:
                    latest.pop(parent, None)
        sure = [each for each in latest.values() if each.is_sure]
        contents = [each.contents for each in sure or latest.values()]
        return _Starter(frozenset().union(*contents), bool(sure))

    def _weigh_first_commit(self, commit: Commit, starter: _Starter) -> tuple[bool, bool]:
        """Say whether a first commit was likely given out, and whether it surely was.

        It may be a student's finished work. The sign that it is not is that others start from it,
        and write code of their own.
        """
        if commit.is_by_classroom:
            return True, True
        clones = len(self._survey.by_commit[commit.id])
        if clones > 1 and 2 * clones > self._with_history:
            is_built_on = self._count_builders(commit.id, starter) > 0
            return is_built_on, is_built_on
        # A repository that is made from a template has the same files in a commit of its own.
        alike = len(self._survey.by_first_tree[commit.tree])
        builders = self._count_builders(commit.tree, starter)
        is_sure = builders > 1 and 2 * builders >= alike and 2 * alike > self._with_history
        return builders > 0 and (alike > 1 or len(self._entries) == 1), is_sure

    def _is_widespread(self, commit: Commit, first: Commit) -> bool:
        """Say whether too many have a later commit for it to be a team's, or a copied one."""
        holders = len(self._survey.by_commit[commit.id])
        everyone = len(self._survey.by_commit[first.id])
        if commit.author == first.author:
            return holders > 1 and 3 * holders > 2 * everyone
        return holders == everyone >= FEWEST_ALIKE

    def _count_builders(self, id: str, starter: _Starter) -> int:
        """Count those who have this commit or first tree, and also code that is not in it."""
        if (id, starter) not in self._builders:
            count = 0
            for clone in self._survey.by_commit.get(id) or self._survey.by_first_tree[id]:
                count += not all(starter.has(file, ids) for file, ids in clone.code.items())
            self._builders[id, starter] = count
        return self._builders[id, starter]


@lru_cache(maxsize=1)
def _open_class(path: Path, entries: tuple[str, ...]) -> _Class:
    """Keep what one process has read of a class for its next student."""
    return _Class(path, entries)


def _contents(files: Files) -> frozenset[tuple[str, str]]:
    contents: set[tuple[str, str]] = set()
    for file, ids in files.items():
        contents.update((file.name, id) for id in ids)
    return frozenset(contents)


def _find_template(entries: tuple[str, ...]) -> str | None:
    """Return the folder that is named like hw1-template, beside hw1-alice and hw1-bob."""
    names = {entry: set(words(PurePosixPath(entry).name)) for entry in entries}
    named = [entry for entry in entries if names[entry] & _TEMPLATE_WORDS]
    others = [names[entry] for entry in entries if entry not in named]
    if len(named) != 1 or not others:
        return None
    if names[named[0]] - set.intersection(*others) <= {*_TEMPLATE_WORDS, "code", "repo"}:
        return named[0]
    return None


def _common_code(clones: list[Clone]) -> Files:
    """Find the code that most of the class has, beside rarer code that may be their solutions."""
    holders: Counter[tuple[PurePosixPath, frozenset[str]]] = Counter()
    for clone in clones:
        holders.update(clone.code.items())
    beside_rarer: Counter[tuple[PurePosixPath, frozenset[str]]] = Counter()
    for clone in clones:
        current = [item for item in clone.code.items() if not looks_spare(item[0].parts)]
        rarest = min((holders[item] for item in current), default=len(clones))
        beside_rarer.update(item for item in clone.code.items() if holders[item] > rarest)
    common = {}
    for (file, ids), count in holders.items():
        is_common = count >= FEWEST_ALIKE and 2 * count > len(clones)
        if is_common and 2 * beside_rarer[file, ids] > count:
            common[file] = ids
    return common
