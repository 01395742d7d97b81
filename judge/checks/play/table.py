"""Lets an assignment's player hold dialogues with the program, and judge them."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from judge.checks.endings import judge_ending
from judge.checks.play.preludes import Preludes
from judge.checks.session import Session
from judge.model import Program, Run, Verdict
from judge.sandbox.command import dialogue_with

Digest = TypeVar("Digest")


class Table:
    """What an assignment's player is given. The manual's page on hooks describes it."""

    def __init__(self, session: Session, role: str, parts: list[str]) -> None:
        [self._candidate] = session.choices[role].candidates
        self._session = session
        self.program = session.program(self._candidate)
        self.parts = parts
        self.replay = session.options.replay
        self._played = 0

    def link_with(self, source: Path, flags: Sequence[str]) -> bool:
        """Link one more source into the program. Return whether that could be done."""
        language = self._candidate.language
        if language is None:
            return False
        preludes = language.ability(Preludes)
        return self._use(preludes.link_with(self._session.builder, self._candidate, source, flags))

    def start_under(self, prelude: Path, stand_ins: Mapping[str, str] | None = None) -> bool:
        """Run a prelude in the program's language before it. Return whether that could be done.

        `stand_ins` maps names of the language's library to the prelude's replacements for them.
        """
        language, builder = self._candidate.language, self._session.builder
        if language is None or prelude.suffix not in language.suffixes:
            return False
        preludes = language.ability(Preludes)
        return self._use(preludes.start_under(builder, self.program, prelude, stand_ins or {}))

    def play(self, scripts: Sequence[str], digest: Callable[[int, Run], Digest]) -> list[Digest]:
        """Run the program once for each script, and return `digest(index, run)` for each.

        A run is stopped when the program wants a line after the script's last.
        """
        command = dialogue_with(self.program, self._session.assignment.limits, stop_at_end=True)
        self._played += len(scripts)
        self._session.progress("Playing", self._played, 0)
        return self._session.sandbox.run_each(command, [text.encode() for text in scripts], digest)

    def ending(self, run: Run) -> tuple[Verdict, str]:
        """Return the verdict and the sentence for a run that did not succeed."""
        return judge_ending(run)

    def _use(self, program: Program | None) -> bool:
        self.program = program or self.program
        return program is not None
