"""Takes a class through its two passes: judging, and then the search for lines.

A student's turn has three steps: open their work as a job, do the job, and keep its answer. Only
the second may be on a cluster. Opening needs the whole class, to tell the starter code, and it
shows whether the cache has the answer.
"""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from judge.checks.session import Progress
from judge.classroom.right_programs import right_programs
from judge.classroom.roster import Roster, Student
from judge.classroom.stage import open_work
from judge.classroom.stored_class import keep_sources, read_evidence, write_evidence
from judge.classroom.workers import each_result
from judge.errors import ClusterError, describe_fault
from judge.judging.cached import AnswerCache
from judge.judging.classmates import parts_without_lines
from judge.judging.fingerprint import cache_key
from judge.judging.jobs import Answer, Criteria, Job, do_job, judgement_for
from judge.judging.judge import unjudged
from judge.model import Assignment, Judgement, Options, Submission, Verdict
from judge.storage.files import temporary_folder

if TYPE_CHECKING:
    from judge.cluster.client import Cluster

PROCESS_DIED = "The judge's process for this submission was ended."
WORKERS_DIED = "The cluster's worker was ended each time that it had this submission."


@dataclass(frozen=True)
class Outcome:
    """What there is to say of a student's turn, besides the evidence in their folder."""

    was_cached: bool = False
    bad_choice: str = ""  # why the staff's choice of programs could not be followed


@dataclass(frozen=True)
class ClassWork:
    """Where the students' work is, and where their evidence goes."""

    roster: Roster
    programs: dict[Student, dict[str, str]]  # everyone to judge, with the files that staff chose
    folders: dict[Student, Path]


class ClassJudge:
    def __init__(
        self, work: ClassWork, assignment: Assignment, options: Options, cluster: "Cluster | None"
    ) -> None:
        self._work = work
        self._cluster = cluster
        self._processes = options.jobs
        options = replace(options, jobs=max(1, options.jobs // len(work.programs)))
        self._criteria = Criteria(assignment, options)
        self._key = cache_key(assignment, options)

    def judge_everyone(self, progress: Progress) -> list[Outcome]:
        """Write each student's evidence into their folder."""
        cache = AnswerCache(self._key, self._criteria)
        turns = _Turns(self._work, list(self._work.programs), self._criteria, cache)
        outcomes = self._take(turns, "Grading", progress)
        cache.drop_old_entries()
        return outcomes

    def add_lines(self, progress: Progress) -> None:
        """Look for the lines that are still lacking, now that it is known who passed."""
        assignment, folders = self._criteria.assignment, self._work.folders
        right = right_programs(folders.values(), assignment)
        waiting = []
        for student in self._work.programs:
            if parts_without_lines(read_evidence(folders[student]), assignment, right):
                waiting.append(student)
        criteria = replace(self._criteria, right=right)
        turns = _Turns(self._work, waiting, criteria, AnswerCache(self._key, criteria))
        try:
            self._take(turns, "Finding lines", progress)
        except ClusterError as error:  # the marks are known, and must not be lost for a hint
            assert self._cluster
            self._cluster.say(f"The search for lines was not finished. {error}")

    def _take(self, turns: "_Turns", title: str, progress: Progress) -> list[Outcome]:
        outcomes = []

        def finish(outcome: Outcome) -> None:
            outcomes.append(outcome)
            progress(title, len(outcomes), len(turns.students))

        if self._cluster:
            _take_on_cluster(turns, self._processes, finish, self._cluster, progress)
        else:
            _take_here(turns, self._processes, finish)
        return outcomes


class _Turns:
    """The first and the last step of each student's turn in one pass. Students go by number."""

    def __init__(
        self, work: ClassWork, students: list[Student], criteria: Criteria, cache: AnswerCache
    ) -> None:
        self.students = students
        self.criteria = criteria
        self._work = work
        self._cache = cache
        self._is_first_pass = not criteria.right

    def open(self, number: int, temporary: Path) -> tuple[Job, str] | Outcome:
        """Return the job with its key in the cache, or the outcome if there is nothing to run."""
        student = self.students[number]
        folder = self._work.folders[student]
        opened = open_work(self._work.roster, student, temporary, self.criteria.options.contained)
        if not isinstance(opened, Submission):
            return self._leave_unjudged(student, opened)
        job = Job(opened, self._work.programs[student])
        if self._is_first_pass:
            keep_sources(folder, opened)
        else:
            job = replace(job, evidence=read_evidence(folder))
        try:
            key = self._cache.key_of(job)
            cached = self._cache.get(key)
        except Exception as error:  # one student must not cost the others their results
            return self._leave_unjudged(student, judgement_for(error))
        if cached is None:
            return job, key
        write_evidence(folder, replace(cached, submission=opened.name))
        return Outcome(was_cached=True)

    def keep(self, number: int, key: str, answer: Answer) -> Outcome:
        self._cache.put(key, answer)
        write_evidence(self._work.folders[self.students[number]], answer.evidence)
        return Outcome(bad_choice=answer.bad_choice)

    def give_up(self, number: int, reason: str) -> Outcome:
        return self._leave_unjudged(self.students[number], (Verdict.JUDGE_ERROR, reason))

    def _leave_unjudged(self, student: Student, judgement: Judgement) -> Outcome:
        if self._is_first_pass:  # or else the student keeps the evidence that they have
            assignment, options = self.criteria.assignment, self.criteria.options
            evidence = unjudged(student.name, assignment, judgement, options.contained)
            write_evidence(self._work.folders[student], evidence)
        return Outcome()


def _take_here(turns: _Turns, processes: int, finish: Callable[[Outcome], None]) -> None:
    """Take all steps of a turn in one forked process, so that nothing is copied between them."""

    def take_turn(number: int) -> Outcome:
        with temporary_folder() as temporary:
            opened = turns.open(number, temporary)
            if isinstance(opened, Outcome):
                return opened
            job, key = opened
            return turns.keep(number, key, do_job(job, turns.criteria))

    with closing(each_result(take_turn, len(turns.students), processes)) as outcomes:
        for number, outcome in outcomes:
            finish(outcome or turns.give_up(number, PROCESS_DIED))


def _take_on_cluster(
    turns: _Turns,
    processes: int,
    finish: Callable[[Outcome], None],
    cluster: "Cluster",
    progress: Progress,
) -> None:
    """Open everyone's work in forked processes, and then send the jobs that the cache leaves."""
    from judge.cluster.packing import pack_job

    keys: dict[int, str] = {}
    outcomes = []

    def pack(number: int) -> str | Outcome:
        with temporary_folder() as temporary:
            opened = turns.open(number, temporary)
            if isinstance(opened, Outcome):
                return opened
            job, key = opened
            try:
                (outbox / str(number)).write_bytes(pack_job(job))
            except Exception as error:  # as in `open`
                return turns.give_up(number, describe_fault(error))
            return key

    def read(number: int) -> bytes:
        return (outbox / str(number)).read_bytes()

    def receive(number: int, answer: Answer | None) -> None:
        if answer is None:
            finish(turns.give_up(number, WORKERS_DIED))
        else:
            finish(turns.keep(number, keys[number], answer))

    with temporary_folder() as outbox:
        with closing(each_result(pack, len(turns.students), processes)) as results:
            for number, result in results:
                if isinstance(result, str):
                    keys[number] = result
                else:
                    outcomes.append(result or turns.give_up(number, PROCESS_DIED))
                progress("Opening the work", len(keys) + len(outcomes), len(turns.students))
        for outcome in outcomes:
            finish(outcome)
        if keys:
            cluster.do_jobs(turns.criteria, sorted(keys), read, receive)
