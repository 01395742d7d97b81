"""How a language lets an assignment's own code run inside a student's program."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from judge.languages.language import Ability
from judge.model import Program
from judge.programs.builder import Builder
from judge.programs.discover import Candidate


class Preludes(Ability):
    """Each method returns the changed program, or None if it can't be changed in that way."""

    module = "preludes"

    def link_with(
        self, builder: Builder, candidate: Candidate, source: Path, flags: Sequence[str]
    ) -> Program | None:
        """Link one more source into the candidate's program."""
        return None

    def start_under(
        self, builder: Builder, program: Program, prelude: Path, stand_ins: Mapping[str, str]
    ) -> Program | None:
        """Make the prelude, which is in this language, run before the program."""
        return None
