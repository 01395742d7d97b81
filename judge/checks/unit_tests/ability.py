"""What the engine asks of a language, to run unit tests in it."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from judge.checks.unit_tests.spec import Declared, TestFile
from judge.languages.language import Ability, language_of

if TYPE_CHECKING:
    from judge.checks.unit_tests.tester import Tester

NOTHING = "(?!)"  # a regular expression that never matches


class UnitTests(Ability):
    """The defaults describe a file that holds no tests and no code, such as data."""

    module = "unit_tests"

    tester: "type[Tester]"  # builds and runs the files in which `declared_tests` finds tests
    empty_statement = b""  # stands in for a test that is cut out
    variants_sign = b""  # some file holds this, if any test is run with several values
    # These are regular expressions.
    test_file_name = NOTHING  # of a file that is run even if it declares no test
    framework_file_name = NOTHING  # of a copy of a framework's own code
    framework_import = NOTHING  # matches in code that uses a framework
    disabled_mark = NOTHING  # `run_disabled` leaves only its first group

    def frameworks(self) -> dict[str, Callable[[], object]]:
        """Name each framework, with a function that raises JudgeError if this machine lacks it.

        Languages that share a folder may name the same ones.
        """
        return {}

    def encoded(self, content: bytes) -> bytes:
        """Return a file's bytes as the language's tools must get them."""
        return content

    def declared_tests(self, file: TestFile, flags: Sequence[str]) -> list[Declared]:
        """List a file's tests without running it. `flags` are those for the compiler.

        Raise SyntaxError if it can't be read, and ValueError for marks that can't be honoured.
        """
        return []

    def companions(self, file: TestFile, top: Path, flags: Sequence[str]) -> list[Path]:
        """List the paths that the framework reads with a file, if they exist. `top` holds all."""
        return []

    def defined_names(self, file: PurePosixPath, text: str) -> set[str]:
        """Name the functions and classes that hold code, and that tests could ask a file for."""
        return set()

    def module_name(self, file: PurePosixPath) -> str:
        """Return the name by which other code asks for a file."""
        return file.stem


class _NoLanguage(UnitTests):
    def __init__(self) -> None:
        pass


def ability_for(file: str | PurePosixPath) -> UnitTests:
    """Return the ability of a file's language."""
    language = language_of(PurePosixPath(file))
    return language.ability(UnitTests) if language else _NoLanguage()
