"""Sorts a part's failures into distinct ones, each with a cause if it has one, and an example."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from judge.checks.output.compare import same
from judge.checks.output.explain.diagnose import Diagnosis
from judge.checks.output.explain.sanitizer import Sanitizer
from judge.checks.output.explain.symptoms import (
    by_symptom,
    ignores_its_input,
    is_alike,
    shared_pattern,
)
from judge.checks.output.explain.trials import TrialRunner, size
from judge.checks.output.rivals import Judged
from judge.checks.session import Session
from judge.model import CaseRun, Finding, Part, Verdict, WrongSolution
from judge.storage import hooks

MOST_UNEXPLAINED = 3  # findings without a cause, for a part
MOST_TEXT = 100_000  # of an example's input or output


def explain(session: Session, judged: Judged) -> list[Finding]:
    part, ran = judged.part, [outcome for outcome in judged.outcomes if outcome.output is not None]
    failures = [o for o in ran if o.result.verdict not in (Verdict.PASS, Verdict.JUDGE_ERROR)]
    if not failures or judged.candidate is None:
        return []
    runner = TrialRunner(session, session.program(judged.candidate), part, ran)
    sanitizer = Sanitizer(session, judged.candidate)

    def finding(example: CaseRun, explained: list[CaseRun]) -> Finding:
        crashed = example.result.verdict is Verdict.CRASH
        return Finding(
            part=part.name,
            message=example.result.message,
            case=explained[0].case.name,
            explains=len(explained),
            input=example.case.input[:MOST_TEXT],
            expected=example.case.expected[:MOST_TEXT],
            actual=(example.output or "")[:MOST_TEXT],
            difference=example.result.difference if _shows_difference(example) else None,
            context=sanitizer.trace(example.case) if crashed else _context(part, example),
            arguments=example.case.arguments,
        )

    if twin := _twin(runner, ran):
        named = finding(min(failures, key=size), failures)
        return [replace(named, cause=twin.name, message=twin.sentence)]
    findings = []
    if "misreadings" in part.hooks:
        diagnosis = Diagnosis(runner)
        causes = diagnosis.causes(failures)
        for cause in sorted(causes, key=lambda c: (c.misreading.cosmetic, -len(c.explains))):
            known, named = cause.misreading, finding(cause.example, cause.explains)
            findings.append(
                replace(named, cause=known.cause, message=known.sentence, advice=known.advice)
            )
        failures = [o for o in failures if not (causes and diagnosis.explains(o))]

    if failures and ignores_its_input(ran):
        unchanging = finding(min(failures, key=size), failures)
        return [*findings, replace(unchanging, message="It prints the same for every input")]
    for alike in by_symptom(failures)[:MOST_UNEXPLAINED]:
        example = runner.shrink(min(alike, key=size), partial(is_alike, alike[0]))
        findings.append(replace(finding(example, alike), message=shared_pattern(example, alike)))
    return findings


def interleave(by_part: Sequence[Sequence[Finding]]) -> tuple[Finding, ...]:
    """The parts take turns, so that the first few findings show them all."""
    return tuple(finding for turn in zip_longest(*by_part) for finding in turn if finding)


def _twin(runner: TrialRunner, ran: list[CaseRun]) -> WrongSolution | None:
    """The one wrong solution that prints just what the program does, on fresh inputs too."""

    def agrees(solution: WrongSolution, outcomes: list[CaseRun]) -> bool:
        rule = runner.assignment.comparison, runner.assignment.tolerance
        pairs = ((solution.outputs.get(o.case), o) for o in outcomes)
        return all(
            known is not None and same(known, signature(outcome), *rule) for known, outcome in pairs
        )

    known = [solution for solution in runner.assignment.wrong if solution.outputs]
    listed = [outcome for outcome in ran if any(outcome.case in s.outputs for s in known)]
    twins = [solution for solution in known if agrees(solution, listed)]
    if not twins or all(outcome.result.verdict is Verdict.PASS for outcome in listed):
        return None
    trials = runner.run(
        [case for case in runner.part.extra_cases if case in twins[0].outputs], True
    )
    twins = [solution for solution in twins if agrees(solution, trials)]
    return twins[0] if len(twins) == 1 else None


def signature(outcome: CaseRun) -> str:
    """All that can be seen of a run."""
    return f"{outcome.result.verdict}\n{outcome.output}"


def _shows_difference(outcome: CaseRun) -> bool:
    """After a crash, output is lost in buffers, so where it ends says nothing."""
    difference = outcome.result.difference
    wrong = outcome.result.verdict is Verdict.WRONG_ANSWER
    return difference is not None and (wrong or difference.actual is not None)


def _context(part: Part, outcome: CaseRun) -> tuple[tuple[str, str], ...]:
    case, difference = outcome.case, outcome.result.difference
    if "locator" not in part.hooks or difference is None or not _shows_difference(outcome):
        return ()
    try:
        locate = hooks.load(part.hooks["locator"])
        return tuple(locate(case.input, case.expected, difference.expected_line))
    except ValueError:
        return ()  # input that the assignment does not allow is shown as it is
