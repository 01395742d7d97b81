"""Finds where a program defines each required class."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.checks.classes.spec import RequiredClass
from judge.languages.c_cpp.building.library import EMPTY_MAIN
from judge.languages.c_cpp.building.rebuilder import Rebuilder
from judge.source.comments import live_children
from judge.source.sources import Sources
from judge.source.syntax import field_text, text_of

CLASS_NODES = ("class_specifier", "struct_specifier")
ALIAS_FIELDS = {"alias_declaration": "name", "type_definition": "declarator"}  # with the new name
# A syntax tree loses its shape in code that does not compile, or in `class EXPORT Stack {`.
_CLASS_HEAD = re.compile(
    r"(?<!enum )\b(?:class|struct)\s+(?:\w+\s+)??(\w+)\s*+(?:final\s*+)?(?::[^;(){}]{0,500})?\{"
)


class _Type(NamedTuple):
    name: str
    qualified: str
    file: PurePosixPath
    is_alias: bool = False


@dataclass(frozen=True)
class FoundClass:
    """A required class, as a program defines it."""

    required: RequiredClass
    name: str  # as the program spells it
    qualified: str  # empty if no name is known that reaches it, as inside a function
    file: PurePosixPath


class ClassSet:
    """The required classes of one program that builds."""

    def __init__(self, rebuilder: Rebuilder, required: Sequence[RequiredClass]) -> None:
        self.rebuilder = rebuilder
        files = [file for source in rebuilder.objects for file in rebuilder.closure(source)]
        self.code = {file: rebuilder.sources.code(file) for file in files}
        self.words = frozenset(re.findall(r"\w+", " ".join(self.code.values())))
        self.classes = find_classes(rebuilder.sources, list(self.code), required)
        for each in required:
            found = self.classes.get(each.name)
            if not (found and found.qualified) and (hidden := self._ask_compiler(each)):
                self.classes[each.name] = hidden

    @cached_property
    def host(self) -> PurePosixPath:
        """The source to which the judge adds its code: by preference, one that has the classes."""
        rebuilder, homes = self.rebuilder, [found.file for found in self.classes.values()]

        def fitness(source: PurePosixPath) -> tuple[int, bool, int]:
            included = sum(home in rebuilder.closure(source) for home in homes)
            return homes.count(source), source == rebuilder.main != EMPTY_MAIN, included

        return max(rebuilder.objects, key=fitness)

    def spellings(self, accepted: Sequence[str]) -> list[str]:
        """List the accepted names that the code may hold, and then slips such as get_name."""
        pastes_names = any("##" in code for code in self.code.values())
        names = [name for name in accepted if name in self.words or pastes_names]
        slips = sorted(word for word in self.words if _is_like(word, accepted))
        return list(dict.fromkeys(names + slips))

    def prologue(self) -> str:
        """Write what follows the host: it names the classes for the judge, and drops the macros."""
        included = list(self.rebuilder.closure(self.host))
        lines, typedefs = [], []
        for name, found in self.classes.items():
            if found.file not in included:
                included += self.rebuilder.closure(found.file)
                lines.append(f'#include "{self.rebuilder.sources.root / found.file}"')
            if found.qualified:  # which may be a macro
                lines.append(f"namespace judged {{ typedef {found.qualified} judged_{name}; }}")
                typedefs.append(f"namespace judged {{ typedef judged_{name} {name}; }}")
        for file in included:
            # One that starts with an underscore may be a setting of the standard library.
            macros = re.findall(r"#[ \t]*define[ \t]+([A-Za-z]\w*)", self.code[file])
            lines += [f"#undef {macro}" for macro in macros]
        return "\n".join(lines + typedefs)

    def _ask_compiler(self, required: RequiredClass) -> FoundClass | None:
        """Find a class whose definition a macro hides. Each try costs a compile."""
        for name in (required.name, *required.also_named):
            for source in self.rebuilder.objects:
                files = self.rebuilder.closure(source)
                if naming := [file for file in files if re.search(rf"\b{name}\b", self.code[file])]:
                    question = f'static_assert(__is_class(::{name}) && sizeof(::{name}), "");'
                    if not self.rebuilder.compile_around(source, "", question, ["-w"]).failure:
                        return FoundClass(required, name, f"::{name}", naming[-1])
                    break
        return None


def find_classes(
    sources: Sources, files: Sequence[PurePosixPath], classes: Sequence[RequiredClass]
) -> dict[str, FoundClass]:
    """Find the required classes without a compiler. Return them by their required names."""
    types = [each for file in files for each in defined_types(sources, file)]
    found = {}
    for required in classes:
        accepted = required.name, *required.also_named
        if matches := [each for each in types if _is_like(each.name, accepted)]:
            best = min(
                matches, key=lambda it: (it.name not in accepted, not it.qualified, it.is_alias)
            )
            found[required.name] = FoundClass(required, best.name, best.qualified, best.file)
    return found


def defined_types(sources: Sources, file: PurePosixPath) -> Iterator[_Type]:
    """Yield a file's classes and typedefs, and then whatever else looks like a class."""
    waiting = [(sources.tree(file), "::")]
    while waiting:
        node, scope = waiting.pop()
        if node.type in ALIAS_FIELDS:
            for name in map(text_of, node.children_by_field_name(ALIAS_FIELDS[node.type])):
                yield _Type(name, scope and scope + name, file, is_alias=True)
        elif node.type == "compound_statement":
            scope = ""
        elif node.type in (*CLASS_NODES, "namespace_definition") and field_text(node, "name"):
            name = field_text(node, "name")
            if node.type in CLASS_NODES and node.child_by_field_name("body"):
                yield _Type(name.rpartition("::")[2].strip(), scope and scope + name, file)
            scope = scope and f"{scope}{name}::"
        waiting += [(child, scope) for child in reversed(live_children(node))]
    yield from (_Type(name, "", file) for name in _CLASS_HEAD.findall(sources.code(file)))


def _is_like(word: str, names: Sequence[str]) -> bool:
    """Tell whether a word is one of the names, but for letter case, underscores and m_."""
    bare = [name.removeprefix("m_").replace("_", "").lower() for name in (word, *names)]
    return word.isidentifier() and bare[0] in bare[1:]
