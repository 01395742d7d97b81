"""Java that is newer than this machine's: rewrites what can be, and recognises the rest."""

import re
from pathlib import Path

from tree_sitter import Node

from judge.languages.java.building.outline import Outline
from judge.source.syntax import walk

IO_SOURCE = Path(__file__).with_name("IO.java")

# The packages of the module java.base that programs use. A compact file imports the whole module.
_BASE_PACKAGES = (
    *("io", "math", "net", "nio", "nio.charset", "nio.file", "security", "text", "time"),
    *("time.format", "time.temporal", "util", "util.concurrent", "util.concurrent.atomic"),
    *("util.concurrent.locks", "util.function", "util.regex", "util.stream"),
)
_BASE_IMPORTS = "".join(f"import java.{package}.*; " for package in _BASE_PACKAGES)
_MODULE_IMPORT = re.compile(r"\bimport[ \t]+module[ \t]+java\.base[ \t]*;")
_IO_IMPORT = re.compile(r"(\bimport[ \t]+(?:static[ \t]+)?)java\.(?:lang|io)\.IO\b")
_OPENING_NODES = ("package_declaration", "import_declaration")

# The version of Java that brought each kind of syntax node, and each name in the library.
_NODE_VERSIONS = {"record_pattern": 21, "guard": 21, "type_pattern": 21, "underscore_pattern": 22}
_NAME_VERSIONS = {
    "isBlank lines repeat strip stripLeading stripTrailing readString writeString": 11,
    "formatted stripIndent toList mapMulti": 16,
    "ceilDiv ceilMod newHashMap newHashSet threadId": 19,
    "addFirst addLast getFirst getLast removeFirst removeLast reversed clamp repeat": 21,
    "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast": 21,
    "SequencedCollection SequencedMap SequencedSet splitWithDelimiters": 21,
    "ofVirtual startVirtualThread newVirtualThreadPerTaskExecutor": 21,
    "Gatherer Gatherers gather": 24,
    "ScopedValue powExact readAllLines readAllAsString": 25,
}
_ERROR_VERSIONS = {
    r"preview feature": 25,
    r"call to (super|this) must be first statement": 25,
    r"'_' is a keyword": 22,
    r"\n\s*import\s+module\s": 25,
    r"package java\.lang\.(foreign|classfile)": 24,
}
_MISSING_SYMBOL = re.compile(r"symbol: +\w+ (\w+).*(?:\n +location: (?:.* type|\w+) (\w+))?")


def for_older_java(
    text: str, tree: Node, outline: Outline, class_name: str, declared_types: set[str]
) -> str:
    """Rewrite a compact file, `import module java.base` and IO. Lines keep their numbers."""
    imports = "import cccjudge.IO; " if "IO" in outline.words - declared_types else ""
    ends = [node.end_byte for node in tree.children if node.type in _OPENING_NODES]
    data, split = text.encode(errors="replace"), max(ends, default=0)
    head, body = data[:split].decode(), data[split:].decode()
    if outline.is_compact:
        body = f"{_BASE_IMPORTS}final class {class_name} {{{body}\n}}\n"
    return _IO_IMPORT.sub(
        r"\1cccjudge.IO", _MODULE_IMPORT.sub(_BASE_IMPORTS, head + imports + body)
    )


def version_needed(messages: str, trees: list[Node], declared_types: set[str]) -> int:
    """Return the version of Java that may accept what javac has rejected, or else 0."""
    versions = [each for pattern, each in _ERROR_VERSIONS.items() if re.search(pattern, messages)]
    for name, owner in _MISSING_SYMBOL.findall(messages):
        if not (owner in declared_types and name[0].islower()):  # a method of the student's own
            versions += [each for names, each in _NAME_VERSIONS.items() if name in names.split()]
    if not any(tree.has_error for tree in trees):  # or no version would accept it
        versions += [_NODE_VERSIONS.get(node.type, 0) for tree in trees for node in walk(tree)]
    return max(versions, default=0)
