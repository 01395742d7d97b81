"""Finds where a program defines each required class, and how it spells the members."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from judge.model.requirements import RequiredClass, RequiredMember
from judge.programs.cpp.rebuilder import Rebuilder

_TOKENS = re.compile(
    r"\b(?:namespace\s*(?P<space>[\w:]*)"
    r"|(?<!enum )(?:class|struct)\s+(?P<type>\w+)(?:\s+final)?\s*(?::[^;{()]*)?)\s*\{"
    r"|\busing\s+(?P<alias>\w+)\s*=|(?:\btypedef\b[^;{]*|\}\s*)\b(?P<typedef>[A-Z]\w*)\s*;|[{}]"
)


@dataclass(frozen=True)
class Found:
    required: RequiredClass
    name: str  # as the program spells it
    qualified: str  # empty where it can't be named from outside, as inside a function
    file: PurePosixPath


@dataclass(frozen=True)
class Copy:
    """The required classes of one program."""

    rebuilder: Rebuilder
    classes: dict[str, Found]  # by the required name
    host: PurePosixPath  # the source to which the judge adds its code
    words: frozenset[str]

    @property
    def identity(self) -> frozenset[tuple[str, PurePosixPath]]:
        return frozenset((name, found.file) for name, found in self.classes.items())

    def spellings(self, member: RequiredMember) -> list[str]:
        """Those of the accepted names that the code holds, and then slips such as get_name."""
        accepted = (member.name, *member.also_named)
        slips = sorted(word for word in self.words if is_like(word, accepted))
        return list(dict.fromkeys([name for name in accepted if name in self.words] + slips))

    def prologue(self) -> str:
        """Comes after the host: it drops the program's macros, and names its classes."""
        closure, sources = self.rebuilder.closure(self.host), self.rebuilder.sources
        headers = dict.fromkeys(f.file for f in self.classes.values() if f.file not in closure)
        lines = [f'#include "{sources.root / header}"' for header in headers]
        code = "\n".join(sources.code(file) for file in [*closure, *headers])
        return "\n".join(
            lines + [f"#undef {name}" for name in re.findall(r"#\s*define\s+([A-Za-z]\w*)", code)]
        )


def locate(rebuilder: Rebuilder, required: tuple[RequiredClass, ...]) -> Copy:
    files = list(
        dict.fromkeys(f for source in rebuilder.objects for f in rebuilder.closure(source))
    )
    codes = {file: rebuilder.sources.code(file) for file in files}
    defined = [(name, scope, file) for file in files for name, scope in _definitions(codes[file])]
    classes = {}
    for each in required:
        accepted = (each.name, *each.also_named)
        matches = [entry for entry in defined if is_like(entry[0], accepted)]
        if matches:
            name, scope, file = min(matches, key=lambda e: (e[0] not in accepted, e[1] is None))
            classes[each.name] = Found(
                each, name, "" if scope is None else f"{scope}::{name}", file
            )

    def defines(source: PurePosixPath) -> int:
        return sum(found.file == source for found in classes.values())

    words = frozenset(re.findall(r"\w+", " ".join(codes.values())))
    return Copy(rebuilder, classes, max(rebuilder.objects, key=defines), words)


def is_like(word: str, names: tuple[str, ...]) -> bool:
    def bare(name: str) -> str:
        return name.removeprefix("m_").replace("_", "").lower()

    return bare(word) in map(bare, names)


def _definitions(code: str) -> list[tuple[str, str | None]]:
    """Each type's name and scope. The scope is None inside a function."""
    scopes: list[str | None] = []
    found: list[tuple[str, str | None]] = []
    for token in _TOKENS.finditer(code):
        if token[0].startswith("}"):
            del scopes[-1:]
        if name := token["type"] or token["alias"] or token["typedef"]:
            found.append((name, None if None in scopes else "".join(f"::{s}" for s in scopes if s)))
        if token[0].endswith("{"):
            scopes.append(token["type"] or token["space"])
    return found
