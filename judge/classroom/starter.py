"""Finds the files in a student's repository that are still as the teacher gave them out.

Equal files prove nothing: two students may solve a short exercise alike. So a finding is sure only
if it rests on the template itself or on the history. One that is not sure never costs a mark.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath

from judge.classroom.clones import Clone, Files, Survey, read_files
from judge.classroom.git_history import Commit, History, blob_ids, has_history
from judge.classroom.people import Student
from judge.classroom.roster import Roster
from judge.classroom.template_folder import is_repository
from judge.model import Judgement, Submission, Verdict
from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder
from judge.submission.spare import looks_spare, words

UNCHANGED = "Nothing was changed from the starter code"
_MAY_BE_THEIRS = (
    "The history does not show whether these files are unchanged starter code or this student's "
    "own work, so a person must look."
)
FEWEST_ALIKE = 3  # students, before what they have in common counts without a history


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
    if not entry or not is_repository(roster.path, entry):
        return work
    # The members of a team have one folder, which must count once.
    entries = tuple(dict.fromkeys(filter(None, map(_own_folder, roster.students))))
    with temporary_folder() as folder, Sandbox(folder / "runs", 1, contained) as sandbox:
        history = History(roster.path / entry, sandbox)
        whole_class = _open_class(roster.path, entries, roster.template)
        starter = whole_class.starter_of(entry, history, sandbox)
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
    if not all(commit.is_by_classroom for commit in elsewhere):
        reason = f"{UNCHANGED} in what is checked out, but another branch has commits."
        return Verdict.REVIEW, reason
    if whole_class.may_have_written_starter(entry):
        return Verdict.REVIEW, _MAY_BE_THEIRS
    return Verdict.MISSING, f"{UNCHANGED}."


def _own_folder(student: Student) -> str:
    """Return the student's entry in the class if their work is one folder, or else ""."""
    if [name for _, name in student.entries] == [""]:
        return student.entries[0][0]
    return ""


class _Class:
    """Weighs what the folders of one class show about its starter code."""

    def __init__(self, path: Path, entries: tuple[str, ...], template: str) -> None:
        self._path = path
        self._entries = (*entries, template) if template else entries
        self._template_entry = template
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

    def may_have_written_starter(self, entry: str) -> bool:
        """Say whether a folder with only starter files may be the one that the others cloned.

        Its history is then just like that of an idle student, but for the author.
        """
        clone = self._survey.clones[entry]
        if self._template.contents:
            return not all(self._template.has(file, ids) for file, ids in clone.code.items())
        if all(commit.is_by_classroom for commit in clone.commits):
            return False
        return self._is_named_for_author(entry) or not self._are_named_for_authors

    @cached_property
    def _are_named_for_authors(self) -> bool:
        """Whether most of those who have commits of their own can be known by their folders."""
        active = []
        for entry, clone in self._survey.clones.items():
            if clone.commits and not self._is_held_by_most(clone.commits[-1]):
                active.append(entry)
        return 2 * sum(map(self._is_named_for_author, active)) > len(active)

    def _is_held_by_most(self, commit: Commit) -> bool:
        holders = len(
            self._survey.by_first_tree.get(commit.tree) or self._survey.by_commit[commit.id]
        )
        return 2 * holders > self._with_history

    def _is_named_for_author(self, entry: str) -> bool:
        """Say whether a word that sets a folder's name apart is in an address in its history."""
        own_words = set(words(PurePosixPath(entry).name)) - self._words_of_every_name
        commits = self._survey.clones[entry].commits
        users = {
            each.author.partition("@")[0].lower() for each in commits if not each.is_by_classroom
        }
        return any(word in user for word in own_words for user in users)

    @cached_property
    def _words_of_every_name(self) -> set[str]:
        return set.intersection(*(set(words(PurePosixPath(each).name)) for each in self._entries))

    def _read_everyone(self, sandbox: Sandbox) -> None:
        survey = Survey()
        for entry in self._entries:
            survey.add(self._path, entry, sandbox)
        clones = list(survey.clones.values())
        self._with_history = sum(bool(clone.commits) for clone in clones)
        self._common = _Starter(_contents(_common_code(clones)))
        if self._template_entry:
            files = read_files(self._path, self._template_entry, only_code=False)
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
def _open_class(path: Path, entries: tuple[str, ...], template: str) -> _Class:
    """Keep what one process has read of a class for its next student."""
    return _Class(path, entries, template)


def _contents(files: Files) -> frozenset[tuple[str, str]]:
    contents: set[tuple[str, str]] = set()
    for file, ids in files.items():
        contents.update((file.name, id) for id in ids)
    return frozenset(contents)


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
