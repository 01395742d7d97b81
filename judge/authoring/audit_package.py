"""Checks that each submission of a Kattis package gets the verdict of its folder."""

from dataclasses import replace
from pathlib import Path

from judge.assignment.kattis.settings import Problem, Settings
from judge.assignment.kattis.submissions import ALL, Example, VerdictCode, matches, read_examples
from judge.authoring.coverage import AuditCheck
from judge.authoring.own_programs import in_brief, staff_session
from judge.checks.cases.running import run_cases
from judge.checks.cases.spec import parts_with_cases
from judge.checks.session import Progress
from judge.errors import AssignmentError, JudgeError
from judge.marking.points import mark_part
from judge.model import Assignment, Options, Result, Verdict

CODES: dict[Verdict, VerdictCode] = {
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
    is_legacy = Settings(folder / "problem.yaml", Problem).value.is_legacy
    examples = read_examples(folder, is_legacy)
    options = replace(options, own_program=True)
    checks = []
    for number, example in enumerate(examples):
        progress("Submissions", number, len(examples))
        if reason := _why_not_checked(example):
            checks.append(AuditCheck(example.name, skipped=reason))
        else:
            checks.append(AuditCheck(example.name, _fault(example, assignment, options, is_legacy)))
    if all(check.skipped for check in checks):
        raise AssignmentError(
            f"There is nothing to audit: {folder / 'submissions'} holds no submission in a "
            "supported language"
        )
    return checks


def _why_not_checked(example: Example) -> str:
    if not example.is_supported:
        return "its language is not supported"
    for _, demand in example.demands:
        if demand.message or demand.entrypoint:
            return f"'{'message' if demand.message else 'entrypoint'}' is not supported"
    return "" if example.demands else "its folder names no verdict"


def _fault(example: Example, assignment: Assignment, options: Options, is_legacy: bool) -> str:
    """Run a submission, and say the first way in which it differs from what is demanded."""
    # In a contest of the legacy format, judging stops at the first failure.
    stops = is_legacy and len(example.demands) == 1 and not _is_partial(example)
    last_verdicts = (example.demands[0][1].required or ()) if stops else ()
    results: list[Result] = []
    with staff_session(example.path, assignment, options) as session:
        parts = parts_with_cases(assignment)
        obstacle = session.why_not_runnable(parts[0].role)
        if obstacle and obstacle[0] is Verdict.JUDGE_ERROR:
            raise JudgeError(obstacle[1])
        if obstacle:
            return f"it can't be run: {in_brief(obstacle[1])}"
        program = session.program(session.choices[parts[0].role].candidates[0])
        size = session.sandbox.jobs
        for part in parts:
            for start in range(0, len(part.spec.cases), size):
                for run in run_cases(session, program, part, part.spec.cases[start : start + size]):
                    results.append(run.result)
                    fault = _wrong_verdict(example, run.result)
                    if fault or CODES.get(run.result.verdict) in last_verdicts:
                        return fault
    return _missing_verdict(example, results) or _wrong_score(example, assignment, results)


def _wrong_verdict(example: Example, result: Result) -> str:
    if result.verdict is Verdict.SKIPPED:
        return ""
    for cases, demand in example.demands:
        if _is_among(result, cases) and CODES.get(result.verdict) not in (demand.permitted or ALL):
            return f"it gets {result.verdict} on {_name(result)}. {in_brief(result.message)}"
    return ""


def _missing_verdict(example: Example, results: list[Result]) -> str:
    for cases, demand in example.demands:
        got = {CODES.get(result.verdict) for result in results if _is_among(result, cases)}
        if demand.required and got.isdisjoint(demand.required):
            wanted = " or ".join(demand.required)
            outcome = "passes every case" if got == {"AC"} else f"never gets {wanted}"
            return f"it {outcome} of {cases}" if cases else f"it {outcome}"
    return ""


def _wrong_score(example: Example, assignment: Assignment, results: list[Result]) -> str:
    if _is_partial(example) and not _score(assignment, results, ""):
        return "it scores 0"
    for cases, demand in example.demands:
        if demand.score is None:
            continue
        low, high = demand.score if isinstance(demand.score, tuple) else (demand.score,) * 2
        score = _score(assignment, results, cases)
        if not low - 0.01 < score < high + 0.01:  # marks are in hundredths
            wanted = f"{low:g}" if low == high else f"{low:g} to {high:g}"
            return f"it scores {score:g} on {cases or 'the whole'}, not {wanted}"
    return ""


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
