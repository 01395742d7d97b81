"""One student's share of the work on a class. It is plain data, so any process may do it."""

from dataclasses import dataclass, field, replace

from judge.errors import JudgeError, Refusal, SubmissionError, describe_fault
from judge.judging.classmates import RightPrograms, with_classmates_lines
from judge.judging.judge import judge, judge_unopened, unjudged
from judge.model import Assignment, Evidence, Judgement, Options, Submission, Verdict


@dataclass(frozen=True)
class JobSettings:
    """What all the jobs of one pass over a class are judged by."""

    assignment: Assignment  # with all that `prepare` adds
    options: Options
    right: RightPrograms = field(default_factory=dict)  # known only in the second pass


@dataclass(frozen=True)
class Job:
    submission: Submission
    programs: dict[str, str]  # the staff's choice of files, by role
    evidence: Evidence | None = None  # of the first pass; then the job is to add lines to it


@dataclass(frozen=True)
class JobResult:
    evidence: Evidence
    is_complete: bool = True  # False if a fault cut the job short
    bad_choice: str = ""  # why the staff's choice of programs could not be followed


def do_job(job: Job, settings: JobSettings) -> JobResult:
    """Judge the work, or add lines to its evidence. One student's faults are never raised."""
    assignment = settings.assignment
    options = replace(settings.options, programs=job.programs)
    try:
        if job.evidence is None:
            return JobResult(judge(job.submission, assignment, options))
        return JobResult(
            with_classmates_lines(job.submission, job.evidence, assignment, options, settings.right)
        )
    except Exception as error:
        if job.evidence:  # a line is only a help, so no fault in looking for one may cost a result
            return JobResult(job.evidence, is_complete=False)
        judgement, bad_choice = judgement_for(error), ""
        if job.programs and isinstance(error, Refusal) and not isinstance(error, JudgeError):
            bad_choice = str(error)
            message = f"The staff's choice of programs does not fit this work. {error}"
            judgement = Verdict.REVIEW, message
        evidence = unjudged(job.submission.name, assignment, judgement, options.contained)
        return JobResult(evidence, is_complete=False, bad_choice=bad_choice)


def judgement_for(error: Exception) -> Judgement:
    """Return what it means for a student that this was raised on their work."""
    if isinstance(error, SubmissionError):
        return judge_unopened(error)
    return Verdict.JUDGE_ERROR, describe_fault(error)
