"""Lets an assignment's player hold dialogues with the program, and judge them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from judge.checks.endings import judge_ending
from judge.checks.play.preludes import with_java_prelude, with_python_prelude
from judge.checks.session import Session
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.model import Run, Verdict
from judge.sandbox.command import dialogue_with

Digest = TypeVar("Digest")


class Table:
    """What an assignment's player is given. docs/hooks.md describes it."""

    def __init__(self, session: Session, role: str, parts: list[str]) -> None:
        [self._candidate] = session.choices[role].candidates
        self._session = session
        self.program = session.program(self._candidate)
        self.parts = parts
        self.replay = session.options.replay
        self._played = 0
        self._folders: list[TemporaryDirectory[str]] = []  # each is removed with the table

    def link_with(self, source: Path, flags: Sequence[str]) -> bool:
        """Link one more source into a C or C++ program. Return whether that could be done."""
        rebuilder = rebuilder_for(self._session.builder, self._candidate)
        if rebuilder is None:
            return False
        program = rebuilder.with_source(source, flags)
        if program is None:
            return False
        self.program = replace(program, runtime=replace(program.runtime, needs_terminal=False))
        return True

    def start_under(self, prelude: Path, stand_ins: Mapping[str, str] | None = None) -> bool:
        """Run a prelude before a Python or Java program. Return whether it is in that language.

        For Java, `stand_ins` maps classes and static methods of the library to the prelude's
        classes that replace them.
        """
        language = self.program.language
        if (language, prelude.suffix) == ("Python", ".py"):
            self.program = with_python_prelude(self.program, prelude, self._new_folder())
            return True
        if (language, prelude.suffix) == ("Java", ".java"):
            self.program = with_java_prelude(
                self.program, prelude, stand_ins or {}, self._new_folder(), self._session.sandbox
            )
            return True
        return False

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

    def _new_folder(self) -> Path:
        self._folders.append(TemporaryDirectory(prefix="ccc-judge-"))
        return Path(self._folders[-1].name).resolve()
