"""Says which ways to start sooner can change nothing that a Java program does.

javac can write out each `+` of strings as calls to a StringBuilder, which saves the JVM from
generating code for it in every run. The JVM can also start from an archive of classes.
Types are told from names alone, so where a name is in doubt, the answer is no.
"""

import re
from collections import defaultdict

from tree_sitter import Node

from judge.programs.syntax import field_text, text_of, walk

INLINE_CONCATENATION = "-XDstringConcat=inline"

_NUMBERS = {"byte", "short", "int", "long", "float", "double", "char", "boolean"}
_NUMBERS |= {"Byte", "Short", "Integer", "Long", "Float", "Double", "Character", "Boolean"}
_UNCHANGING = {*_NUMBERS, "String", "BigInteger", "BigDecimal"}
_UNKNOWN = "?"
# Methods of the JDK that give a number or a string, and change nothing.
_PLAIN_METHODS = {
    *("abs", "charAt", "format", "indexOf", "join", "length", "name", "ordinal", "repeat", "round"),
    *("size", "substring", "toLowerCase", "toString", "toUpperCase", "trim"),
}
_DECLARATIONS = {"variable_declarator", "formal_parameter", "enhanced_for_statement"}
_ACTIONS = {"method_invocation", "object_creation_expression"}
_ACTIONS |= {"assignment_expression", "update_expression"}
_UNORDERED = re.compile(r"\b(\w*HashMap|HashSet|Hashtable|toSet|toMap|groupingBy)\b")
_KEY_TYPE = re.compile(r"(?:Map|Set|Hashtable|Collection|Iterable)\s*<\s*([\w.\[\]<?\s]*)")
# A table whose type of key may stand nowhere: it is inferred, or the type is raw.
_UNTYPED = re.compile(
    r"""\b(var|toSet|toMap|groupingBy)\b | Hash\w+\s*<\s*>\s*\(\s*[^\s)\d]
    | \b(\w*Map|\w*Set|Hashtable|Collection|Iterable|Object)\s+\w+\s*[=;,)]
    | \bnew\s+\w*Hash\w+\s*\(""",
    re.VERBOSE,
)
_HASHED_BY_VALUE = {*_UNCHANGING, "List", "ArrayList"}


def may_show_identity_hashes(code: str) -> bool:
    """Say whether a hash table may have keys, such as enums, that the JVM numbers as it goes.

    Both ways change those numbers, and so the order of the table.
    """
    if "identityHashCode" in code:
        return True
    if not _UNORDERED.search(code.replace("LinkedHashMap", "")):
        return False
    key_types = re.findall(r"\w+|[\[?]", " ".join(_KEY_TYPE.findall(code)))
    if not key_types or _UNTYPED.search(code) or re.search(r"\benum\b", code):
        return True
    own_types = re.findall(r"\b(?:class|interface|record)\s+(\w+)", code)
    return not _HASHED_BY_VALUE.difference(own_types).issuperset(key_types)


def can_inline_concatenation(trees: list[Node]) -> bool:
    """Say whether the program acts the same, and is about as quick, with INLINE_CONCATENATION."""
    nodes = [node for tree in trees for node in walk(tree)]
    types = _Types(nodes)
    try:
        for node in nodes:
            if node.type == "assignment_expression" and _may_grow_a_string(node, types):
                return False
            if _is_sum(node) and not _is_sum(node.parent) and _may_change_an_operand(node, types):
                return False
    except RecursionError:
        return False
    return True


def _may_grow_a_string(assignment: Node, types: "_Types") -> bool:
    """Find `text += more` and `text = text + more`, for which a StringBuilder copies more."""
    target, operator, value = assignment.children[0], *assignment.children[-2:]
    is_in_value = _is_sum(value) and text_of(target) in map(text_of, _operands(value))
    return (operator.type == "+=" or is_in_value) and not types.of(target) <= _NUMBERS


def _may_change_an_operand(total: Node, types: "_Types") -> bool:
    """Find `list + " " + list.remove(0)`. Java 9 to 18 show the list as it is after the call."""
    has_object = False
    for operand in _operands(total):
        if has_object and any(map(_is_action, walk(operand))):
            return True
        has_object = has_object or not types.of(operand) <= _UNCHANGING
    return False


def _is_action(node: Node) -> bool:
    return node.type in _ACTIONS and field_text(node, "name") not in _PLAIN_METHODS


def _is_sum(node: Node | None) -> bool:
    if node is None or node.type != "binary_expression":
        return False
    return field_text(node, "operator") == "+"


def _operands(total: Node) -> list[Node]:
    """List the operands of a sum in order, with those of the sums in its brackets."""
    operands = []
    waiting = [total]
    while waiting:
        node = waiting.pop()
        if _is_sum(node) or node.type == "parenthesized_expression":
            waiting += reversed(node.named_children)
        elif not node.is_extra:
            operands.append(node)
    return operands


class _Types:
    """The types that each name of a program is declared with, anywhere in it."""

    def __init__(self, nodes: list[Node]) -> None:
        self._variables: dict[str, set[str]] = defaultdict(set, length={"int"})
        self._methods: dict[str, set[str]] = defaultdict(set)
        self._classes = set()
        for node in nodes:
            name = field_text(node, "name")
            if node.type in ("class_declaration", "enum_declaration", "record_declaration"):
                self._classes.add(name)
            elif node.type == "method_declaration":
                self._methods[name].add(_declared_type(node))
            elif node.type in _DECLARATIONS:
                self._variables[name].add(_declared_type(node))
            elif node.type == "lambda_expression":
                for word in re.findall(r"\w+", field_text(node, "parameters")):
                    self._variables[word].add(_UNKNOWN)

    def of(self, node: Node | None) -> set[str]:
        """Return every type that an expression may have. Any number may be given as "int"."""
        if node is None:
            return {_UNKNOWN}
        if node.type == "string_literal" or _is_sum(node):
            return {"String"}
        if node.type.endswith(("_literal", "binary_expression", "unary_expression")):
            return {"int"}
        if node.type in ("identifier", "field_access"):
            name = field_text(node, "field") or text_of(node)
            return self._variables.get(name, {_UNKNOWN})
        if node.type == "array_access":
            return {each.removesuffix("[]") for each in self.of(node.child_by_field_name("array"))}
        if node.type == "method_invocation":
            return self._result_of(node)
        if node.type == "cast_expression":
            return {field_text(node, "type")}
        if node.type == "ternary_expression":
            branches = map(node.child_by_field_name, ("consequence", "alternative"))
            return set().union(*map(self.of, branches))
        return {_UNKNOWN}

    def _result_of(self, call: Node) -> set[str]:
        name = field_text(call, "name")
        if name in _PLAIN_METHODS:
            return {"String", *self._methods.get(name, ())}
        receiver = call.child_by_field_name("object")
        is_own = receiver is None or text_of(receiver) in {"this", *self._classes}
        if is_own or self.of(receiver) <= self._classes:
            return self._methods.get(name, {_UNKNOWN})
        return {_UNKNOWN}


def _declared_type(declaration: Node) -> str:
    holder = declaration
    if declaration.type == "variable_declarator" and declaration.parent:
        holder = declaration.parent
    return field_text(holder, "type") + field_text(declaration, "dimensions")
