"""Refuses provided code with which even the reference can't be judged fairly."""

from dataclasses import replace
from pathlib import Path

from judge.authoring.own_programs import as_staff, in_brief, require_judged, staff_session
from judge.checks.cases.spec import parts_with_cases
from judge.checks.cases.staff_programs import files_of
from judge.errors import AssignmentError
from judge.judging import groups
from judge.judging.judge import judge
from judge.languages.language import language_of
from judge.model import Assignment, CheckId, Options, Verdict
from judge.model.program import ProvidedFile
from judge.storage.files import file_digest
from judge.text import listing


def provides_code(assignment: Assignment) -> bool:
    """Say whether there is provided code, and a reference with which to try it."""
    return bool(assignment.reference and _provided_code(assignment))


def check_provided_code(loaded: Assignment, answered: Assignment, options: Options) -> None:
    """Refuse a provided program that does not build, and a provided stub of the students' work."""
    reference = answered.reference
    assert reference
    from_reference = {
        CheckId(part.name, case.group, case.name)
        for part in parts_with_cases(loaded)
        for case in part.spec.cases
        if case.unanswered
    }
    for group in filter(provides_code, groups.split(answered)):
        drivers = _working_drivers(reference, group, options) if parts_with_cases(group) else set()
        if not (stubs := _possible_stubs(reference, group)):
            continue
        # The reference is judged with its own versions too. A difference shows they are the work.
        passed = _passed(reference, group, set(), options)
        is_spoilt = bool(_passed(reference, group, stubs, options) - passed)
        # Where the reference gives the answers, it passes with a stub too, and only with that.
        if (self_made := passed & from_reference) and (libraries := stubs - drivers):
            is_spoilt |= bool(self_made - _passed(reference, group, libraries, options))
        if is_spoilt:
            raise AssignmentError(
                f"The provided {listing(sorted(stubs))} replaces the reference's own, and changes "
                "its results. It would replace each student's too. Don't provide a file that "
                "students write. If they don't write it, take it out of the reference."
            )


def _provided_code(assignment: Assignment) -> set[ProvidedFile]:
    return {file for part in assignment.parts for file in part.provided if language_of(file.path)}


def _working_drivers(reference: Path, assignment: Assignment, options: Options) -> set[str]:
    """Name the provided programs. Refuse one whose error would pass for each student's."""
    with staff_session(reference, assignment, options) as session:
        drivers = set(session.builder.drivers)
        for role, choice in session.choices.items():
            obstacle = (
                session.why_not_runnable(role) if drivers.intersection(choice.candidates) else None
            )
            if obstacle and obstacle[0] is Verdict.COMPILE_ERROR:
                reason = in_brief(obstacle[1])
                raise AssignmentError(
                    f"The provided program does not build with the reference: {reason}"
                )
        return {str(each.file.relative_to(session.submission.provided_folder)) for each in drivers}


def _possible_stubs(reference: Path, assignment: Assignment) -> set[str]:
    """Name the provided code of which the reference has another version."""
    return {
        file.name
        for own in files_of(reference)
        for file in _provided_code(assignment)
        if file.path.name.lower() == own.name.lower() and file.digest != file_digest(own)
    }


def _passed(
    reference: Path, assignment: Assignment, withheld: set[str], options: Options
) -> set[CheckId]:
    """Return the checks that the reference passes when these files are not provided."""
    parts = tuple(
        replace(part, provided=tuple(file for file in part.provided if file.name not in withheld))
        for part in assignment.parts
    )
    options = replace(options, programs={}, own_program=True, explain=False, thorough=False)
    evidence = judge(reference, as_staff(replace(assignment, parts=parts)), options)
    require_judged(evidence)
    return {result.check for result in evidence.results if result.verdict is Verdict.PASS}
