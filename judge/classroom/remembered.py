"""Carries the options that a results folder was graded with over to its next run."""

import os
import shlex
from dataclasses import dataclass, replace
from pathlib import Path

from judge.assignment.select import Selection
from judge.classroom.file_names import EVIDENCE
from judge.classroom.stored_class import CLASS_FILE, read_class
from judge.model import Comparison
from judge.text import listing


@dataclass(frozen=True)
class GradeOptions:
    """The options of `grade` that bear on the results. Those that were not given are empty."""

    selection: Selection
    assignment_as_typed: str  # replay commands have it, so the cache does too
    is_assignment_given: bool
    thorough: bool
    patience: float | None
    column: str | None
    upload_part: bool
    earlier: tuple[str, ...] = ()  # the absolute paths of classes to compare with
    no_lines: bool = False


def with_remembered(
    given: GradeOptions, out: Path, is_for_some: bool
) -> tuple[GradeOptions, list[str]]:
    """Fill in what was not given from the last run, and return notes that say so.

    `is_for_some` means that only some students are judged again, who must get the others' parts.
    """
    if not (out / EVIDENCE / CLASS_FILE).is_file():
        return given, []
    stored = read_class(out / EVIDENCE)
    last, selection = stored.selection_at(out), given.selection
    kept = []
    notes = []
    if not given.is_assignment_given and last.assignment != selection.assignment:
        selection = replace(selection, assignment=last.assignment)
        given = replace(given, assignment_as_typed=stored.assignment_as_typed or last.assignment)
        kept.append(f"--assignment {_short(last.assignment)}")
    if selection.compare is None and selection.tolerance is None:
        selection = replace(selection, compare=last.compare, tolerance=last.tolerance)
        if last.compare:
            kept.append(f"--compare {last.compare}")
        if last.tolerance is not None:
            kept.append(f"--tolerance {last.tolerance:g}")
    elif selection.compare is Comparison.TOKENS and selection.tolerance is None:
        selection = replace(selection, tolerance=last.tolerance)
        if last.tolerance is not None:
            kept.append(f"--tolerance {last.tolerance:g}")
    if last.case_files and not selection.case_files:
        selection = replace(selection, case_files=last.case_files)
        kept += [f"--cases {_short(path)}" for path in last.case_files]
    if last.parts and not selection.parts and is_for_some:
        selection = replace(selection, parts=last.parts)
        kept += [f"--part {shlex.quote(name)}" for name in last.parts]
    elif last.parts and not selection.parts:
        notes.append(f"The last run had --part {listing(last.parts)}. This one has every part.")

    options = replace(given, selection=selection, column=given.column or stored.column)
    if stored.thorough and not given.thorough:
        options = replace(options, thorough=True)
        kept.append("--thorough")
    if stored.no_lines and not given.no_lines:
        options = replace(options, no_lines=True)
        kept.append("--no-lines")
    if stored.patience and not given.patience:
        options = replace(options, patience=stored.patience)
        kept.append(f"--patience {stored.patience:g}")
    if stored.upload_part and is_for_some:
        options = replace(options, upload_part=True)
    if not given.earlier:
        for path in stored.earlier_at(out):
            if os.path.exists(path):
                options = replace(options, earlier=(*options.earlier, path))
                kept.append(f"--earlier {_short(path)}")
            else:
                notes.append(f"--earlier {_short(path)} is no longer there, so it is dropped.")
    if kept:
        notes.append(f"Kept from the last run: {' '.join(kept)}. --forget-options drops them.")
    return options, notes


def _short(path: str) -> str:
    if os.path.isabs(path) and Path(path).is_relative_to(Path.cwd()):
        path = os.path.relpath(path)
    return shlex.quote(path)
