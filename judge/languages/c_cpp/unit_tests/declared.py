"""Lists the tests that a C++ file declares for GoogleTest, Catch2 or doctest.

The tests are macros, which a parser of C++ does not read reliably. So this works on the text.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from judge.checks.unit_tests.spec import Declared

_STRING = rb'"(?:[^"\\\n]|\\.)*"'
_COMMENT_OR_LITERAL = re.compile(
    rb"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|'(?:[^'\\\n]|\\.[^'\n]*)'|""" + _STRING, re.DOTALL
)
_DIRECTIVE = re.compile(rb"\s*#\s*(\w+)\s*(.*?)\s*")
_TEST_MACRO = re.compile(
    rb"(?m)(?:^|(?<=[{};]))[ \t]*(?P<macro>TEST|TEST_F|TEST_P|TYPED_TEST|TYPED_TEST_P"
    rb"|(?:CATCH_|DOCTEST_)?(?:TEST_CASE|SCENARIO)(?:_METHOD|_FIXTURE)?)\s*\("
)
_WHOLE_DIRECTIVE = re.compile(rb"(?m)^[ \t]*#(?:.*\\\n)*.*")
_OPENS_SCOPE = re.compile(rb"\b(?:namespace[\s\w:]*|extern\s*|TEST_SUITE\s*\([^()]*\)\s*)\{")
_GOES_ON = re.compile(rb"\s*[;,{]")
_NOT_RUN = re.compile(rb'"[^"]*\[(?:\.|!hide)|\bskip\((?:true)?\)')
_INCLUDE = re.compile(rb'(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]')


def declared_tests(content: bytes, flags: Sequence[str]) -> list[Declared]:
    code = active_code(content, flags)
    bare = _COMMENT_OR_LITERAL.sub(lambda found: _blank(found[0]), code)
    tests = []
    for found in _TEST_MACRO.finditer(bare):
        arguments_end = _closing(bare, found.end(), b"()")
        name = _test_name(found["macro"], code[found.end() : arguments_end - 1])
        body = bare.find(b"{", arguments_end)
        if name and body >= 0:
            span = (found.start("macro"), _closing(bare, body + 1, b"{}"))
            has_variants = found["macro"] in (b"TEST_P", b"TYPED_TEST", b"TYPED_TEST_P")
            tests.append(Declared(name, span, has_variants))
    # Tests of one name are its variants.
    counts = Counter(test.name for test in tests)
    for index, test in enumerate(tests):
        if counts[test.name] > 1:
            tests[index] = replace(test, may_have_variants=True)
    return tests


def included_names(content: bytes, flags: Sequence[str]) -> list[str]:
    """List the files that are included, as they are written."""
    names = _INCLUDE.findall(active_code(content, flags))
    return [name.decode(errors="replace") for name in names]


def without_main(content: bytes) -> bytes:
    """Blank a test file's own main, whose place the runner takes."""
    bare = _COMMENT_OR_LITERAL.sub(lambda found: _blank(found[0]), content)
    found = re.search(rb"(?m)^int\s+main\s*\([^;{}]*\)\s*\{", bare)
    if found is None:
        return content
    return blanked(content, (found.start(), _closing(bare, found.end(), b"{}")))


def declarations(content: bytes) -> list[tuple[int, int]]:
    """List the spans of a file's declarations and tests, with those in its namespaces."""
    bare = _COMMENT_OR_LITERAL.sub(lambda found: _blank(found[0]), content)
    bare = _WHOLE_DIRECTIVE.sub(lambda found: _blank(found[0]), bare)
    bare = _OPENS_SCOPE.sub(lambda found: _blank(found[0]), bare)
    spans = []
    end = 0
    while first := re.compile(rb"[^\s;}]").search(bare, end):
        end = first.start()
        while mark := re.compile(rb"[({;]").search(bare, end):
            end = mark.end()
            if mark[0] != b";":
                end = _closing(bare, end, b"()" if mark[0] == b"(" else b"{}")
            # A brace ends a function or a class, but not a value that more follows.
            if mark[0] == b";" or (mark[0] == b"{" and not _GOES_ON.match(bare, end)):
                break
        else:
            end = len(bare)
        spans.append((first.start(), end))
    return spans


def blanked(content: bytes, span: tuple[int, int], filler: bytes = b"") -> bytes:
    """Put spaces in place of a span. All other text keeps its line and its offset."""
    start, end = span
    spaces = _blank(content[start:end])
    first_line, line_end, rest = spaces.partition(b"\n")
    return content[:start] + filler + first_line[len(filler) :] + line_end + rest + content[end:]


def active_code(content: bytes, flags: Sequence[str]) -> bytes:
    """Blank the comments, and the lines that a simple #if leaves out. Offsets stay as they are."""
    code = _COMMENT_OR_LITERAL.sub(_blank_if_comment, content)
    defined = set(re.findall(rb"(?:^| )-D ?(\w+)", " ".join(flags).encode()))
    conditions: list[bool | None] = []  # None where only the compiler can tell
    lines = []
    for line in code.split(b"\n"):
        directive = _DIRECTIVE.fullmatch(line)
        word, rest = directive.groups() if directive else (b"", b"")
        if word in (b"if", b"ifdef", b"ifndef"):
            conditions.append(_is_true(word, rest, defined))
        elif word == b"else" and conditions and conditions[-1] is not None:
            conditions[-1] = not conditions[-1]
        elif word == b"elif" and conditions:
            conditions[-1] = None
        elif word == b"endif" and conditions:
            conditions.pop()
        elif word == b"define" and False not in conditions:
            defined.update(rest.split()[:1])
        lines.append(_blank(line) if False in conditions else line)
    return b"\n".join(lines)


def _is_true(word: bytes, condition: bytes, defined: set[bytes]) -> bool | None:
    if condition in (b"0", b"1"):
        return condition == b"1"
    # A name that starts with an underscore is the compiler's own.
    pattern = rb"(!?)\s*defined[\s(]+([A-Z]\w*)[\s)]*" if word == b"if" else rb"()([A-Z]\w*)"
    found = re.fullmatch(pattern, condition)
    if found is None:
        return None
    is_negated = word == b"ifndef" or bool(found[1])
    return (found[2] in defined) != is_negated


def _test_name(macro: bytes, arguments: bytes) -> str:
    """Return the name that the framework gives a test, or "" if it does not run it."""
    if b"TEST_CASE" not in macro and b"SCENARIO" not in macro:
        words = [word.strip().decode(errors="replace") for word in arguments.split(b",")]
        if len(words) != 2 or any(word.startswith("DISABLED_") for word in words):
            return ""
        return ".".join(words)
    strings = re.search(rb"(?:%s\s*)+" % _STRING, arguments)
    if strings is None or _NOT_RUN.search(arguments[strings.end() :]):
        return ""
    joined = b"".join(each[1:-1] for each in re.findall(_STRING, strings[0]))
    name = re.sub(rb"\\(.)", _unescaped, joined).decode(errors="replace")
    if b"SCENARIO" in macro:
        name = f"Scenario: {name}"
    return name.strip(" ")


def _unescaped(found: re.Match[bytes]) -> bytes:
    return {b"n": b"\n", b"t": b"\t"}.get(found[1], found[1])


def _closing(code: bytes, start: int, brackets: bytes) -> int:
    """Return the offset just past the bracket that closes one which opened before `start`."""
    depth = 1
    for found in re.compile(b"[%s]" % re.escape(brackets)).finditer(code, start):
        depth += 1 if found[0] == brackets[:1] else -1
        if depth == 0:
            return found.end()
    return len(code)


def _blank_if_comment(found: re.Match[bytes]) -> bytes:
    return _blank(found[0]) if found[0].startswith(b"/") else found[0]


def _blank(text: bytes) -> bytes:
    return re.sub(rb"[^\n]", b" ", text)
