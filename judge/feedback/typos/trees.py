"""Judges edits by their syntax trees, which costs far less than a compile."""

import re

from tree_sitter import Node

from judge.feedback.typos.code import Code, Edit
from judge.source.syntax import field_text, parse, text_of, walk

_GRAMMARS = {"C": "cpp", "C++": "cpp", "Java": "java", "Python": "python"}
_CALLS = ("call_expression", "method_invocation", "call")
_ACTIONS = {
    *_CALLS,
    *("assignment_expression", "update_expression", "delete_expression", "new_expression"),
    *("object_creation_expression", "conditional_expression", "cast_expression"),
    *("assignment", "augmented_assignment", "await", "yield"),
}
_CONTROLS = ("if_statement", "while_statement", "for_statement", "else_clause")
_DECLARATIONS = {
    *("class_specifier", "struct_specifier", "enum_specifier", "enumerator", "alias_declaration"),
    *("preproc_def", "preproc_function_def", "variable_declarator", "formal_parameter"),
    *("class_declaration", "enum_declaration", "interface_declaration", "record_declaration"),
    *("method_declaration", "enhanced_for_statement", "enum_constant", "catch_formal_parameter"),
}


def tree_of(code: Code) -> Node:
    """Parse a file."""
    return parse(code.text, _GRAMMARS[code.language])


def count_errors(root: Node) -> int:
    """Count the places at which the parser had to skip or invent something."""
    count = 0
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.is_error or node.is_missing:
            count += 1
        if node.has_error:
            waiting.extend(node.children)
    return count


def readable_edits(edits: list[Edit]) -> list[Edit]:
    """Keep the edits that leave the fewest syntax errors, and code that a person would write.

    Of edits that differ only in needless brackets, keep the first.
    """
    if not edits:
        return []
    fewest = max(count_errors(tree_of(edits[0].code)) - 1, 0)
    by_meaning: dict[tuple[str, ...], Edit] = {}
    for edit in edits:
        tree = tree_of(edit.result)
        errors = count_errors(tree)
        if errors > fewest or _has_nonsense(tree, edit.lines):
            continue
        if errors < fewest:
            fewest = errors
            by_meaning.clear()
        by_meaning.setdefault(_meaning(tree), edit)
    return list(by_meaning.values())


def is_sensible(edit: Edit) -> bool:
    """Say whether an edit adds no syntax error, and leaves code that a person would write."""
    tree = tree_of(edit.result)
    if count_errors(tree) > count_errors(tree_of(edit.code)):
        return False
    return not _has_nonsense(tree, edit.lines)


def declared_names(code: Code) -> set[str]:
    """Collect the names that a C, C++ or Java file declares, in any scope."""
    names = set()
    for node in walk(tree_of(code)):
        if node.type in _DECLARATIONS:
            names.add(field_text(node, "name"))
        elif node.type == "reference_declarator":
            names.add(text_of(node.children[-1]))
        for declarator in node.children_by_field_name("declarator"):
            names.add(text_of(declarator))
    return names


def _meaning(root: Node) -> tuple[str, ...]:
    """Describe a tree in a way that needless round brackets do not change."""
    parts = []
    for node in walk(root):
        if node.type in ("parenthesized_expression", "parenthesized_declarator", "(", ")"):
            continue
        if node.child_count == 0:
            parts.append(text_of(node))
        else:
            parts.append(f"{node.type} {node.named_child_count}")
    return tuple(parts)


def _has_nonsense(root: Node, lines: list[int]) -> bool:
    """Say whether these lines hold code that compiles, but that nobody means."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if not any(node.start_point[0] < line <= node.end_point[0] + 1 for line in lines):
            continue
        if not node.has_error and (_does_nothing(node) or _misfits_format(node)):
            return True
        waiting.extend(node.children)
    return False


def _does_nothing(node: Node) -> bool:
    """Recognise `f(a), b`, `f(a) + b;` and `while (a);`."""
    if node.parent is None:
        return False
    if node.type == "comma_expression":
        return node.parent.type not in ("for_statement", "comma_expression")
    if node.type != "expression_statement":
        return False
    parts = [child for child in node.named_children if not child.is_extra]
    if not parts:
        return node.parent.type in _CONTROLS
    if len(parts) > 1:
        return True
    return parts[0].type not in _ACTIONS and field_text(parts[0], "operator") not in ("<<", ">>")


def _misfits_format(node: Node) -> bool:
    """Recognise a printf or scanf with more or fewer values than its format asks for."""
    arguments = node.child_by_field_name("arguments")
    name = field_text(node, "function") or field_text(node, "name")
    if node.type not in _CALLS or arguments is None or name not in ("printf", "scanf"):
        return False
    values = [child for child in arguments.named_children if not child.is_extra]
    if not values or values[0].type != "string_literal":
        return False
    form = re.sub("%[%n]", "", text_of(values[0]))
    return "*" not in form and form.count("%") != len(values) - 1
