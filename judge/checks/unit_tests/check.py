"""Runs a part's tests against a submission, and gives a result for each test on the list."""

from dataclasses import replace
from pathlib import PurePosixPath

from judge.checks.kind import Checked
from judge.checks.session import Session
from judge.checks.unit_tests.copies import Version
from judge.checks.unit_tests.files import (
    is_hidden,
    is_secret,
    may_be_solution,
    running_only,
    without_secrets,
)
from judge.checks.unit_tests.findings import details, findings_of
from judge.checks.unit_tests.listing import Listed, list_tests
from judge.checks.unit_tests.rivals import judge_versions, notes_on_choice
from judge.checks.unit_tests.running import Ran
from judge.checks.unit_tests.spec import TestId, TestsSpec
from judge.checks.unit_tests.tester import Tester
from judge.checks.unit_tests.work import Outcome, Work, students_work
from judge.errors import JudgeError
from judge.model import Judgement, Location, Part, Result, Verdict
from judge.text import listing, plural

_GUARD = "An import skips the code that you put under `if __name__ == '__main__':`"


def check_part(part: Part[TestsSpec], session: Session, checked: Checked) -> None:
    try:
        listed = list_tests(part, session)
        with students_work(session) as work:
            outcomes = _judge_work(part, work, [each.test for each in listed])
    except JudgeError as error:
        checked.results += unjudged_results(part, (Verdict.JUDGE_ERROR, str(error)))
        return
    judged = []
    for each in listed:
        outcome = _beside_reference(outcomes[each.test], each, session)
        outcome = _as_shown(outcome, part.spec, each.test)
        judged.append((_result(part, each.test, outcome), outcome))
    checked.results += [result for result, _ in judged]
    checked.findings += findings_of(judged)
    checked.notes += [note for note in dict.fromkeys(work.notes) if note not in checked.notes]


def unjudged_results(part: Part[TestsSpec], judgement: Judgement) -> list[Result]:
    tests = list(part.spec.weights) or [TestId(part.name, part.name)]
    return [_result(part, test, Outcome(*judgement)) for test in tests]


def _judge_work(part: Part[TestsSpec], work: Work, tests: list[TestId]) -> dict[TestId, Outcome]:
    spec, options = part.spec, work.session.options
    tester = Tester(work, spec.language, spec.files, options.programs.get(part.name, ""))
    doubt = _doubt_whose_code(spec, work, tester.versions[0])
    if doubt:
        return dict.fromkeys(tests, Outcome(Verdict.REVIEW, doubt, public=doubt))

    def judge(version: Version) -> dict[TestId, Outcome]:
        earlier_notes = len(work.notes)
        ran = _run(spec, tests, tester, version)
        work.notes += _notes_on_omitted(ran.omitted)
        unlisted = {test for test in ran.found if ran.outcomes.keys().isdisjoint(test.wider)}
        if unlisted and not work.session.assignment.reference:
            work.notes.append(
                f"Part {part.name} leaves out {plural(len(unlisted), 'test')} that its files do "
                "not plainly declare or that they skip. With a 'reference', all that it runs count"
            )
        if version != tester.versions[0]:
            del work.notes[earlier_notes:]
        return ran.outcomes

    outcomes = judge_versions(tester.versions, judge)
    work.notes += notes_on_choice(tester.versions, outcomes.values(), options.for_class)
    return outcomes


def _doubt_whose_code(spec: TestsSpec, work: Work, version: Version) -> str:
    """Say so if a file among the tests may be tested in place of the student's.

    Where there is a reference, loading the assignment has settled that.
    """
    if work.session.assignment.reference:
        return ""
    suspects = []
    for file in filter(may_be_solution, spec.files):
        name = PurePosixPath(file.name).name
        own = [work.sources.text(each) for each in work.submission.own_files if each.name == name]
        if not version.files or any(text.split() != file.text.split() for text in own):
            suspects.append(file.name)
    if not suspects:
        return ""
    return (
        f"The tests' own {listing(suspects)} may take the place of the student's code. Take any "
        "solution or stub out of the tests, or name a 'reference'."
    )


def _run(spec: TestsSpec, tests: list[TestId], tester: Tester, version: Version) -> Ran:
    """Run the visible tests where there is nothing of the secret ones, and only then those."""
    secret = {test for test in tests if is_secret(spec, test)}
    visible = set(tests) - secret
    ran = Ran()
    for wanted, files in ((visible, without_secrets(spec)), (secret, list(spec.files))):
        if not wanted:
            continue
        groups = {test.group for test in wanted}
        part = tester.run(running_only(files, groups), set(tests) - wanted, version)
        ran.found += part.found
        if wanted is visible:  # the student's code could put a secret test into its errors
            ran.omitted = part.omitted
        for test in wanted:
            outcome = part.outcome_of(test)
            if outcome is part.outcomes.get(TestId(test.group)) and wanted is visible:
                outcome = replace(outcome, public=outcome.public or outcome.message)
            ran.outcomes[test] = outcome
    return ran


def _notes_on_omitted(omitted: dict[Location, Outcome]) -> list[str]:
    """Tell of the first statement that fails on import. The others often follow from it."""
    for place, outcome in omitted.items():
        if outcome.verdict.is_fault:
            reason = outcome.message.partition("\n")[0].removesuffix(f" ({place})").rstrip(".")
            return [f"{place} fails on import, so the tests ran without it. {reason}. {_GUARD}"]
    return []


def _beside_reference(outcome: Outcome, listed: Listed, session: Session) -> Outcome:
    """Judge an outcome by what the reference does. The student's code can bring about a skip."""
    skipped = set(outcome.skipped_values.split("\n")) - {"", *listed.skipped_values.split("\n")}
    if skipped or outcome.verdict is Verdict.SKIPPED:
        verdict = Verdict.WRONG_ANSWER if session.assignment.reference else Verdict.REVIEW
        message = f"The test was skipped. {outcome.message}".strip()
        outcome = replace(
            outcome, verdict=verdict, message=message, values=listing(sorted(skipped))
        )
    if listed.fails_reference and outcome.verdict.is_fault and not session.options.own_program:
        message = "The reference fails this test too, so a person must look. See: ccc-judge audit"
        return Outcome(Verdict.REVIEW, message, public=message)
    return outcome


def _as_shown(outcome: Outcome, spec: TestsSpec, test: TestId) -> Outcome:
    """Put the teacher's words in place of the framework's, where the test asks for that."""
    declared = spec.declared(test)
    if not (declared and declared.shown_message) or outcome.verdict is Verdict.PASS:
        return outcome
    message = outcome.public or declared.shown_message
    return Outcome(outcome.verdict, message, public=outcome.public, share=outcome.share)


def _result(part: Part[TestsSpec], test: TestId, outcome: Outcome) -> Result:
    weight = part.spec.weights.get(TestId(test.group, test.name), 1)
    hidden = is_hidden(part.spec, test)
    message = outcome.message
    if hidden and outcome.verdict is Verdict.MISSING:  # students see the reason for this verdict
        message = outcome.public or "The tests need a file that was not found."
    elif outcome.verdict is not Verdict.PASS and not outcome.public:
        message += "".join(f"\n{label}: {text}" for label, text in details(outcome))
    result = Result(part.name, test.group, test.label, outcome.verdict, message, weight, hidden)
    return replace(result, partial_credit=outcome.share) if outcome.verdict.is_fault else result
