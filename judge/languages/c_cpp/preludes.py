"""Links a source of the assignment's into a C or C++ program."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from judge.checks.play.preludes import Preludes
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.model import Program
from judge.programs.builder import Builder
from judge.programs.discover import Candidate


class NativePreludes(Preludes):
    def link_with(
        self, builder: Builder, candidate: Candidate, source: Path, flags: Sequence[str]
    ) -> Program | None:
        rebuilder = rebuilder_for(builder, candidate)
        program = rebuilder.with_source(source, flags) if rebuilder else None
        if program is None:
            return None
        return replace(program, runtime=replace(program.runtime, needs_terminal=False))
