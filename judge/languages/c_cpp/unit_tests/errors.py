"""Says why C++ tests do not build with a student's code, and takes out those that can't."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from judge.checks.unit_tests.spec import TestFile, TestId, offset_of
from judge.checks.unit_tests.work import Outcome, Work
from judge.languages.c_cpp.building.provided import short_name
from judge.languages.c_cpp.unit_tests.declared import blanked, declarations
from judge.languages.c_cpp.unit_tests.sources import StudentObjects, error_location
from judge.languages.language import is_header
from judge.model import Verdict
from judge.programs.toolchain import first_errors
from judge.submission.provided import is_code

# The tests lie deep enough for an include such as "../../src/stack.h" to stay inside.
DEPTH = "a/b/c/d"
_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx")
_MISSING_FILE = re.compile(r"fatal error: '?([\w./ -]{1,80})'?(?:: No such file| file not found)")
_INCLUDED_FROM = re.compile(r"(?m)^(?:In file included| +) from ([^\n:]+):(\d+)")
_METHOD_HEAD = re.compile(rb"[^{]*\)[\w\s]*(?=\{)")
_UNDEFINED = re.compile(r"undefined reference to [`'](.{1,1000})'")
_OWNER = r"'(?:const )?(?:class |struct )?(?P<owner>[\w:]{1,80})[^'\n]*'"
_NAME = r"'(?P<name>[\w:]{1,80})'"
_UNDECLARED = (
    rf"error: {_OWNER}(?: \{{aka '[^\n]*'\}})? has no member named {_NAME}",
    rf"error: {_NAME} is not a member of {_OWNER}",
    rf"error: no member named {_NAME} in {_OWNER}",
    rf"error: {_NAME} (?:was not declared|has not been declared|does not name a type)",
    rf"error: (?:use of undeclared identifier|unknown type name) {_NAME}",
)
_MESSAGE = re.compile(
    r"(?m)^(?P<file>[^\n:]+):(?P<line>\d+):\d+: +"
    r"(?:(?P<error>(?:fatal )?error: .*(?:\n .*)*)|(?P<before>required from here)"
    r"|note: in (?:expansion|instantiation) of)"
)


@dataclass
class _Error:
    text: str
    places: list[tuple[str, int]] = field(default_factory=list)  # all that it arises from


class CppErrors:
    """Each round of `leave_out` takes away what the compiler's errors are in."""

    def __init__(self, work: Work, objects: StudentObjects, tests: Sequence[TestFile]) -> None:
        self._work = work
        self._objects = objects
        self._tests = tests
        self._by_name: dict[str, Outcome] = {}  # why each helper is gone
        self._no_header: Outcome | None = None  # why a header of the work is left out
        self.not_built: dict[TestId, Outcome] = {}
        self.first: Outcome | None = None

    def leave_out(self, messages: str, files: dict[str, TestFile]) -> dict[str, TestFile]:
        """Return the files, by their paths, that change. None does if that would not help."""
        errors = _read_errors(messages)
        first = self._explained(errors[0].text if errors else messages)
        self.first = self.first or first
        if self.first.verdict.is_undecided or not errors:
            return {}
        if first.location and not any(path in files for path, _ in errors[0].places):
            # The student's header is broken. Some tests may need only another one.
            self.first = self._no_header = first
            if sum(map(is_header, self._work.submission.own_files)) < 2:
                return {}
            includes = _INCLUDED_FROM.findall(messages.partition(errors[0].text)[0])
            found = [(posixpath.normpath(path), int(line)) for path, line in includes]
            errors = [_Error(errors[0].text, [each for each in found if each[0] in files][:1])]
        elif _MISSING_FILE.search(errors[0].text):
            self._no_header = replace(first, verdict=Verdict.COMPILE_ERROR)
        places = []
        for error in errors:
            places += [(files[p], p, line, error.text) for p, line in error.places if p in files]
        # An error in a helper may be the fault of just the tests that use it in that way.
        in_tests = [place for place in places if place[0].tests_at(place[2])]
        changed: dict[str, TestFile] = {}
        for file, path, line, text in in_tests or places:
            offset = offset_of(file.content, line)
            start, end = _declaration_at(file.content, offset)
            method = _method_at(file.content[start:end], offset - start)
            if method:
                start, end = start + method[0], start + method[1]
            code = file.content[start:end]
            outcome = self._cause(text, code.decode(errors="replace"))
            for test in file.tests_at(line):
                self.not_built.setdefault(TestId(file.group, test.name), outcome)
            if not file.tests_at(line):
                self._by_name.setdefault(_declared_name(code), outcome)
            rest = _deleted(code) if method else blanked(code, (0, len(code)))
            content = changed.get(path, file).content
            if content[start:end].strip():  # or else its whole class has gone
                changed[path] = replace(file, content=content[:start] + rest + content[end:])
        return changed

    def undefined(self, symbol: str) -> Outcome:
        """Explain a function that is declared, but that no source which compiles defines."""
        name = short_name(symbol)
        for source, outcome in self._objects.broken.items():
            if name in self._work.sources.text(source):
                return outcome
        lack = self._work.lack(symbol, name, self._tests, Verdict.COMPILE_ERROR)
        message = lack.message.replace("does not have", "declares but does not define")
        return Outcome(Verdict.COMPILE_ERROR, message, public=message)

    def _cause(self, error: str, code: str) -> Outcome:
        for word in re.findall(r"\w+", code):
            if word in self._by_name:
                return self._by_name[word]
        return self._explained(error)

    def _explained(self, text: str) -> Outcome:
        work = self._work
        error = first_errors(work.tidy(text).replace(f"tests/{DEPTH}/", ""))
        location = error_location(work, error)
        for outcome in self._objects.broken.values():
            if location and location == outcome.location:
                return outcome
        missing_file = _MISSING_FILE.search(error)
        if location and missing_file:
            return Outcome(
                Verdict.REVIEW, f"It may need a header that this machine lacks.\n{error}"
            )
        if location:
            # The words of the error may come from the test, through a macro or a template.
            public = f"{location} does not compile with the tests."
            return Outcome(Verdict.COMPILE_ERROR, f"{public}\n{error}", location, public)
        if missing_file:
            return work.absence(str(PurePosixPath(missing_file[1])), _SUFFIXES)
        for pattern in _UNDECLARED:
            found = re.search(pattern, error.partition("\n")[0])
            if found:
                owner = found.groupdict().get("owner")
                if self._no_header and not owner and self._is_in_work(found["name"]):
                    return self._no_header
                what = "::".join(filter(None, [owner, found["name"]]))
                lack = work.lack(what, found["name"], self._tests, Verdict.COMPILE_ERROR)
                return replace(lack, message=f"{lack.message}\n{error}")
        return Outcome(Verdict.COMPILE_ERROR, error)

    def _is_in_work(self, name: str) -> bool:
        files = filter(is_code, self._work.submission.own_files)
        return any(re.search(rf"\b{name}\b", self._work.sources.text(file)) for file in files)


def undefined_symbols(messages: str) -> list[str]:
    return list(dict.fromkeys(_UNDEFINED.findall(messages)))


def _read_errors(messages: str) -> list[_Error]:
    """GCC names the code that wants a template before the error, and a macro's use after it."""
    errors: list[_Error] = []
    before: list[tuple[str, int]] = []
    for found in _MESSAGE.finditer(messages):
        place = posixpath.normpath(found["file"]), int(found["line"])
        if found["error"]:
            errors.append(_Error(found[0], [*before, place]))
            before = []
        elif found["before"]:
            before.append(place)
        elif errors:
            errors[-1].places.append(place)
    return errors


def _declaration_at(content: bytes, offset: int) -> tuple[int, int]:
    """Return the span of the declaration at an offset, or else of the rest of that line."""
    spans = [(start, end) for start, end in declarations(content) if start <= offset < end]
    return spans[0] if spans else (offset, (content + b"\n").index(b"\n", offset))


def _method_at(code: bytes, offset: int) -> tuple[int, int] | None:
    """Return the span of the method with a body at an offset, if this code is a class."""
    head = re.match(rb"(?:class|struct)\b[^{]*\{", code)
    if head is None or offset < head.end():
        return None
    start, end = (head.end() + n for n in _declaration_at(code[head.end() :], offset - head.end()))
    is_constructor = _declared_name(code[start:end]) == _declared_name(code)
    return (start, end) if _METHOD_HEAD.match(code, start, end) and not is_constructor else None


def _deleted(method: bytes) -> bytes:
    """Put `=delete` for a body. All that calls it then fails to compile, as does an override."""
    start = method.index(b"{")
    body = blanked(method, (start, len(method)))[start:]
    return method[:start] + body.replace(b" " * 8, b"=delete;", 1)


def _declared_name(code: bytes) -> str:
    """Return the name that a class, a function or a variable is declared with."""
    text = re.sub(r"<[^<>]*>", " ", code.decode(errors="replace"))
    found = re.search(r"\b(?:class|struct|using) +(\w+)|(\w+)\s*[(={;\[]", text)
    return found[1] or found[2] if found else ""
