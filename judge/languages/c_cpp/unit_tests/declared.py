"""Lists the tests that a C++ file declares for GoogleTest, Catch2 or doctest.

The tests are macros, which a parser of C++ does not read reliably, so they are found by their
brackets. Once they are out of the way, the parser reads the rest.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tree_sitter import Node

from judge.checks.unit_tests.files import blanked, spaces_for
from judge.checks.unit_tests.spec import Declared, Span
from judge.source.syntax import parse

_STRING = rb'"(?:[^"\\\n]|\\.)*"'
_COMMENT_OR_LITERAL = re.compile(
    rb"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|'(?:[^'\\\n]|\\.[^'\n]*)'|""" + _STRING, re.DOTALL
)
_DIRECTIVE = re.compile(rb"\s*#\s*(\w+)\s*(.*?)\s*")
_MACRO = re.compile(rb"(?m)(?:^|(?<=[{};]))[ \t]*([A-Z_]*(?:TEST|SCENARIO)[A-Z_]*)\s*\(")
_BODY = re.compile(rb"[\w\s]*\{")
_WITH_VARIANTS = (b"TEST_P", b"TYPED_TEST", b"TYPED_TEST_P")
_WITH_SENTENCE = re.compile(rb"(CATCH_|DOCTEST_)?(TEST_CASE|SCENARIO)(_METHOD|_FIXTURE)?")
_NOT_RUN = re.compile(rb'"[^"]*\[(?:\.|!hide)|\bskip\((?:true)?\)')
_INCLUDE = re.compile(rb'(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]')
_SCOPES = ("namespace_definition", "linkage_specification", "declaration_list")


def declared_tests(content: bytes, flags: Sequence[str]) -> list[Declared]:
    code = _active_code(content, flags)
    tests = [(_name(m, code[slice(*arguments)]), m, span) for m, arguments, span in _macros(code)]
    counts = Counter(name for name, _, _ in tests)  # tests of one name are its variants
    return [Declared(n, span, m in _WITH_VARIANTS or counts[n] > 1) for n, m, span in tests if n]


def included_names(content: bytes, flags: Sequence[str]) -> list[str]:
    """List the files that are included, as they are written."""
    return [
        name.decode(errors="replace") for name in _INCLUDE.findall(_active_code(content, flags))
    ]


def without_main(content: bytes) -> bytes:
    """Blank a file's own main, whose place the runner takes."""
    bare = _bare(content)
    found = re.search(rb"(?m)^int\s+main\s*\([^;{}]*\)\s*\{", bare)
    return blanked(content, (found.start(), _closing(bare, found.end()))) if found else content


@lru_cache(maxsize=4)
def take_apart(content: bytes) -> tuple[list[Span], bytes, list[Node]]:
    """Return the spans of all tests, the plain C++ that is left, and the declarations in that."""
    tests = []
    for macro, arguments, span in list(_macros(content)):
        if macro.endswith(b"TEST_SUITE"):
            content = blanked(content, (span[0], arguments[1] + 1), b"namespace")
        else:
            content = blanked(content, span)
            tests.append(span)
    tree = parse(re.sub(rb"[^\0-\x7f]", b"x", content).decode(), "cpp")
    return tests, content, list(_declarations(tree))


def _declarations(parent: Node) -> Iterator[Node]:
    for node in parent.named_children:
        if node.type in _SCOPES or node.type.startswith(("preproc_if", "preproc_el")):
            yield from _declarations(node)
        else:
            yield node


def _macros(code: bytes) -> Iterator[tuple[bytes, Span, Span]]:
    """Yield each test macro that has a body: its name, and the spans of its arguments and all."""
    bare = _bare(code)
    for found in _MACRO.finditer(bare):
        end = _closing(bare, found.end())
        if body := _BODY.match(bare, end):
            yield found[1], (found.end(), end - 1), (found.start(1), _closing(bare, body.end()))


def _name(macro: bytes, arguments: bytes) -> str:
    """Return the name that the framework gives a test, or "" if it does not run it as one."""
    if macro in (b"TEST", b"TEST_F", *_WITH_VARIANTS):
        words = [word.strip() for word in arguments.decode(errors="replace").split(",")]
        is_run = len(words) == 2 and not any(word.startswith("DISABLED_") for word in words)
        return ".".join(words) if is_run else ""
    strings = re.search(rb"(?:%s\s*)+" % _STRING, arguments)
    if not (strings and _WITH_SENTENCE.fullmatch(macro)) or _NOT_RUN.search(
        arguments, strings.end()
    ):
        return ""
    name = b"".join(each[1:-1] for each in re.findall(_STRING, strings[0]))
    name = re.sub(rb"\\(.)", lambda found: {b"n": b"\n", b"t": b"\t"}.get(found[1], found[1]), name)
    prefix = "Scenario: " if b"SCENARIO" in macro else ""
    return (prefix + name.decode(errors="replace")).strip(" ")


def _active_code(content: bytes, flags: Sequence[str]) -> bytes:
    """Blank the comments, and the lines that a simple #if leaves out. Offsets stay as they are."""
    code = _COMMENT_OR_LITERAL.sub(
        lambda m: spaces_for(m[0]) if m[0][:1] == b"/" else m[0], content
    )
    defined = set(re.findall(rb"(?:^| )-D ?(\w+)", " ".join(flags).encode()))
    conditions: list[bool | None] = []  # None where only the compiler can tell
    lines = []
    for line in code.split(b"\n"):
        directive = _DIRECTIVE.fullmatch(line)
        word, rest = directive.groups() if directive else (b"", b"")
        if word in (b"if", b"ifdef", b"ifndef"):
            conditions.append(_is_true(word, rest, defined))
        elif word in (b"else", b"elif") and conditions:
            conditions[-1] = (
                None if word == b"elif" or conditions[-1] is None else not conditions[-1]
            )
        elif word == b"endif":
            del conditions[-1:]
        elif word == b"define" and False not in conditions:
            defined.update(rest.split()[:1])
        lines.append(spaces_for(line) if False in conditions else line)
    return b"\n".join(lines)


def _is_true(word: bytes, condition: bytes, defined: set[bytes]) -> bool | None:
    if condition in (b"0", b"1"):
        return condition == b"1"
    # A name that starts with an underscore is the compiler's own.
    pattern = rb"(!?)\s*defined[\s(]+([A-Z]\w*)[\s)]*" if word == b"if" else rb"()([A-Z]\w*)"
    found = re.fullmatch(pattern, condition)
    return (found[2] in defined) != (word == b"ifndef" or bool(found[1])) if found else None


def _closing(bare: bytes, start: int) -> int:
    """Return the offset just past the bracket that closes the one before `start`."""
    brackets = rb"(\()|\)" if bare[start - 1 : start] == b"(" else rb"(\{)|\}"
    depth = 1
    for found in re.compile(brackets).finditer(bare, start):
        depth += 1 if found[1] else -1
        if depth == 0:
            return found.end()
    return len(bare)


def _bare(code: bytes) -> bytes:
    return _COMMENT_OR_LITERAL.sub(lambda found: spaces_for(found[0]), code)
