"""Runs a student's own tests against the reference, and then against each wrong solution.

The student's code runs beside the teacher's solutions here, and could put their source into any
message. So no message of a run is passed on.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from judge.checks.kind import Checked, with_findings
from judge.checks.session import Session
from judge.checks.unit_tests.copies import Version, versions
from judge.checks.unit_tests.files import language_of, read_test_file, uses_framework
from judge.checks.unit_tests.rivals import judge_versions, notes_on_choice
from judge.checks.unit_tests.running import Ran
from judge.checks.unit_tests.spec import StudentTestsSpec, TestFile, TestId
from judge.checks.unit_tests.student_files import find_helpers, find_test_files
from judge.checks.unit_tests.tester import Tester
from judge.checks.unit_tests.work import Outcome, teachers_work
from judge.errors import JudgeError, SubmissionError
from judge.model import Judgement, Part, Result, Verdict, WrongSolution
from judge.submission.provided import is_code
from judge.text import listing

StudentPart = Part[StudentTestsSpec]


class _Unusable(Exception):
    """The student's tests can catch nothing. Its arguments are the verdict and the reason."""


def check_student_tests(part: StudentPart, session: Session, checked: Checked) -> None:
    solutions = session.assignment.wrong
    copies = find_test_files(part.spec.patterns, session)
    found = versions(copies, session.builder.sources, session.options.programs.get(part.name, ""))

    def judge(version: Version) -> dict[int, Outcome]:
        notes = checked.notes if version == found[0] else []
        judgements: list[Judgement]
        try:
            files = _test_files(part, session, version)
            unsound = _unsound_tests(part, session, files, notes)
            judgements = [_judge(part, session, files, unsound, wrong) for wrong in solutions]
        except _Unusable as error:
            judgements = [error.args] * len(solutions)
        except (JudgeError, SubmissionError) as error:
            judgements = [(Verdict.JUDGE_ERROR, str(error))] * len(solutions)
        return {index: Outcome(*each) for index, each in enumerate(judgements)}

    outcomes = judge_versions(found, judge).values()
    results = []
    for wrong, outcome in zip(solutions, outcomes, strict=True):
        results.append(Result(part.name, part.name, wrong.name, outcome.verdict, outcome.message))
    checked.results += results
    checked.findings += with_findings(results).findings
    checked.notes += notes_on_choice(found, outcomes, session.options.for_class)


def _test_files(part: StudentPart, session: Session, version: Version) -> list[TestFile]:
    submission = session.submission
    flags = session.assignment.build.flags.get("C++", ())
    assert session.assignment.reference
    with teachers_work(session.assignment.reference, part, session) as reference:
        helpers = find_helpers(list(version.files.values()), session, reference.sources)
    files = []
    for file in [*version.files.values(), *helpers]:
        name = str(file.relative_to(session.builder.sources.common_folder))
        try:
            read = read_test_file(name, submission.root / file, flags)
        except SyntaxError as error:
            message = f"{file}:{error.lineno}: SyntaxError: {error.msg}"
            raise _Unusable(Verdict.COMPILE_ERROR, message) from None
        except (ValueError, RecursionError, MemoryError):
            raise _Unusable(Verdict.REVIEW, f"{file} can't be read as tests.") from None
        files.append(replace(read, is_run=read.is_run and file not in helpers))
    if not any(file.is_run for file in files):
        is_elsewhere = any(map(partial(_may_hold_tests, session), submission.written_files))
        verdict = Verdict.REVIEW if submission.unread or files or is_elsewhere else Verdict.MISSING
        patterns = " or ".join(part.spec.patterns)
        held = listing(map(str, submission.written_files))
        raise _Unusable(
            verdict, f"No tests were found in {patterns}. The submission holds: {held}."
        )
    return files


def _may_hold_tests(session: Session, file: PurePosixPath) -> bool:
    return is_code(file) and uses_framework(session.builder.sources.text(file).encode())


def _unsound_tests(
    part: StudentPart, session: Session, files: list[TestFile], notes: list[str]
) -> set[TestId]:
    """Return the tests and files that the reference does not pass. Raise if it passes none."""
    assert session.assignment.reference
    ran = _run(part, session, files, session.assignment.reference)
    unsound = {test for test, each in ran.outcomes.items() if each.verdict is not Verdict.PASS}
    # The student's code can make up names as it runs, so only the declared ones are shown.
    names = []
    for file in files:
        if TestId(file.group) in unsound and file.is_run:
            names.append(f"all of {file.name}")
        failing = {test.name for test in unsound if test.group == file.group}
        names += [declared.name for declared in file.tests if declared.name in failing]
    if len(unsound) < len(ran.outcomes):
        if names:
            notes.append(
                f"These tests fail on a right solution, so catch nothing: {listing(names)}"
            )
        return unsound
    verdicts = {outcome.verdict for outcome in ran.outcomes.values()}
    if verdicts == {Verdict.COMPILE_ERROR}:
        raise _Unusable(Verdict.COMPILE_ERROR, "Your tests do not compile with a right solution.")
    if any(verdict.is_undecided for verdict in verdicts):
        raise _Unusable(Verdict.REVIEW, "The tests may need something that this machine lacks.")
    raise _Unusable(Verdict.WRONG_ANSWER, "None of your tests passes on a right solution.")


def _judge(
    part: StudentPart,
    session: Session,
    files: list[TestFile],
    unsound: set[TestId],
    wrong: WrongSolution,
) -> Judgement:
    ran = _run(part, session, files, wrong.path, wrong.edits, frozenset(unsound))
    verdicts = set()
    for test, outcome in ran.outcomes.items():
        if unsound.isdisjoint(test.wider):
            verdicts.add(outcome.verdict)
    if any(verdict.is_fault for verdict in verdicts):
        return Verdict.PASS, ""
    if not verdicts <= {Verdict.PASS, Verdict.SKIPPED}:
        return Verdict.REVIEW, "The tests run with a right solution, but not with this wrong one."
    return Verdict.WRONG_ANSWER, f"None of your tests catches this mistake: {wrong.sentence}"


def _run(
    part: StudentPart,
    session: Session,
    files: list[TestFile],
    solution: Path,
    edits: tuple[tuple[str, str, str], ...] = (),
    left_out: frozenset[TestId] = frozenset(),
) -> Ran:
    language = next(language_of(file.name) for file in files if file.is_run)
    files = [file for file in files if language_of(file.name) in (language, "")]
    with teachers_work(solution, part, session, edits) as work:
        return Tester(work, language, files).run(files, left_out)
