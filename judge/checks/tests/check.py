"""Runs a part's tests against a submission, and gives a result for each test on the list."""

import hashlib
from dataclasses import replace
from pathlib import Path

from judge.checks.kind import Checked
from judge.checks.session import Session
from judge.checks.tests.files import is_hidden, running_only, without_hidden
from judge.checks.tests.running import Ran
from judge.checks.tests.spec import TestId, TestsSpec
from judge.checks.tests.tester import Tester
from judge.checks.tests.work import RUNNERS, Outcome, students_work, teachers_work
from judge.errors import JudgeError, SubmissionError
from judge.model import Finding, Judgement, Part, Result, Verdict
from judge.storage.cache import Cache
from judge.storage.files import file_digest
from judge.storage.jsonfile import from_json, to_json
from judge.text import key_from, plural

_NOT_FOUND = "The framework did not find this test, so a person must look."
_lists: dict[str, list[TestId]] = {}  # for a class that is graded without a cache


def check_part(part: Part[TestsSpec], session: Session, checked: Checked) -> None:
    try:
        tests = _list_of_tests(part, session)
        ran = _run(part.spec, tests, session)
    except JudgeError as error:
        checked.results += unjudged_results(part, (Verdict.JUDGE_ERROR, str(error)))
        return
    judged = []
    for test in tests:
        outcome = _outcome_of(test, ran)
        if outcome.verdict is Verdict.SKIPPED:
            outcome = _as_skipped(outcome, session)
        judged.append((_result(part, test, outcome), outcome))
    checked.results += [result for result, _ in judged]
    checked.findings += _findings(judged)
    listed = set(tests)
    unlisted = {test for test in ran.found if listed.isdisjoint(test.wider)}
    if unlisted and not session.assignment.reference:
        checked.notes.append(
            f"Part {part.name} leaves out {plural(len(unlisted), 'test')} that its files do not "
            "plainly declare or that they skip. With a 'reference', all that it runs count"
        )


def unjudged_results(part: Part[TestsSpec], judgement: Judgement) -> list[Result]:
    tests = list(part.spec.weights) or [TestId(part.name, part.name)]
    return [_result(part, test, Outcome(*judgement)) for test in tests]


def _list_of_tests(part: Part[TestsSpec], session: Session) -> list[TestId]:
    """List the tests that the reference runs, or else those that the files declare."""
    assignment = session.assignment
    if assignment.reference is None:
        return list(part.spec.weights)
    spec = part.spec
    facts = (
        [(file.name, file.digest) for file in spec.files],
        [(file.name, file.digest) for file in part.provided],
        [file_digest(file) for file in sorted(RUNNERS.iterdir()) if file.is_file()],
        (spec.reference_digest, assignment.build, assignment.limits),
    )
    key = hashlib.sha256(repr(facts).encode()).hexdigest()
    cache = Cache(session.options.cache, "test-lists")
    stored = cache.get(key)
    if stored:
        return from_json(stored, list[TestId])
    if key not in _lists:
        _lists[key] = _run_by_reference(assignment.reference, part, session)
        cache.put(key, to_json(_lists[key]))
    return _lists[key]


def _run_by_reference(path: Path, part: Part[TestsSpec], session: Session) -> list[TestId]:
    spec = part.spec
    try:
        with teachers_work(path, part, session) as work:
            ran = Tester(work, spec.language, [file.name for file in spec.files]).run(spec.files)
    except SubmissionError as error:
        raise JudgeError(f"The reference can't be opened. {error}") from None
    for test, outcome in ran.outcomes.items():
        if not test.name and outcome.verdict is not Verdict.SKIPPED:
            # The reason may quote the reference or a hidden test, so only the staff get it.
            reason = "See: ccc-judge audit"
            if session.options.own_program:
                reason = outcome.message
            raise JudgeError(f"The reference can't run the tests of {test.group}. {reason}")
    tests = []
    for test in dict.fromkeys(ran.found):
        if _outcome_of(test, ran).verdict is not Verdict.SKIPPED:
            tests.append(test)
    if not tests:
        raise JudgeError(f"The reference runs no test of Part {part.name}.")
    return tests


def _run(spec: TestsSpec, tests: list[TestId], session: Session) -> Ran:
    """Run the visible tests where there is nothing of the hidden ones, and only then those."""
    hidden = {test for test in tests if is_hidden(spec, test)}
    visible = set(tests) - hidden
    ran = Ran()
    with students_work(session) as work:
        tester = Tester(work, spec.language, [file.name for file in spec.files])
        for wanted, files in ((visible, without_hidden(spec)), (hidden, list(spec.files))):
            if not wanted:
                continue
            groups = {test.group for test in wanted}
            part = tester.run(running_only(files, groups), left_out=set(tests) - wanted)
            ran.found += part.found
            for test in wanted:
                ran.outcomes[test] = _outcome_of(test, part)
    return ran


def _outcome_of(test: TestId, ran: Ran) -> Outcome:
    """Return a test's outcome. One that stands for several variants passes if they all do."""
    if test in ran.outcomes:
        return ran.outcomes[test]
    if TestId(test.group) in ran.outcomes:
        return ran.outcomes[TestId(test.group)]
    variants = [each for each in ran.found if test in each.wider and each in ran.outcomes]
    if not variants:
        return Outcome(Verdict.REVIEW, _NOT_FOUND)
    not_passed = [each for each in variants if ran.outcomes[each].verdict is not Verdict.PASS]
    if not not_passed:
        return Outcome(Verdict.PASS)
    first = min(not_passed, key=lambda each: not ran.outcomes[each].verdict.is_fault)
    outcome = ran.outcomes[first]
    return replace(outcome, message=f"[{first.variant}] {outcome.message}")


def _as_skipped(outcome: Outcome, session: Session) -> Outcome:
    """Judge a test that was skipped. A student's code can bring that about, so it never passes."""
    message = f"The test was skipped. {outcome.message}".strip()
    if session.assignment.reference:
        return Outcome(Verdict.WRONG_ANSWER, message)
    return Outcome(Verdict.REVIEW, message)


def _result(part: Part[TestsSpec], test: TestId, outcome: Outcome) -> Result:
    weight = part.spec.weights.get(TestId(test.group, test.name), 1)
    hidden = is_hidden(part.spec, test)
    message = outcome.message
    if hidden and outcome.verdict is Verdict.MISSING:  # students see the reason for this verdict
        message = outcome.public or "The tests need a file that was not found."
    return Result(part.name, test.group, test.label, outcome.verdict, message, weight, hidden)


def _findings(judged: list[tuple[Result, Outcome]]) -> list[Finding]:
    """Make a finding of each distinct fault. Hidden tests give only what is public."""
    findings: dict[str, Finding] = {}
    for result, outcome in sorted(judged, key=lambda pair: pair[0].hidden):
        message = outcome.public if result.hidden else outcome.message
        is_own_fault = result.verdict.is_fault or result.verdict is Verdict.COMPILE_ERROR
        if not message or not is_own_fault:
            continue
        if message not in findings:
            findings[message] = _finding(result, outcome, message)
        earlier = findings[message]
        findings[message] = replace(earlier, checks=(*earlier.checks, result.check))
    return list(findings.values())


def _finding(result: Result, outcome: Outcome, message: str) -> Finding:
    locations = (outcome.location,) if outcome.location else ()
    sentence, *details = message.split("\n")
    rows = tuple(("", line) for line in details)
    finding = Finding(result.part, sentence, "", context=rows, locations=locations)
    if outcome.public:  # it is about the student's files, and not about one test
        return replace(finding, key=key_from(outcome.public))
    if result.verdict is Verdict.COMPILE_ERROR:
        return replace(finding, key=key_from(f"{result.group} does not compile"))
    sentence = f"The test '{result.name}' fails: {sentence}"
    return replace(finding, message=sentence, case=result.name, key=str(result.check))
