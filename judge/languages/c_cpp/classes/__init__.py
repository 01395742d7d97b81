"""Checks the shape, the use and the behaviour of C++ classes.

Every run of an assignment that requires classes reads its driver, so the rest is imported late.
"""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from judge.checks.classes.checker import ClassChecker, Examination
from judge.checks.classes.spec import ClassesSpec, Driver, RequiredClass
from judge.checks.session import Session
from judge.languages.c_cpp.classes.contracts import read_driver
from judge.programs.discover import Candidate
from judge.source.sources import Sources


class CppClassChecker(ClassChecker):
    def read_driver(self, classes: Sequence[RequiredClass], files: Sequence[Path]) -> Driver:
        return read_driver(classes, files)

    def find_classes(
        self, sources: Sources, files: Sequence[PurePosixPath], classes: Sequence[RequiredClass]
    ) -> dict[str, str]:
        from judge.languages.c_cpp.classes.locate import find_classes

        return {name: found.name for name, found in find_classes(sources, files, classes).items()}

    def examine(
        self, session: Session, spec: ClassesSpec, programs: dict[Candidate, str], has_main: bool
    ) -> list[Examination]:
        from judge.languages.c_cpp.classes.examine import examine_programs

        return examine_programs(session, spec, programs, has_main)
