"""Finds a file's variables, and tells what kind of value an expression has."""

import re
from collections import defaultdict
from dataclasses import dataclass

from tree_sitter import Node

from judge.source.statements import BLOCKS, FUNCTIONS, parts_of
from judge.source.syntax import field_text, text_of, walk

# Kinds of value. Any other is the text of its type, with [] for each dimension.
WHOLE, REAL, CHARACTER, TRUTH, TEXT, UNKNOWN = "int", "double", "char", "bool", "string", ""
NUMERIC = (WHOLE, REAL, CHARACTER)
SEQUENCE = "[]"  # in Python

NUMBERS = {"number_literal", "integer", "float"}
NUMBERS |= {"decimal_integer_literal", "decimal_floating_point_literal"}
CHARACTERS = {"char_literal", "character_literal"}
STRINGS = {"string_literal", "string"}
CALLS = {"call_expression", "method_invocation", "call"}
SUBSCRIPTS = {"subscript_expression", "array_access", "subscript"}
OPERATIONS = {"binary_expression", "binary_operator", "comparison_operator", "boolean_operator"}
ASSIGNMENTS = {"assignment_expression", "assignment", "augmented_assignment"}
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
ARITHMETIC = ("+", "-", "*", "/", "%", "//")

_DECLARING = {"declaration", "field_declaration", "parameter_declaration", "for_range_loop"}
_DECLARING |= {"local_variable_declaration", "formal_parameter", "enhanced_for_statement"}
_SCOPES = BLOCKS | FUNCTIONS | {"for_statement", "for_range_loop", "enhanced_for_statement"}
_SCOPES |= {"class_body", "field_declaration_list", "translation_unit", "function_declarator"}
_KINDS = {
    REAL: "float|double",
    CHARACTER: "char|character",
    TRUTH: "bool|boolean",
    TEXT: "string",
    WHOLE: r"int|integer|long|short|unsigned|size_t|u?int\d+_t|ll",
}
_COUNTING = {"size", "length", "len", "strlen", "count", "indexOf", "index", "int", "ord"}
_TAKING_SEQUENCES = {"len", "sum", "sorted", "enumerate", "list", "reversed"}
_SEQUENCES = {"list", "tuple", "set", "dictionary", "list_comprehension", "string"}


@dataclass(frozen=True, eq=False)
class Variable:
    name: str
    kind: str
    declared: Node  # its name in its declaration; in Python, where it is first set
    scope: Node
    type_node: Node | None = None
    value: Node | None = None  # that it starts with
    is_constant: bool = False  # a macro, or a const or final one
    is_parameter: bool = False

    def is_visible_at(self, offset: int) -> bool:
        is_in_order = self.scope.type not in ("class_body", "field_declaration_list")
        declaration = self.value if self.type_node and self.value else self.declared
        if is_in_order and offset < declaration.end_byte:
            return False
        return self.scope.start_byte <= offset <= self.scope.end_byte


class Variables:
    """The variables of one file."""

    def __init__(self, root: Node, is_python: bool) -> None:
        self.all = _python_variables(root) if is_python else _declared_variables(root)
        self._by_name: dict[str, list[Variable]] = defaultdict(list)
        for variable in self.all:
            self._by_name[variable.name].append(variable)
        self._by_node: dict[int, Variable | None] = {}
        self._declared_at = {variable.declared.id: variable for variable in self.all}

    def named_by(self, node: Node | None) -> Variable | None:
        """Return the variable that an identifier stands for."""
        if node is None or node.type != "identifier":
            return None
        if node.id not in self._by_node:
            self._by_node[node.id] = self._look_up(node)
        return self._by_node[node.id]

    def _look_up(self, node: Node) -> Variable | None:
        if node.id in self._declared_at:
            return self._declared_at[node.id]
        if is_member_name(node):
            return None
        for variable in reversed(self.called(text_of(node))):
            if variable.is_visible_at(node.start_byte):
                return variable
        return None

    def called(self, name: str) -> list[Variable]:
        return self._by_name.get(name, [])

    def visible_at(self, offset: int) -> list[Variable]:
        """List the variables that may be used here, the last declared first."""
        by_name = {each.name: each for each in self.all if each.is_visible_at(offset)}
        return list(reversed(by_name.values()))

    def kind_of(self, node: Node) -> str:
        """Return the kind of an expression's value, as far as its text tells."""
        variable = self.named_by(node)
        if variable:
            return variable.kind
        if node.type in SUBSCRIPTS:
            return _element_kind(self.kind_of(node.children[0]))
        if node.type == "parenthesized_expression":
            return self.kind_of(parts_of(node)[0])
        if node.type not in OPERATIONS:
            return _literal_kind(node)
        if operator_of(node) not in ARITHMETIC:
            return UNKNOWN
        kinds = {self.kind_of(operand) for operand in parts_of(node)}
        if TEXT in kinds:
            return TEXT
        if kinds <= {WHOLE, CHARACTER}:
            return WHOLE
        return REAL if kinds <= set(NUMERIC) else UNKNOWN


def operator_of(node: Node) -> str:
    """Return the operator of an operation or an assignment that has two sides, or else ""."""
    if node.type not in OPERATIONS | ASSIGNMENTS or node.child_count != 3:
        return ""
    return text_of(node.children[1])


def called_name(call: Node) -> Node | None:
    """Return the last name in what is called, such as the `size` of `items.size()`."""
    node = call.child_by_field_name("name") or call.child_by_field_name("function")
    while node is not None and node.named_child_count:
        node = node.named_children[-1]
    return node


def arguments_of(call: Node) -> list[Node]:
    arguments = call.child_by_field_name("arguments")
    if arguments is None or arguments.type != "argument_list":
        return []
    return parts_of(arguments)


def is_member_name(node: Node) -> bool:
    before = node.prev_sibling
    is_keyword = node.parent is not None and node.parent.type == "keyword_argument" and not before
    after = node.next_sibling
    is_called = after is not None and after.type == "argument_list"
    return is_keyword or is_called or (before is not None and before.type in (".", "::"))


def _literal_kind(node: Node) -> str:
    if node.type in NUMBERS:
        return REAL if "." in text_of(node) else WHOLE
    if node.type in CHARACTERS:
        return CHARACTER
    if node.type in STRINGS:
        return TEXT
    if node.type in ("true", "false"):
        return TRUTH
    name = text_of(called_name(node)) if node.type in CALLS else field_text(node, "field")
    if name in _COUNTING:
        return WHOLE
    return CHARACTER if name == "charAt" else UNKNOWN


def _element_kind(kind: str) -> str:
    if kind == TEXT:
        return CHARACTER
    if kind.endswith("[]"):
        return kind.removesuffix("[]")
    held = re.fullmatch(r"(?:vector|array)<(.+?)(?:,\w+)?>", kind)
    return _kind_of_type(held[1]) if held else UNKNOWN


def _kind_of_type(written: str) -> str:
    written = written.replace("std::", "")
    dimensions = "[]" * written.count("[")
    if "<" not in written:
        for kind, names in _KINDS.items():
            if re.search(rf"(?i)\b({names})\b", written):
                return kind + dimensions
    return "".join(written.split())


def _declared_variables(root: Node) -> list[Variable]:
    found = []
    for node in walk(root):
        name = node.child_by_field_name("name")
        if node.type == "preproc_def" and name:
            value = node.child_by_field_name("value")
            kind = WHOLE if text_of(value)[:1].isdigit() else "macro"
            found.append(Variable(text_of(name), kind, name, root, value=value, is_constant=True))
        elif node.type in _DECLARING:
            for declarator in node.children_by_field_name("declarator") or filter(None, [name]):
                found += filter(None, [_declared_by(node, declarator, root)])
    return found


def _declared_by(declaration: Node, declarator: Node, root: Node) -> Variable | None:
    name, dimensions = declarator, field_text(declarator, "dimensions").count("[")
    while name.type not in ("identifier", "field_identifier"):
        if name.type == "function_declarator" or not name.named_child_count:
            return None
        dimensions += name.type in ("array_declarator", "pointer_declarator")
        name = name.child_by_field_name("declarator") or name.named_children[0]
    type_node = declaration.child_by_field_name("type")
    is_parameter = "parameter" in declaration.type
    qualifiers = [
        each for each in declaration.children if each.type in ("modifiers", "type_qualifier")
    ]
    is_fixed = re.search(r"const|final", " ".join(map(text_of, qualifiers)))
    return Variable(
        name=text_of(name),
        kind=_kind_of_type(text_of(type_node)) + "[]" * dimensions,
        declared=name,
        scope=_scope_of(declaration) or root,
        type_node=type_node,
        value=declarator.child_by_field_name("value"),
        is_constant=bool(is_fixed) and not is_parameter,
        is_parameter=is_parameter,
    )


def _scope_of(declaration: Node) -> Node | None:
    node: Node | None = declaration
    while node is not None and node.type not in _SCOPES:
        node = node.parent
    if node is None or node.type != "function_declarator":
        return node
    owner = node.parent
    while owner is not None and owner.type.endswith("_declarator"):
        owner = owner.parent
    return owner if owner is not None and owner.type in FUNCTIONS else node


def _python_variables(root: Node) -> list[Variable]:
    found: dict[tuple[int, str], Variable] = {}
    sequences = _names_used_as_sequences(root)
    for node in walk(root):
        names = _names_bound_by(node)
        scope = node
        while names and scope.parent is not None and scope.type != "function_definition":
            scope = scope.parent
        for name in names:
            value = None
            if node.type == "assignment" and node.children[0] == name:
                value = node.child_by_field_name("right")
            is_sequence = text_of(name) in sequences or (value and value.type in _SEQUENCES)
            kind = SEQUENCE if is_sequence else UNKNOWN
            is_parameter = node.type.endswith("parameters")
            variable = Variable(text_of(name), kind, name, scope, None, value, False, is_parameter)
            found.setdefault((scope.id, variable.name), variable)
    return list(found.values())


def _names_bound_by(node: Node) -> list[Node]:
    if node.type in ("parameters", "lambda_parameters"):
        firsts = [each.children[0] if each.children else each for each in parts_of(node)]
        return [each for each in firsts if each.type == "identifier" and text_of(each) != "self"]
    left = node.child_by_field_name("left")
    if left is None or node.type not in ("assignment", "for_statement", "for_in_clause"):
        return []
    targets = parts_of(left) if left.type.endswith(("pattern", "pattern_list")) else [left]
    return [each for each in targets if each.type == "identifier"]


def _names_used_as_sequences(root: Node) -> set[str]:
    names = set()
    for node in walk(root):
        if node.type in ("subscript", "attribute"):
            names.add(text_of(node.children[0]))
        elif node.type in ("for_statement", "for_in_clause"):
            names.add(field_text(node, "right"))
        elif node.type == "call" and text_of(called_name(node)) in _TAKING_SEQUENCES:
            names.update(map(text_of, arguments_of(node)[:1]))
    return names
