"""Lists the types, macros and names in a C++ file.

This goes by the leaves of the syntax tree and by their braces, and not by the tree's shape. The
shape is lost in code that does not compile, and around a macro as in `class EXPORT Stack {`.
"""

import re
from dataclasses import dataclass, field

from tree_sitter import Node

from judge.programs.comments import live_children
from judge.programs.syntax import text_of

_WHOLE_TOKENS = {"attribute_declaration", "char_literal", "raw_string_literal", "string_literal"}
LONGEST_HEAD = 60  # tokens between `class` and its brace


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


def read_declarations(tree: Node) -> Declarations:
    """Collect the declarations from a file's syntax tree."""
    found = Declarations()
    tokens = _tokens(tree)
    texts = list(map(text_of, tokens))
    scopes: list[str | None] = []  # for each open brace; None for one that has no name
    named_braces: dict[int, str] = {}  # by the brace's position among the tokens
    for position, token in enumerate(tokens):
        text = texts[position]
        if text == "{":
            scopes.append(named_braces.get(position))
        elif text == "}":
            del scopes[-1:]
        elif text in ("class", "struct", "namespace", "extern") and texts[position - 1] != "enum":
            head = _read_head(texts, position)
            if head is not None:
                name, brace = head
                named_braces[brace] = name
                if name and text != "namespace":
                    found.types.append(_definition(name, scopes))
        elif token.type == "#define" and position + 1 < len(tokens):
            found.macros[texts[position + 1]] = _macro_body(token)
        elif _is_alias_name(token):
            found.types.append(_definition(text, scopes, is_alias=True))
        if token.type not in _WHOLE_TOKENS:
            found.words.update(re.findall(r"\w+", text))
    return found


def _tokens(tree: Node) -> list[Node]:
    """List the leaves in order, without comments, `#if 0` blocks and the parser's guesses."""
    tokens = []
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if node.child_count and node.type not in _WHOLE_TOKENS:
            waiting.extend(reversed(live_children(node)))
        elif not node.is_missing and node.type != "comment":
            tokens.append(node)
    return tokens


def _read_head(texts: list[str], start: int) -> tuple[str, int] | None:
    """Return the name after a keyword such as `class`, and the position of its opening brace.

    Return None if the keyword opens no body, as in `class Stack;` or `struct Stack stack{};`.
    """
    head = texts[start + 1 : start + LONGEST_HEAD]
    if "{" not in head:
        return None
    head = head[: head.index("{")]
    brace = start + 1 + len(head)
    if not {";", "(", ")", "="}.isdisjoint(head):
        return None
    if ":" in head:
        head = head[: head.index(":")]
    head = [text for text in head if text != "final" and not text.startswith(("[[", '"'))]
    words = " ".join(head).replace(" :: ", "::").split() or [""]
    *macros, name = words
    if all(map(str.isupper, macros)) and re.fullmatch(r"[\w:]*", name):
        return name, brace
    return None


def _definition(name: str, scopes: list[str | None], is_alias: bool = False) -> TypeDefinition:
    qualified = ""
    if None not in scopes:
        qualified = "::" + "::".join(filter(None, [*scopes, name]))
    return TypeDefinition(name.rpartition("::")[2], qualified, is_alias)


def _macro_body(directive: Node) -> str:
    if directive.parent is None:
        return ""
    return text_of(directive.parent.child_by_field_name("value")).partition("//")[0].strip()


def _is_alias_name(token: Node) -> bool:
    """Tell whether a token is the new name in a `typedef` or a `using`."""
    if token.type != "type_identifier" or token.parent is None:
        return False
    if token.parent.type == "alias_declaration":
        return token == token.parent.child_by_field_name("name")
    if token.parent.type == "type_definition":
        return token in token.parent.children_by_field_name("declarator")
    return False
