"""Refuses provided code with which even the reference can't be judged fairly."""

from dataclasses import replace
from pathlib import PurePosixPath

from judge.authoring.coverage import require_judged
from judge.authoring.own_programs import as_staff, staff_session
from judge.checks.cases.spec import parts_with_cases
from judge.checks.cases.staff_programs import files_of
from judge.errors import AssignmentError
from judge.judging import groups
from judge.judging.judge import judge
from judge.languages.c_cpp.building.library import HEADER_SUFFIXES
from judge.model import Assignment, CheckId, Options, Verdict
from judge.storage.files import file_digest
from judge.submission.provided import is_code
from judge.text import listing, shorten


def needs_trying(assignment: Assignment) -> bool:
    """Say whether only the reference can show that the provided code is sound."""
    return _may_not_build(assignment) or bool(_possible_stubs(assignment))


def refuse_broken_drivers(assignment: Assignment, options: Options) -> None:
    """A provided program's error would pass for a compile error of each student's."""
    for group in filter(_may_not_build, groups.split(assignment)):
        assert assignment.reference
        with staff_session(assignment.reference, group, options) as session:
            for role, choice in session.choices.items():
                if not set(choice.candidates) & set(session.builder.drivers):
                    continue
                verdict, reason = session.obstacle(role) or (Verdict.PASS, "")
                if verdict is Verdict.COMPILE_ERROR:
                    raise AssignmentError(
                        "The provided program does not build with the reference: "
                        + shorten(" ".join(reason.split()), 300)
                    )


def _may_not_build(assignment: Assignment) -> bool:
    parts = parts_with_cases(assignment) if assignment.reference else []
    names = [PurePosixPath(file.name) for part in parts for file in part.provided]
    return any(is_code(name) and name.suffix not in (".py", *HEADER_SUFFIXES) for name in names)


def _possible_stubs(assignment: Assignment) -> set[str]:
    """Name the provided code of which the reference has another version."""
    provided = {file for part in assignment.parts for file in part.provided}
    if not (provided and assignment.reference):
        return set()
    names = set()
    for own in files_of(assignment.reference):
        for file in provided:
            name = PurePosixPath(file.name)
            is_namesake = is_code(name) and name.name.lower() == own.name.lower()
            if is_namesake and file.digest != file_digest(own):
                names.add(file.name)
    return names


def refuse_stubs(loaded: Assignment, answered: Assignment, options: Options) -> None:
    """Judge the reference with its own versions too. A difference shows that they are the work."""
    from_reference = set()
    for part in parts_with_cases(loaded):
        open_cases = [case for case in part.spec.cases if case.unanswered]
        from_reference |= {CheckId(part.name, case.group, case.name) for case in open_cases}
    for group in groups.split(answered):
        stubs = _possible_stubs(group)
        if not stubs:
            continue
        passed = _passed(group, set(), options)
        is_spoilt = bool(_passed(group, stubs, options) - passed)
        # Where the reference gives the answers, it passes with a stub too, and only with that.
        if passed & from_reference and (libraries := stubs - _drivers(group, options)):
            is_spoilt |= bool((passed & from_reference) - _passed(group, libraries, options))
        if is_spoilt:
            raise AssignmentError(
                f"The provided {listing(sorted(stubs))} replaces the reference's own, and changes "
                "its results. It would replace each student's too. Don't provide a file that "
                "students write. If they don't write it, take it out of the reference."
            )


def _passed(assignment: Assignment, withheld: set[str], options: Options) -> set[CheckId]:
    """Return the checks that the reference passes when these files are not provided."""
    assert assignment.reference
    parts = []
    for part in assignment.parts:
        provided = tuple(file for file in part.provided if file.name not in withheld)
        parts.append(replace(part, provided=provided))
    options = replace(options, programs={}, own_program=True, explain=False, thorough=False)
    evidence = judge(
        assignment.reference, as_staff(replace(assignment, parts=tuple(parts))), options
    )
    require_judged(evidence)
    return {result.check for result in evidence.results if result.verdict is Verdict.PASS}


def _drivers(assignment: Assignment, options: Options) -> set[str]:
    assert assignment.reference
    with staff_session(assignment.reference, assignment, options) as session:
        folder = session.submission.provided_folder
        return {str(each.file.relative_to(folder)) for each in session.builder.drivers}
