"""Recognises a program that has the mistake of one of the assignment's wrong solutions."""

from judge.checks.cases.compare import same
from judge.checks.cases.inputs.trials import TrialRunner
from judge.checks.cases.running import run_cases
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.cases.staff_programs import StaffPrograms
from judge.checks.session import Session
from judge.model import Assignment, Case, Verdict, WrongSolution
from judge.text import from_bytes


def find_twin(runner: TrialRunner, runs: list[CaseRun]) -> WrongSolution | None:
    """Return the one wrong solution that prints just what the program does, on new inputs too."""

    def agrees(solution: WrongSolution, runs: list[CaseRun]) -> bool:
        return all(prints_the_same(solution, run, runner.assignment) for run in runs)

    solutions = [solution for solution in runner.assignment.wrong if solution.outputs]
    recorded_cases = set().union(*(solution.outputs for solution in solutions))
    comparable = [run for run in runs if run.case in recorded_cases]
    if all(run.result.verdict is Verdict.PASS for run in comparable):
        return None
    twins = [solution for solution in solutions if agrees(solution, comparable)]
    if not twins:
        return None
    new_cases = [case for case in runner.part.spec.extra_cases if case in twins[0].outputs]
    trials = runner.run_in_full(new_cases)
    twins = [solution for solution in twins if agrees(solution, trials)]
    if len(twins) != 1:
        return None
    return twins[0]


def failed_by_reference(session: Session, part: CasesPart, cases: list[Case]) -> set[Case]:
    """Return those of the cases that the reference fails too, so that no mistake explains them."""
    reference = session.assignment.reference
    program = StaffPrograms.beside(session).solution(reference, part) if reference else None
    if program is None:
        return set()
    runs = run_cases(session, program, part, cases)
    return {run.case for run in runs if run.result.verdict is Verdict.WRONG_ANSWER}


def prints_the_same(solution: WrongSolution, run: CaseRun, assignment: Assignment) -> bool:
    """Whether the wrong solution is known to do on this case just what the program did."""
    known = solution.outputs.get(run.case)
    if known is None:
        return False
    return same(known, signature(run), assignment.comparison, assignment.tolerance)


def signature(run: CaseRun) -> str:
    """Return all that can be seen of a run."""
    seen = f"{run.result.verdict}\n{run.output}"
    if run.wrong_file:
        seen += f"\n{run.wrong_file.fault}\n{from_bytes(run.wrong_file.written or b'')}"
    return seen
