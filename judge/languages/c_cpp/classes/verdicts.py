"""The steps of the classes check, from a submission to its results."""

from collections.abc import Iterable
from dataclasses import replace

from judge.checks.classes.contracts import Driver
from judge.checks.classes.spec import RequiredClass
from judge.checks.session import Session
from judge.languages.c_cpp.building.library import LANGUAGE
from judge.languages.c_cpp.classes.examine import Examination, Examiner
from judge.languages.c_cpp.classes.locate import ClassSet
from judge.languages.c_cpp.classes.programs import Programs, gather_programs
from judge.languages.c_cpp.classes.results import PRESENT, STUDENT_FAULTS, USED, ResultMaker
from judge.languages.c_cpp.classes.usage import judge_usage
from judge.model import Judgement, Result, Verdict

WHOLE_PART = "all"  # the group of the one result that work in another language gets
NOT_ASKED_FOR: Judgement = (
    Verdict.SKIPPED,
    "No program is asked for, so whether a class is used is not in the score.",
)


def check_classes(
    session: Session, name: str, classes: tuple[RequiredClass, ...], driver: Driver
) -> list[Result]:
    """Give a result for each required class, its use, its members and their contracts."""
    needs_program = session.assignment.needs_program
    programs = gather_programs(session, classes, needs_program)
    if programs.languages and LANGUAGE not in programs.languages:
        message = f"Classes are checked only in {LANGUAGE} source, so they are not in the score."
        return [Result(name, WHOLE_PART, name, Verdict.SKIPPED, message, points=0)]
    examinations = _examine(session, programs, driver)
    usage = _usage(programs, classes, needs_program)
    maker = ResultMaker(name, classes, driver.contracts, programs, examinations, usage)
    results = maker.results(_judged_parts(session))
    if programs.has_main and any(choice.candidates[1:] for choice in session.choices.values()):
        return list(map(_doubt_fault, results))
    return results


def result_groups(classes: Iterable[RequiredClass]) -> set[str]:
    """Return every group in which the check of these classes can put a result."""
    return {PRESENT, USED, WHOLE_PART, *(required.name for required in classes)}


def _judged_parts(session: Session) -> set[str]:
    """Name the parts and the programs that this submission is held to."""
    names = set(session.choices)
    for part in session.assignment.parts:
        if not part.role or part.role in session.choices:
            names.add(part.name)
    return names


def _examine(session: Session, programs: Programs, driver: Driver) -> list[Examination]:
    """Examine each program's classes. Those that programs share are examined once."""
    examiners = []
    seen: list[ClassSet] = []
    for class_set, sample_input in programs.built:
        if not any(class_set.identity <= other.identity for other in seen):
            examiners.append(Examiner(session, class_set, driver, sample_input))
        seen.append(class_set)
    return session.sandbox.map(Examiner.run, examiners)


def _usage(
    programs: Programs, classes: tuple[RequiredClass, ...], needs_program: bool
) -> dict[str, Judgement]:
    """Judge the use of the classes, by their names. Without a main, nothing can use them."""
    class_sets = [class_set for class_set, _ in programs.built]
    if programs.has_main:
        return judge_usage(class_sets)
    usage: dict[str, Judgement] = {}
    for required in classes:
        name = required.name
        if not needs_program:
            usage[name] = NOT_ASKED_FOR
        elif any(name in class_set.classes for class_set in class_sets):
            usage[name] = Verdict.WRONG_ANSWER, f"No function named main was found to use {name}."
    return usage


def _doubt_fault(result: Result) -> Result:
    """Send a fault to review, as it may be in a program that was not meant to be judged."""
    if result.verdict not in STUDENT_FAULTS:
        return result
    message = f"{result.message} It is not clear which program is meant."
    return replace(result, verdict=Verdict.REVIEW, message=message)
