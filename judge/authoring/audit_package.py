"""Checks that each submission of a Kattis package gets the verdict of its folder."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.assignment.package_schema import ProblemEntry, Settings
from judge.assignment.package_submissions import ALL, Code, Demand, Example, matches, read_examples
from judge.authoring.coverage import AuditCheck
from judge.authoring.own_programs import staff_session
from judge.checks.cases.running import run_cases
from judge.checks.cases.spec import CasesPart, parts_with_cases
from judge.checks.session import Progress
from judge.errors import AssignmentError, JudgeError
from judge.marking.points import mark_part
from judge.model import Assignment, Options, Result, Verdict
from judge.text import listing, shorten

CODES: dict[Verdict, Code] = {
    Verdict.PASS: "AC",
    Verdict.WRONG_ANSWER: "WA",
    Verdict.OUTPUT_LIMIT: "WA",
    Verdict.TIME_LIMIT: "TLE",
    Verdict.CRASH: "RTE",
    Verdict.MEMORY_LIMIT: "RTE",
    Verdict.PROCESS_LIMIT: "RTE",
}


def package_of(assignment: Assignment) -> Path | None:
    """Return the folder of the package that the assignment was read from, if it was."""
    for part in parts_with_cases(assignment):
        if part.spec.validator and part.spec.validator.contest:
            return part.spec.validator.contest.folder
    return None


def audit_package(
    folder: Path, assignment: Assignment, options: Options, progress: Progress
) -> list[AuditCheck]:
    """Return a check for each submission."""
    is_legacy = Settings(folder / "problem.yaml", ProblemEntry).value.is_legacy
    examples = read_examples(folder, is_legacy)
    options = replace(options, own_program=True)
    checks = []
    for number, example in enumerate(examples):
        progress("Submissions", number, len(examples))
        if not example.is_supported:
            checks.append(AuditCheck(example.name, skipped="its language is not supported"))
        elif not example.demands:
            checks.append(AuditCheck(example.name, skipped="its folder names no verdict"))
        else:
            checks.append(_check(example, assignment, options, is_legacy))
    if all(check.skipped for check in checks):
        raise AssignmentError(
            f"There is nothing to audit: {folder / 'submissions'} holds no submission in a "
            "supported language"
        )
    return checks


def _check(
    example: Example, assignment: Assignment, options: Options, is_legacy: bool
) -> AuditCheck:
    for _, demand in example.demands:
        for key in ("message", "entrypoint"):
            if getattr(demand, key):
                return AuditCheck(example.name, skipped=f"'{key}' is not supported")
    results: list[Result] = []
    with staff_session(example.path, assignment, options) as session:
        parts = parts_with_cases(assignment)
        obstacle = session.obstacle(parts[0].role)
        if obstacle and obstacle[0] is Verdict.JUDGE_ERROR:
            raise JudgeError(obstacle[1])
        if obstacle:
            return AuditCheck(example.name, f"it can't be run: {_brief(obstacle[1])}")
        program = session.program(session.choices[parts[0].role].candidates[0])
        for part, start, end in _batches(parts, session.sandbox.jobs):
            for run in run_cases(session, program, part, part.spec.cases[start:end]):
                results.append(run.result)
                fault = _wrong_verdict(example, run.result)
                if fault:
                    return AuditCheck(example.name, fault)
                # As in a contest of that format, the first verdict that counts is the last.
                if is_legacy and _has_failed_as_it_must(example, results):
                    return AuditCheck(example.name)
    faults = _missing_verdicts(example, results) + _wrong_scores(example, assignment, results)
    return AuditCheck(example.name, faults[0] if faults else "")


def _batches(parts: list[CasesPart], size: int) -> Iterator[tuple[CasesPart, int, int]]:
    for part in parts:
        for start in range(0, len(part.spec.cases), size):
            yield part, start, start + size


def _wrong_verdict(example: Example, result: Result) -> str:
    if result.verdict is Verdict.SKIPPED:
        return ""
    for cases, demand in example.demands:
        if _is_among(result, cases) and CODES.get(result.verdict) not in (demand.permitted or ALL):
            return f"it gets {result.verdict} on {_name(result)}. {_brief(result.message)}"
    return ""


def _has_failed_as_it_must(example: Example, results: list[Result]) -> bool:
    if _is_partial(example) or len(example.demands) > 1:
        return False
    return bool(example.demands[0][1].required) and not _missing_verdicts(example, results[-1:])


def _missing_verdicts(example: Example, results: list[Result]) -> list[str]:
    faults = []
    for cases, demand in example.demands:
        got = {CODES.get(result.verdict) for result in results if _is_among(result, cases)}
        if demand.required and got.isdisjoint(demand.required):
            outcome = "passes every case" if got == {"AC"} else f"never gets {_either(demand)}"
            faults.append(f"it {outcome} of {cases}" if cases else f"it {outcome}")
    return faults


def _wrong_scores(example: Example, assignment: Assignment, results: list[Result]) -> list[str]:
    faults = []
    if _is_partial(example) and not _score(assignment, results, ""):
        faults.append("it scores 0")
    for cases, demand in example.demands:
        if demand.score is None:
            continue
        low, high = demand.score if isinstance(demand.score, tuple) else (demand.score,) * 2
        score = _score(assignment, results, cases)
        if not low - 0.01 < score < high + 0.01:  # marks are in hundredths
            wanted = listing(dict.fromkeys([f"{low:g}", f"{high:g}"])).replace(",", " to")
            faults.append(f"it scores {score:g} on {cases or 'the whole'}, not {wanted}")
    return faults


def _score(assignment: Assignment, results: list[Result], cases: str) -> float:
    """Add up the parts that have cases among these."""
    score = 0.0
    for part in assignment.parts:
        own = [result for result in results if result.part == part.name]
        if any(_is_among(result, cases) for result in own):
            score += mark_part(part.name, own, assignment.scheme, {}).score or 0
    return score


def _is_partial(example: Example) -> bool:
    return example.name.startswith("partially_accepted/")


def _is_among(result: Result, cases: str) -> bool:
    return matches(cases, _name(result))


def _name(result: Result) -> str:
    return f"{result.group}/{result.name}"


def _either(demand: Demand) -> str:
    return " or ".join(demand.required or ())


def _brief(message: str) -> str:
    return shorten(" ".join(message.split()), 300)
