"""Says what must go from C++ tests that do not compile with a student's code, and why."""

import os
import re
from dataclasses import replace
from pathlib import Path, PurePosixPath

from tree_sitter import Node

from judge.checks.unit_tests.files import offset_of
from judge.checks.unit_tests.pruning import Cut, Pruner, Spot
from judge.checks.unit_tests.work import TestedWork, TestOutcome
from judge.languages.c_cpp.unit_tests.declared import declared_tests, take_apart
from judge.languages.c_cpp.unit_tests.sources import CLASSES, StudentObjects
from judge.languages.language import is_header, language_of
from judge.model import Location, Verdict
from judge.programs.toolchain import first_errors
from judge.source.diagnostics import Diagnostic, read_diagnostics
from judge.source.syntax import field_text, text_of

# The tests lie deep enough for an include such as "../../src/stack.h" to stay inside.
DEPTH = "a/b/c/d"
_MISSING_FILE = re.compile(r"'?([\w./ -]{1,80})'?(?:: No such file| file not found)")
_INCLUDED_FROM = re.compile(r"(?m)^(?:In file included| +) from ([^\n:]+):(\d+)")
_OWNER = r"'(?:const )?(?:class |struct )?(?P<owner>[\w:]{1,80})[^'\n]*'"
_NAME = r"'(?P<name>[\w:]{1,80})'"
_UNDECLARED = (
    rf"{_OWNER}(?: \{{aka '[^\n]*'\}})? has no member named {_NAME}",
    rf"{_NAME} is not a member of {_OWNER}",
    rf"no member named {_NAME} in {_OWNER}",
    rf"{_NAME} (?:was not declared|has not been declared|does not name a type)",
    rf"(?:use of undeclared identifier|unknown type name) {_NAME}",
)


class CppPruner(Pruner):
    """Takes out each test or declaration that has an error. What uses it then fails in turn."""

    most_builds = 12

    def __init__(
        self, work: TestedWork, objects: StudentObjects, base: Path, files: list[Path]
    ) -> None:
        """The compiler's messages name the teacher's `files` by their paths from `base`."""
        super().__init__(work)
        self._objects = objects
        self._paths = {os.path.relpath(path, base): path for path in files}
        self._no_header: TestOutcome | None = None  # why a header of the work is left out
        self._is_all_broken = not objects.version.files

    def read(self, messages: str) -> list[tuple[Diagnostic, list[Spot]]]:
        """GCC names the code that wants a template before the error, and a macro's use after it."""
        errors: list[tuple[Diagnostic, list[Spot]]] = []
        before: list[Spot] = []
        for each in read_diagnostics(messages):
            spots = self._spots([(each.file, each.line)])
            if each.severity == "error":
                errors.append((each, before + spots))
                before = []
            elif each.message.startswith("required from here"):
                before += spots
            elif errors and each.message.startswith(("in expansion of", "in instantiation of")):
                errors[-1][1].extend(spots)
        for error, spots in errors[:1]:
            cause = self.explain(error)
            if cause.location and not spots:
                # The student's header is broken. Some tests may need only another one.
                self.first = self._no_header = cause
                self._is_all_broken |= sum(map(is_header, self.work.sources.files)) < 2
                includes = _INCLUDED_FROM.findall(messages.partition(error.text)[0])
                return [(error, self._spots([(file, int(n)) for file, n in includes])[:1])]
            if _MISSING_FILE.match(error.message):
                self._no_header = replace(cause, verdict=Verdict.COMPILE_ERROR)
        # An error in a helper may be the fault of just the tests that use it in that way.
        in_tests = [(error, list(filter(_is_in_test, spots))) for error, spots in errors]
        return in_tests if any(spots for _, spots in in_tests) else errors

    def cut_at(self, path: Path, content: bytes, offset: int) -> Cut | None:
        tests, _, declarations = take_apart(content)
        node = _next_from(offset, declarations)
        for start, end in tests:
            if offset < end and not (node and node.start_byte < start):
                names = [test.name for test in declared_tests(content[start:end], ())]
                return Cut((start, end), (), tests=tuple(names))
        members = node and node.type in CLASSES and node.child_by_field_name("body")
        method = _next_from(offset, members.children) if members else None
        if method and method.type == "template_declaration":
            method = method.children[-1]
        # All that calls a deleted method fails to compile, as does an override. A constructor has
        # no type, and goes with its class.
        if method and field_text(method, "type") and (body := method.child_by_field_name("body")):
            return Cut(body.byte_range, _declared_name(method), b"=delete;")
        return Cut(node.byte_range, _declared_name(node)) if node else None

    def explain(self, error: Diagnostic) -> TestOutcome:
        work = self.work
        text = first_errors(work.tidy(error.text).replace(f"tests/{DEPTH}/", ""))
        missing_file = _MISSING_FILE.match(error.message)
        if location := work.own_location(Location(error.file, error.line)):
            for outcome in self._objects.broken.values():
                if outcome.location == location:
                    return outcome
            if missing_file:
                doubt = "It may need a header that this machine lacks."
                return TestOutcome(Verdict.REVIEW, f"{doubt}\n{text}")
            # The words of the error may come from the test, through a macro or a template.
            public = f"{location} does not compile with the tests."
            return TestOutcome(Verdict.COMPILE_ERROR, f"{public}\n{text}", location, public)
        if missing_file:
            return work.absence(str(PurePosixPath(missing_file[1])))
        for pattern in _UNDECLARED:
            if found := re.match(pattern, error.message):
                owner, name = found.groupdict().get("owner"), found["name"]
                code = map(work.sources.text, filter(language_of, work.sources.files))
                if (
                    self._no_header
                    and not owner
                    and any(re.search(rf"\b{name}\b", c) for c in code)
                ):
                    return self._no_header
                return self.lack(f"{owner}::{name}" if owner else name, name, text)
        return TestOutcome(Verdict.COMPILE_ERROR, text)

    def has_work_left(self) -> bool:
        return not (self._is_all_broken or (self.first and self.first.verdict.is_undecided))

    def _spots(self, places: list[tuple[str, int]]) -> list[Spot]:
        paths = [(self._paths.get(os.path.normpath(file)), line) for file, line in places]
        return [(path, line, 1) for path, line in paths if path]


def _is_in_test(spot: Spot) -> bool:
    content = spot[0].read_bytes()
    return any(offset_of(content, spot[1]) in range(*span) for span in take_apart(content)[0])


def _next_from(offset: int, nodes: list[Node]) -> Node | None:
    return next((node for node in nodes if offset < node.end_byte), None)


def _declared_name(node: Node) -> tuple[str, ...]:
    """Return the name that a class, a function or a variable is declared with, if any."""
    text = re.sub(r"<[^<>]*>", " ", text_of(node))
    found = re.search(r"\b(?:class|struct|using) +(\w+)|(\w+)\s*[(={;\[]", text)
    return (found[1] or found[2],) if found else ()
