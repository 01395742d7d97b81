"""One submission -> Report."""

import os
import traceback
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from judge.checks.classes.verdicts import check_classes
from judge.checks.files.check import check_files
from judge.checks.output.explain.findings import explain, interleave
from judge.checks.output.rivals import Judged, check_cases
from judge.checks.output.thorough import GROUP as THOROUGH
from judge.checks.play import check_compile, check_play
from judge.checks.session import Progress, Session, open_session
from judge.checks.style.check import check_style
from judge.errors import AssignmentError, EmptySubmission, JudgeError, SubmissionError
from judge.marking.score import mark, part_score, status_of, total
from judge.model import (
    Assignment,
    Finding,
    Kind,
    Options,
    Part,
    PartReport,
    Report,
    Result,
    Submission,
    Verdict,
)
from judge.programs.choosing.chooser import BY_ELIMINATION
from judge.programs.discover import Form
from judge.text import listing

_CHECKS: dict[Kind, Callable[[Session, Part], list[Result]]] = {
    Kind.CLASSES: check_classes,
    Kind.COMPILE: check_compile,
    Kind.FILES: check_files,
    Kind.STYLE: check_style,
}


def grade(
    work: Path | Submission,
    assignment: Assignment,
    options: Options,
    progress: Progress = lambda *_: None,
) -> Report:
    """Raises SubmissionError if there is nothing to open. Our own faults give "not graded"."""
    try:
        with open_session(work, assignment, options, progress) as session:
            return _judge(session)
    except (SubmissionError, AssignmentError):
        raise
    except Exception as error:
        name = os.path.basename(os.path.abspath(work)) if isinstance(work, Path) else work.name
        return unjudged(name, assignment, options, Verdict.JUDGE_ERROR, describe_fault(error))


def unjudged(
    name: str, assignment: Assignment, options: Options, verdict: Verdict, message: str
) -> Report:
    """The report on a submission of which nothing could be run."""
    parts = []
    for part in assignment.parts:
        checks = [(c.group, c.name, c.hidden) for c in part.cases] or [
            (part.name, part.name, False)
        ]
        results = [Result(part.name, g, n, verdict, message, hidden=h) for g, n, h in checks]
        parts.append(_part_report(part, results))
    return _report(name, assignment, options, parts, (), [])


def unopened(name: str, assignment: Assignment, options: Options, error: SubmissionError) -> Report:
    if isinstance(error, EmptySubmission):
        return unjudged(name, assignment, options, Verdict.MISSING, "The submission holds no work.")
    message = f"The submission can't be opened. {error}"
    return unjudged(name, assignment, options, Verdict.REVIEW, message)


def describe_fault(error: BaseException) -> str:
    if isinstance(error, JudgeError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
    return f"The judge failed: {type(error).__name__}: {error} ({place})"


def _judge(session: Session) -> Report:
    parts = session.assignment.parts
    judged = [check_cases(session, part) for part in parts if part.kind is Kind.CASES]
    if judged and session.submission.lone_file and not session.options.all_parts:
        roles = _answered_roles(session, judged)
        judged = [each for each in judged if each.part.role in roles]
        session = replace(session, choices={role: session.choices[role] for role in roles})
    results, findings = check_play(session)
    results |= {each.part.name: [o.result for o in each.outcomes] for each in judged}
    results |= {p.name: _CHECKS[p.kind](session, p) for p in parts if p.kind in _CHECKS}
    notes = [*session.submission.unread, *_notes(session, results)]
    for each in judged if session.options.explain else []:
        try:
            findings[each.part.name] = explain(session, each)
        except Exception as error:  # a finding never changes a verdict, not even by failing
            notes.append(f"Part {each.part.name} could not be explained. {describe_fault(error)}")
    for part in parts:
        if part.kind in _CHECKS:
            findings[part.name] = _plain_findings(results[part.name])

    reports: list[PartReport] = []
    for part in (part for part in parts if part.name in results):
        report = _part_report(part, results[part.name])
        role = part.role or session.assignment.roles[0].name
        if part.role or (not judged and not reports and len(session.choices) == 1):
            choice = session.choices[role]
            programs = tuple(session.builder.build(choice.candidates))
            report = replace(report, programs=programs, chosen_by=choice.reason, role=role)
        reports.append(report)
    in_turn = interleave([findings.get(part.name, []) for part in parts])
    return _report(
        session.submission.name, session.assignment, session.options, reports, in_turn, notes
    )


def _answered_roles(session: Session, judged: list[Judged]) -> list[str]:
    """Those that a lone file answers. If the samples did not tell, the cases may."""
    tried = [role for role, choice in session.choices.items() if choice.candidates]
    guessed = all(session.choices[role].reason == BY_ELIMINATION for role in tried)
    scoring = {j.part.role for j in judged for o in j.outcomes if o.result.verdict is Verdict.PASS}
    return [role for role in tried if guessed and role in scoring] or tried or list(session.choices)


def _notes(session: Session, results: dict[str, list[Result]]) -> Iterator[str]:
    for part in session.assignment.parts:
        if part.name not in results:
            yield f"Part {part.name} was not judged, as this one file does not answer it"
    verdicts = {result.verdict for each in results.values() for result in each}
    if session.submission.lone_file and verdicts == {Verdict.COMPILE_ERROR}:
        yield "Only this file was used. If it needs others, judge their folder"
    used = [candidate for choice in session.choices.values() for candidate in choice.candidates]
    unused = [
        str(c.file) for c in session.builder.candidates if c.form is Form.SOURCE and c not in used
    ]
    unused = unused if len(session.choices) == len(session.assignment.roles) else []
    if unused:
        yield f"Not judged: {listing(unused)}"
    in_doubt = any(choice.doubt or choice.candidates[1:] for choice in session.choices.values())
    if (unused or in_doubt) and not session.options.for_class:
        yield "To choose a program, use --program PART=FILE"
    if session.options.thorough and all(
        r.group != THOROUGH for each in results.values() for r in each
    ):
        yield "--thorough has added nothing, as no part that ran has a generator"


def _plain_findings(results: list[Result]) -> list[Finding]:
    first: dict[str, Result] = {}
    for result in results:
        if result.verdict in (Verdict.WRONG_ANSWER, Verdict.CRASH, Verdict.TIME_LIMIT):
            first.setdefault(result.message, result)
    return [Finding(result.part, result.message, result.name) for result in first.values()]


def _part_report(part: Part, results: list[Result]) -> PartReport:
    return PartReport(part.name, tuple(results), *part_score(part.points, results))


def _report(
    name: str,
    assignment: Assignment,
    options: Options,
    parts: list[PartReport],
    findings: tuple[Finding, ...],
    notes: list[str],
) -> Report:
    results = [result for part in parts for result in part.results]
    marks = [found for criterion in assignment.rubric if (found := mark(criterion, results))]
    status = status_of(results)
    scores = [*(each.score for each in parts), *(each.score for each in marks)]
    return Report(
        submission=name,
        assignment=assignment.name,
        status=status,
        score=None if status == "not_graded" else total(scores),
        max_score=round(sum(p.max_score for p in parts) + sum(m.max_score for m in marks), 2),
        parts=tuple(parts),
        findings=findings,
        contained=options.contained,
        notes=(*assignment.notes, *notes),
        rubric=tuple(marks),
    )
