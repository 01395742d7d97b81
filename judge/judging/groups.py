"""Splits an assignment whose parts provide different files, and joins the evidence again.

Each group of parts is judged on its own copy of the work, so that none sees another's files.
"""

from dataclasses import replace
from typing import Any

from judge.checks.kinds import KINDS
from judge.model import (
    Assignment,
    CheckId,
    ChosenBy,
    Evidence,
    Finding,
    MistakeKind,
    Part,
    Result,
    Verdict,
)
from judge.model.program import ProvidedFile


def split(assignment: Assignment) -> list[Assignment]:
    """Return an assignment for each group of parts that provide the same files."""
    with_programs = dict.fromkeys(part.provided for part in assignment.parts if part.role)
    groups: dict[tuple[ProvidedFile, ...], list[Part[Any]]] = {}
    for part in assignment.parts:
        homes = []
        if KINDS[part.kind].checks_every_program:  # wherever each is built
            homes = [files for files in with_programs if set(part.provided) <= set(files)]
        for files in homes or [part.provided]:
            groups.setdefault(files, []).append(replace(part, provided=files))
    # Parts without files work on the submission itself and may change it, so they come last.
    order = sorted(groups, key=lambda files: not files)
    return [replace(assignment, parts=tuple(groups[files])) for files in order]


def join(assignment: Assignment, pieces: list[Evidence]) -> Evidence:
    """Return the evidence on all the groups as one."""
    chosen = {name: each for piece in pieces for name, each in piece.chosen.items()}
    if with_role := [part.name for part in assignment.parts if part.role]:
        chosen = {name: chosen[name] for name in with_role if name in chosen}
    return replace(
        pieces[0],
        results=_in_order([each for piece in pieces for each in piece.results], assignment),
        mended=_in_order([each for piece in pieces for each in piece.mended], assignment),
        findings=_with_each_typo_once([each for piece in pieces for each in piece.findings]),
        chosen=chosen,
        notes=tuple(dict.fromkeys(note for piece in pieces for note in piece.notes)),
    )


def without_unanswered_parts(assignment: Assignment, evidence: Evidence) -> Evidence:
    """Leave out the parts for which a lone file is not the program, if it is for any."""
    scoring = {result.part for result in evidence.results if result.verdict is Verdict.PASS}
    scoring &= evidence.chosen.keys()
    unanswered = []
    for name, chosen in evidence.chosen.items():
        is_vain_guess = chosen.chosen_by == ChosenBy.ELIMINATION and scoring and name not in scoring
        if is_vain_guess or not chosen.programs:
            unanswered.append(name)
    if len(unanswered) == len(evidence.chosen):
        return evidence
    roles = {evidence.chosen[name].role for name in unanswered}
    by_role = _parts_for_every_program(assignment)
    results = []
    for result in evidence.results:
        if not (result.part in unanswered or (result.part in by_role and result.name in roles)):
            results.append(result)
    return replace(
        evidence,
        results=tuple(results),
        findings=tuple(each for each in evidence.findings if each.part not in unanswered),
        chosen={name: each for name, each in evidence.chosen.items() if name not in unanswered},
        notes=(*evidence.notes, *map(not_answered, unanswered)),
    )


def not_answered(part: str) -> str:
    """Word the note on a part that is left out for a lone file."""
    return f"Part {part} was not judged, as this one file does not answer it"


def _parts_for_every_program(assignment: Assignment) -> set[str]:
    return {part.name for part in assignment.parts if KINDS[part.kind].checks_every_program}


def _in_order(results: list[Result], assignment: Assignment) -> tuple[Result, ...]:
    """Sort results by part. A program that was built in several groups must build in all."""
    names = [part.name for part in assignment.parts]
    shared = _parts_for_every_program(assignment)
    kept = []
    worst: dict[CheckId, Result] = {}
    for result in results:
        if result.part not in shared:
            kept.append(result)
        elif result.check not in worst or worst[result.check].verdict is Verdict.PASS:
            worst[result.check] = result
    return tuple(sorted([*kept, *worst.values()], key=lambda result: names.index(result.part)))


def _with_each_typo_once(findings: list[Finding]) -> tuple[Finding, ...]:
    """Merge the findings on a typo that several groups repaired."""
    merged: dict[object, Finding] = {}
    for position, finding in enumerate(findings):
        key = finding.locations if finding.kind is MistakeKind.TYPO else position
        if key in merged:
            merged[key] = replace(merged[key], checks=merged[key].checks + finding.checks)
        else:
            merged[key] = finding
    return tuple(merged.values())
