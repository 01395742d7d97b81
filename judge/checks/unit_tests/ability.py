"""What the engine asks of a language, to run unit tests in it."""

from collections.abc import Callable

from judge.languages.language import Ability


class UnitTests(Ability):
    module = "unit_tests"

    def frameworks(self) -> dict[str, Callable[[], object]]:
        """Name each framework, with a function that raises JudgeError if this machine lacks it.

        Languages that share a folder may name the same ones.
        """
        return {}
