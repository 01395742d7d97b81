"""Loads a Kattis problem package."""

import os
from pathlib import Path

from judge.assignment.find import bundled_folder
from judge.assignment.parts import ONLY_PROGRAM, required_programs
from judge.checks.output.casefile import require_distinct
from judge.checks.output.kind import OutputKind
from judge.checks.output.spec import OutputSpec
from judge.checks.output.tree import read_tree
from judge.errors import AssignmentError
from judge.model import Assignment, Limits, Part, Scheme

POINTS = 100
LIMITS = Limits(cpu_seconds=5, wall_seconds=20, memory_mb=1024)


def load_package(folder: Path) -> Assignment:
    """Make an assignment of one part from a package."""
    cases = require_distinct(read_tree(folder))
    if not cases:
        raise AssignmentError(f"{folder} holds no NAME.in files")
    part = Part(ONLY_PROGRAM, OutputKind.key, OutputSpec(cases), role=ONLY_PROGRAM)
    name = os.path.basename(os.path.abspath(folder))
    return Assignment(
        name=name,
        roles=required_programs([part]),
        parts=(part,),
        scheme=Scheme(name, {part.name: POINTS}, form=1, typo=1),  # a contest forgives nothing
        private=(bundled_folder().parent, folder),
        limits=LIMITS,
    )
