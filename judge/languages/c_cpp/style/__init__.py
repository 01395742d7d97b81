"""Checks the style of C++ source with cpplint."""

from collections.abc import Collection
from pathlib import Path

from judge.checks.style.linter import Linter
from judge.sandbox.pool import Sandbox
from judge.sandbox.scripts import ask_script

LINT = Path(__file__).with_name("lint.py")


class Cpplint(Linter):
    def categories(self) -> Collection[str]:
        try:
            import cpplint  # type: ignore[import-untyped]
        except ImportError:
            return ()
        return tuple(cpplint._ERROR_CATEGORIES)

    def find_faults(
        self, sandbox: Sandbox, texts: dict[str, str], line_length: int
    ) -> list[tuple[str, str, int]]:
        return list(ask_script(sandbox, LINT, {"files": texts, "line_length": line_length}))
