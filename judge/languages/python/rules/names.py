"""Finds what the names of one Python scope are bound to."""

from collections import defaultdict
from dataclasses import dataclass, field

from tree_sitter import Node

from judge.checks.rules.outline import code_children
from judge.checks.rules.spec import split_name
from judge.source.syntax import field_text, text_of

COMPREHENSIONS = (
    *("list_comprehension", "set_comprehension"),
    *("dictionary_comprehension", "generator_expression"),
)
DEFINITIONS = ("function_definition", "class_definition")
_TYPES_OF_LITERALS = {
    "list": "list",
    "list_comprehension": "list",
    "dictionary": "dict",
    "dictionary_comprehension": "dict",
    "set": "set",
    "set_comprehension": "set",
    "tuple": "tuple",
    "string": "str",
}
_TYPES_OF_RESULTS = {
    **{name: name for name in ("list", "dict", "set", "tuple", "str", "deque")},
    **{"sorted": "list", "split": "list", "input": "str", "strip": "str", "readline": "str"},
}


@dataclass
class Bindings:
    """The names of one module, class, function or comprehension."""

    definitions: dict[str, Node] = field(default_factory=dict)  # of functions, lambdas and classes
    imports: dict[str, tuple[str, ...]] = field(default_factory=dict)
    types: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # of variables
    bound_at: dict[str, int] = field(default_factory=dict)  # the byte from which each has a value

    def __contains__(self, name: str) -> bool:
        return name in self.definitions or name in self.imports or name in self.types


def bindings_of(scope: Node) -> Bindings:
    bindings = Bindings()
    for parameter in code_children(scope.child_by_field_name("parameters")):
        for name in _targets(parameter):
            bindings.types[name].add(annotated_type(parameter))
    declared_elsewhere = []
    waiting = list(reversed(code_children(scope)))
    while waiting:
        node = waiting.pop()
        if node.type in ("global_statement", "nonlocal_statement"):
            declared_elsewhere += [text_of(name) for name in code_children(node)]
        _bind(node, bindings)
        if node.type not in (*DEFINITIONS, "lambda", *COMPREHENSIONS):
            waiting += reversed(code_children(node))
    for name in declared_elsewhere:
        bindings.types.pop(name, None)
    return bindings


def imported_names(node: Node) -> list[tuple[str, tuple[str, ...]]]:
    """List what an import statement imports: each alias or "", and the full name."""
    module = split_name(field_text(node, "module_name"))
    names = []
    for child in node.children_by_field_name("name"):
        path = split_name(text_of(child.child_by_field_name("name") or child))
        names.append((field_text(child, "alias"), (*module, *path)))
    if any(child.type == "wildcard_import" for child in node.children):
        names.append(("", (*module, "*")))
    return names


def type_of_value(node: Node | None) -> str:
    """Return the type that an expression plainly has, or else ""."""
    while node is not None and node.type == "binary_operator":
        node = node.child_by_field_name("left")
    if node is None:
        return ""
    if node.type == "call":
        called = field_text(node, "function").rpartition(".")[2]
        return called if called[:1].isupper() else _TYPES_OF_RESULTS.get(called, "")
    return _TYPES_OF_LITERALS.get(node.type, "")


def annotated_type(node: Node) -> str:
    name = field_text(node, "type").partition("[")[0].strip("'\"")
    if name.lower() in _TYPES_OF_LITERALS.values():
        return name.lower()
    return ""


def _bind(node: Node, bindings: Bindings) -> None:
    if node.type in DEFINITIONS:
        bindings.definitions[field_text(node, "name")] = node
    elif node.type in ("import_statement", "import_from_statement"):
        for alias, path in imported_names(node):
            if alias or node.type == "import_from_statement":
                bindings.imports[alias or path[-1]] = path
            elif path:
                bindings.imports[path[0]] = path[:1]
    elif node.type == "assignment":
        _bind_assignment(node, bindings)
    elif node.type in ("for_statement", "for_in_clause", "named_expression", "as_pattern_target"):
        target = node.child_by_field_name("left") or node.child_by_field_name("name") or node
        for name in _targets(target):
            bindings.types[name].add("")
            bindings.bound_at.setdefault(name, target.end_byte)
    elif node.type == "case_pattern" and text_of(node).isidentifier():
        bindings.types[text_of(node)].add("")


def _bind_assignment(node: Node, bindings: Bindings) -> None:
    left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
    if left is None:
        return
    is_plain = left.type == "identifier"
    if is_plain and right is not None and right.type == "lambda":
        bindings.definitions[text_of(left)] = right
        return
    if is_plain and text_of(right) in bindings.imports:
        bindings.imports[text_of(left)] = bindings.imports[text_of(right)]
        return
    for name in _targets(left):
        types = bindings.types[name]
        bindings.bound_at.setdefault(name, node.end_byte)
        if not is_plain:
            types.add("")
        elif right is None or right.type != "none":
            types.add(annotated_type(node) or type_of_value(right))


def _targets(node: Node) -> list[str]:
    """List the names that a parameter, or the left side of an assignment, binds."""
    names = []
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if node.type == "identifier":
            names.append(text_of(node))
        elif node.type.endswith("_parameter"):
            waiting += code_children(node)[:1]
        elif node.type not in ("attribute", "subscript"):
            waiting += code_children(node)
    return names
