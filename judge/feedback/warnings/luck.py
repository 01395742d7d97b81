"""Notes a pass that rests on what happened to be in memory."""

from judge.checks.cases.running import run_cases, spread
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.errors import describe_fault
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.languages.c_cpp.warnings.unset import unset_variables
from judge.model import Verdict

CASES_TRIED = 8
FILLED_SECONDS = 0.2  # a loop that starts from the pattern may be a long one


def notes_on_luck(session: Session, part: CasesPart, runs: list[CaseRun]) -> list[str]:
    """Return a note on each variable without a value, if another value in it fails a passed case.

    Only a program whose code seems to have such a variable is built again.
    """
    try:
        return _notes(session, part, runs)
    except Exception as error:  # a note never changes a verdict, not even by failing
        return [f"Part {part.name} could not be checked for luck. {describe_fault(error)}"]


def _notes(session: Session, part: CasesPart, runs: list[CaseRun]) -> list[str]:
    candidates = session.choices[part.role].candidates
    if len(candidates) != 1 or any(run.result.is_failure and not run.is_right for run in runs):
        return []
    rebuilder = rebuilder_for(session.builder, candidates[0])
    if rebuilder is None or part.spec.validator:
        return []
    suspects = unset_variables(rebuilder.sources, rebuilder.own_files)
    if not suspects:
        return []
    from judge.languages.c_cpp.warnings.compiler import Compiler

    compiler = Compiler(rebuilder)
    cases = spread([run.case for run in runs if not run.case.hidden], CASES_TRIED)
    seen = []
    for filling in ("zero", "pattern"):
        program = compiler.filled_with(filling)
        if program is None:
            return []
        trials = run_cases(session, program, part, cases, cpu_seconds=FILLED_SECONDS)
        seen.append([(run.result.verdict, _output(run)) for run in trials])
    if seen[0] == seen[1]:
        return []
    if len(suspects) > 1:
        warned = compiler.unset_variables()
        suspects = [each for each in suspects if each in warned]
    return [
        f"{place.location}: warning: '{name}' is used before it has a value. The answers are right "
        "only by luck, and may be wrong on another machine"
        for name, place in suspects
    ]


def _output(run: CaseRun) -> str | None:
    return run.output if run.result.verdict is Verdict.WRONG_ANSWER else None
