"""Moves the decisions on mistakes from findings that had no facts to those that replace them."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from judge.classroom.file_names import DECISIONS, NEXT_DECISIONS
from judge.classroom.results.marker import ClassMarker
from judge.classroom.results.staff.decisions_editor import DecisionsEditor
from judge.classroom.results.staff.decisions_file import ClassDecisions
from judge.classroom.results.stale_marks import has_no_new_file
from judge.classroom.results.stored import read_evidence
from judge.classroom.student import Student
from judge.errors import Refusal
from judge.marking.mark import mark
from judge.marking.merging import merge_findings
from judge.model import CheckId, Decisions, MistakeKind, Report, Scheme, Verdict
from judge.text import listing

Failures = set[tuple[MistakeKind, CheckId]]
# For each decided key, the keys that one student has in its place. None fit if the list is empty.
_NewKeys = dict[str, list[str]]


def move_prices(marker: ClassMarker, old_folders: Mapping[str, Path]) -> list[str]:
    """Put the decisions that the new evidence needs beside it. Return what has changed."""
    marker.read_staff_files()
    decisions = marker.decisions
    if not decisions.mistakes:
        return []
    places: dict[str, dict[Student, list[str]]] = {key: {} for key in decisions.mistakes}
    makers: dict[str, set[Student]] = {}
    for student, folder in marker.folders.items():
        for finding in merge_findings(read_evidence(folder).findings):
            makers.setdefault(finding.key, set()).add(student)
        old_folder = old_folders.get(student.label, folder)
        for key, new_keys in _places(old_folder, folder, marker.scheme, decisions).items():
            places[key][student] = new_keys

    editor = DecisionsEditor(marker.out / DECISIONS)
    notes = []
    for key, own in places.items():
        new_key = next((keys[0] for keys in own.values() if keys), key)
        others = [keys for other in places.keys() - {key} for keys in places[other].values()]
        is_taken = new_key != key and (new_key in places or any(new_key in each for each in others))
        if is_taken or own != {student: [new_key] for student in makers.get(new_key, ())}:
            editor.limit_mistake(key, {marker.finder.name_for(each): own[each] for each in own})
            placed = listing((each.label for each in own if own[each]), 20) or "nobody"
            notes.append(f"{DECISIONS}: '{key}' now lists its students, and applies to {placed}.")
        elif new_key != key:
            editor.rename_mistake(key, new_key)
            notes.append(f"{DECISIONS}: '{key}' is now '{new_key}'.")
    if notes:
        (marker.evidence_folder / NEXT_DECISIONS).write_bytes(editor.to_bytes())
    return notes


def _places(
    old_folder: Path, new_folder: Path, scheme: Scheme, decided: ClassDecisions
) -> _NewKeys:
    """Say where one student's decisions go."""
    decisions = Decisions(mistakes=decided.mistakes, dropped=decided.drop)
    evidence = read_evidence(new_folder)
    after = mark(evidence, scheme, decisions)
    new = _failures(after)
    try:
        before = mark(read_evidence(old_folder), scheme, decisions)
    except Refusal:  # with damaged evidence, any price may have been theirs
        return {key: [] for key in decided.mistakes if new}
    old = _failures(before)
    passed = {each.check for each in after.results if each.verdict is Verdict.PASS}
    left = {key: {each for each in old[key] if each[1] not in passed} for key in old}
    keys = [key for key in old if key in decided.mistakes and (left[key] or key in new)]
    if not has_no_new_file(old_folder, new_folder):
        # Old findings say nothing of new work, so only a key that it has itself can be trusted.
        return {key: [] for key in keys} | {key: [key] for key in new if key in decided.mistakes}
    if old_folder == new_folder:  # they are new in the class
        return {key: [key] for key in keys}

    priced = {finding.key for finding in before.findings if finding.is_priced}
    hidden = {each.check for each in after.results if each.hidden}
    places = {key: _successors(key, left, new) for key in keys}
    moved = {each: decided.mistakes[key] for key in keys if key in priced for each in places[key]}
    trial = mark(evidence, scheme, replace(decisions, mistakes=moved))
    credits = {each.check: each.credit for each in trial.results}
    lowered = {each.check for each in before.results if credits.get(each.check, 0) < each.credit}

    def fits(key: str) -> bool:
        held = set().union(*(new[each] for each in places[key]))
        if key in priced and any(check in lowered for _, check in left[key]):
            return False
        if any(check not in hidden for _, check in left[key] - held):
            return False
        for failure in held - left[key]:
            owners = {other for other in left if failure in left[other]}
            # A slip is now also seen beside a wrong answer, and a mistake in more hidden cases.
            is_newly_seen = failure[0] is MistakeKind.FORM or failure[1] in hidden
            if not (owners <= priced if owners else is_newly_seen):
                return False
        return True

    unfit = {key for key in keys if not fits(key)}
    doubted = {each for key in unfit & priced for each in places[key]}
    return {key: [] if key in unfit or doubted & {*places[key]} else places[key] for key in keys}


def _failures(report: Report) -> dict[str, Failures]:
    found: dict[str, Failures] = {}
    for finding in report.findings:
        found.setdefault(finding.key, set()).update((finding.kind, each) for each in finding.checks)
    return found


def _successors(key: str, old: dict[str, Failures], new: dict[str, Failures]) -> list[str]:
    """Return the new findings that hold failures of an old one, and are not another old one."""
    if key in new and new[key] >= old[key]:
        return [key]
    found = []
    for new_key, failures in new.items():
        is_another = new_key in old or (failures != old[key] and failures in old.values())
        if failures & old[key] and (new_key == key or not is_another):
            found.append(new_key)
    # A case can fail for several mistakes, and then it does not tell whose a finding is.
    rivals = [old[other] for other in old if other != key and other not in new]
    if any(new[each] & old[key] & rival for each in found for rival in rivals if each != key):
        found = [each for each in found if new[each] == old[key] and old[key] not in rivals]
    return found
