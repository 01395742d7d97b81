"""What the style check asks of a language."""

from collections.abc import Collection

from judge.languages.language import Ability
from judge.sandbox.pool import Sandbox


class Linter(Ability):
    module = "style"

    def categories(self) -> Collection[str]:
        """Name the faults that it can find. Return none if it is not installed."""
        return ()

    def find_faults(
        self, sandbox: Sandbox, texts: dict[str, str], line_length: int
    ) -> list[tuple[str, str, int]]:
        """List the category, file and line of each fault in these files, or raise ScriptError."""
        return []
