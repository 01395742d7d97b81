"""Builds and runs tests that are written for pytest and unittest."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from judge.checks.unit_tests.ability import UnitTests
from judge.checks.unit_tests.spec import Declared, TestFile
from judge.languages.python.unit_tests.build import PythonTester, pytest_paths
from judge.languages.python.unit_tests.declared import declared_tests
from judge.languages.python.unit_tests.modules import defined_names, module_name


class PythonUnitTests(UnitTests):
    tester = PythonTester
    empty_statement = b"pass"
    variants_sign = b"param"  # without it, the arguments of a test are plain fixtures
    test_file_name = r"test_.*\.py|.*_test\.py"
    framework_import = r"(?m)^[ \t]*(import|from)\b.*\b(pytest|unittest)\b"

    def frameworks(self) -> dict[str, Callable[[], object]]:
        return {"pytest, unittest": pytest_paths}

    def declared_tests(self, file: TestFile, flags: Sequence[str]) -> list[Declared]:
        return [] if file.path.name == "conftest.py" else declared_tests(file.content)

    def companions(self, file: TestFile, top: Path, flags: Sequence[str]) -> list[Path]:
        found = []
        for folder in file.path.parents:
            if folder.is_relative_to(top) or folder == file.path.parent:
                found += [folder / "conftest.py", folder / "pytest.ini"]
            if top in folder.parents:
                found.append(folder / "__init__.py")
        return found

    def defined_names(self, file: PurePosixPath, text: str) -> set[str]:
        return set() if file.name == "conftest.py" else defined_names(text)

    def module_name(self, file: PurePosixPath) -> str:
        return module_name(file)
