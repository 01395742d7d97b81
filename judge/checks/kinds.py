"""Every kind of check, by its key, in the order in which they run.

Every run imports this, so a kind imports what is slow to import only where it uses it.
"""

from typing import Any

from judge.checks.cases.kind import CasesKind
from judge.checks.classes.kind import ClassesKind
from judge.checks.compiles import CompilesKind
from judge.checks.files.kind import FilesKind
from judge.checks.kind import CheckKind
from judge.checks.play.kind import PlayedKind
from judge.checks.rules.kind import ForbidKind, RequireKind
from judge.checks.style.kind import StyleKind
from judge.checks.unit_tests.kind import StudentTestsKind, TestsKind

_ALL: list[CheckKind[Any, Any]] = [
    CasesKind(),  # first, as its results tell which parts a lone file answers
    PlayedKind(),
    ClassesKind(),
    TestsKind(),
    StudentTestsKind(),
    FilesKind(),
    StyleKind(),
    ForbidKind(),
    RequireKind(),
    CompilesKind(),
]
KINDS = {kind.key: kind for kind in _ALL}
