"""Says why a file of C++ tests does not build with a student's code."""

import re
from pathlib import PurePosixPath

from judge.checks.tests.cpp_sources import StudentObjects, error_location
from judge.checks.tests.work import Outcome, Work, language_named
from judge.model import Verdict
from judge.programs.toolchain import CompileResult, first_errors
from judge.text import listing

_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx")
_MISSING_FILE = re.compile(r"fatal error: '?([\w./-]{1,80})'?(?:: No such file| file not found)")
_UNDEFINED = re.compile(r"undefined reference to [`'](.{1,200})'")
_OWNER = r"'(?:const )?(?:class |struct )?(?P<owner>[\w:]{1,80})[^'\n]*'"
_NAME = r"'(?P<name>[\w:]{1,80})'"
_UNDECLARED = (
    rf"error: {_OWNER}(?: \{{aka '[^\n]*'\}})? has no member named {_NAME}",
    rf"error: {_NAME} is not a member of {_OWNER}",
    rf"error: no member named {_NAME} in {_OWNER}",
    rf"error: {_NAME} (?:was not declared|has not been declared|does not name a type)",
    rf"error: (?:use of undeclared identifier|unknown type name) {_NAME}",
)


def explain_failure(work: Work, step: CompileResult, objects: StudentObjects) -> Outcome:
    messages = work.tidy(step.messages)
    errors = first_errors(messages)
    if step.failure is not Verdict.COMPILE_ERROR:
        return Outcome(Verdict.REVIEW, errors)
    work.require_language(language_named("C++"))
    location = error_location(work, errors)
    undefined = _UNDEFINED.findall(messages)
    for source, outcome in objects.broken.items():
        code = work.sources.text(source)
        may_define = any(_short_name(symbol) in code for symbol in undefined)
        if may_define or (location and location == outcome.location):
            return outcome
    missing_file = _MISSING_FILE.search(errors)
    if location and missing_file:
        return Outcome(Verdict.REVIEW, f"It may need a header that this machine lacks.\n{errors}")
    if location:
        # The words of the error may come from the test, through a macro or a template.
        public = f"{location} does not compile with the tests."
        return Outcome(Verdict.COMPILE_ERROR, errors, location, public)
    if missing_file:
        return work.absence(str(PurePosixPath(missing_file[1])), _SUFFIXES)
    if undefined:
        public = f"The tests need {listing(dict.fromkeys(undefined))}: declared, but not defined."
        return Outcome(Verdict.COMPILE_ERROR, public, public=public)
    name = _undeclared_name(errors)
    if name:
        public = f"The tests do not compile without {name}, which your code does not declare."
        return Outcome(Verdict.COMPILE_ERROR, f"{public}\n{errors}", public=public)
    return Outcome(Verdict.COMPILE_ERROR, errors)


def _short_name(symbol: str) -> str:
    """Return a function's name without its class and its parameters."""
    name = re.sub(r"<.*>|\[.*\]", "", symbol.partition("(")[0])
    return "".join(re.findall(r"\w+", name)[-1:])


def _undeclared_name(errors: str) -> str:
    """Return the name that the first error misses. Later errors may be about the test's own."""
    for pattern in _UNDECLARED:
        found = re.search(pattern, errors.partition("\n")[0])
        if found:
            owner = found.groupdict().get("owner")
            return f"{owner}::{found['name']}" if owner else found["name"]
    return ""
