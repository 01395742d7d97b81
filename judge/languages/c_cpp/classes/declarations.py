"""Lists the types, macros and names in a C++ file.

This goes by the text and its braces, and not by a syntax tree. A tree loses its shape in code that
does not compile, and around a macro as in `class EXPORT Stack {`.
"""

import re
from dataclasses import dataclass, field

_MACRO = r"#[ \t]*define[ \t]+(?P<macro>\w+)(\([^)\n]*\))?(?P<body>(.*\\\r?\n)*.*)"
_USING = r"\busing\s+(?P<using>\w+)\s*="
_TYPEDEF = r"\btypedef\b[^;{}]{0,200}?[\w>]\s*\b(?P<alias>\w++)\s*;"
_HEAD = (
    r"\b(?P<typedef>typedef\s+)?"
    r"(?P<keyword>class|struct|union|namespace|extern|enum(\s+class|\s+struct)?)\b"
    r"(\s*\[\[[^\]]{0,200}\]\]|\s+[A-Z_][A-Z_\d]*(?=\s+(?!final\b)\w)){0,4}"  # attributes, macros
    r"\s*+(?P<name>(\w+ ?:: ?)*\w*+)"
    r"\s*+(final\s*)?(:[^;(){}=]{0,500})?\{"  # base classes
)
_BRACE = r"\{|\}(?=\s*(?P<after>\w*))"  # the word after it may be the name in a typedef
_LANDMARK = re.compile("|".join([_MACRO, _USING, _HEAD, _TYPEDEF, _BRACE]))


@dataclass(frozen=True)
class TypeDefinition:
    """A class, or another name for a type."""

    name: str
    qualified: str  # empty where it can't be named from outside, as inside a function
    is_alias: bool = False


@dataclass
class Declarations:
    """What one file declares."""

    types: list[TypeDefinition] = field(default_factory=list)
    macros: dict[str, str] = field(default_factory=dict)  # the body of each
    words: set[str] = field(default_factory=set)  # outside comments and literals


def read_declarations(code: str) -> Declarations:
    """Collect the declarations from a file that has no comments, literals or `#if 0` blocks."""
    found = Declarations(words=set(re.findall(r"\w+", code)))
    braces: list[re.Match[str]] = []  # that are open, each with its head
    for mark in _LANDMARK.finditer(code):
        alias = mark["using"] or mark["alias"]
        if mark["macro"]:
            found.macros[mark["macro"]] = mark["body"].strip()
        elif alias:
            found.types.append(_definition(alias, braces, is_alias=True))
        elif mark[0] != "}":
            if mark["name"] and mark["keyword"] in ("class", "struct"):
                found.types.append(_definition(mark["name"], braces))
            braces.append(mark)
        elif braces and braces.pop()["typedef"] and mark["after"]:
            found.types.append(_definition(mark["after"], braces, is_alias=True))
    return found


def _definition(name: str, braces: list[re.Match[str]], is_alias: bool = False) -> TypeDefinition:
    scopes = [brace["name"] for brace in braces]  # None for one that is no class or namespace
    qualified = ""
    if None not in scopes:
        qualified = "::" + "::".join(filter(None, [*scopes, name]))
    return TypeDefinition(name.rpartition("::")[2].strip(), qualified, is_alias)
