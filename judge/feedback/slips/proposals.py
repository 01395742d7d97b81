"""Lists the edits that undo the usual slips, the likeliest first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tree_sitter import Node

from judge.feedback.slips.calls import call_slips
from judge.feedback.slips.declarations import declaration_slips
from judge.feedback.slips.literals import (
    Literals,
    constant_slips,
    literal_slips,
    literals_in,
    outer_value_slips,
)
from judge.feedback.slips.omissions import omission_slips
from judge.feedback.slips.operators import mistaken_operators, operator_slips
from judge.feedback.slips.statements import statement_slips, stray_semicolon
from judge.feedback.slips.values import value_slips
from judge.languages.python.slips import python_slips
from judge.source.code import Code
from judge.source.edit import Edit, offset_of
from judge.source.syntax import Replace, field_text, walk

MOST_REPEATS = 6
REPEAT_COST = 1.5  # on top of one edit's, for making it everywhere
_FIXED = {"template_argument_list", "array_declarator", "switch_label", "lambda_capture_specifier"}
_FIXED |= {"import_statement", "import_from_statement", "static_assert_declaration", "type"}


def usual_edits(program: Sequence[Code], right_code: Sequence[Code] = ()) -> list[Edit]:
    """Return the edits to a program's files. Right code adds the literals that it has."""
    own = dict.fromkeys(text for code in program for text in literals_in(code))
    others = dict.fromkeys(text for code in right_code for text in literals_in(code))
    literals = Literals(tuple(own), tuple(text for text in others if text not in own))
    edits: list[Edit] = []
    for code in program:
        single = list(_single_edits(code, literals))
        edits += [*single, *_repeated_edits(code, single)]
    return list(dict.fromkeys(sorted(edits, key=lambda edit: edit.cost)))


def named_edits(code: Code) -> list[Edit]:
    """Return just the edits that have a cause, which is far quicker than to list them all."""
    edits = [edit for each in code.statements for edit in stray_semicolon(code, each)]
    for node in walk(code.root):
        edits += mistaken_operators(code, node)
        if field_text(node, "function").endswith("scanf"):
            edits += call_slips(code, node)
    return [edit for edit in edits if edit.cause]


def _single_edits(code: Code, literals: Literals) -> Iterator[Edit]:
    for node in _nodes_that_run(code):
        yield from operator_slips(code, node)
        yield from literal_slips(code, node, literals)
        yield from value_slips(code, node)
        yield from call_slips(code, node)
        if code.is_python:
            yield from python_slips(code, node)
    for value in code.outer_values:
        yield from outer_value_slips(code, value, literals)
    for statement in code.statements:
        yield from statement_slips(code, statement)
        yield from omission_slips(code, statement)
    for variable in code.variables.all:
        yield from declaration_slips(code, variable)
    yield from constant_slips(code, literals)


def _nodes_that_run(code: Code) -> Iterator[Node]:
    """Yield the nodes of all statements, without those that are part of a type or a label."""
    waiting = [code.root]
    while waiting:
        node = waiting.pop()
        if node.type in _FIXED:
            continue
        label = node.child_by_field_name("value") if node.type == "case_statement" else None
        waiting += [child for child in reversed(node.named_children) if child != label]
        if code.statement_at(node):
            yield node


def _repeated_edits(code: Code, single: list[Edit]) -> Iterator[Edit]:
    """Yield each edit made wherever it fits in a function, or in a line. A slip is often copied."""
    alike: dict[object, dict[Edit, None]] = defaultdict(dict)
    for edit in single:
        change = edit.changes[0]
        if len(edit.changes) > 1 or not isinstance(change, Replace):
            continue
        old = code.between(change.start, change.end)
        alike[old, change.text, code.line_at(change.start)][edit] = None
        if not (old.isidentifier() and change.text.isidentifier()):  # that would only rename it
            alike[old, change.text, code.function_at(change.start)][edit] = None
    for group in alike.values():
        edits = sorted(group, key=lambda edit: offset_of(edit.changes[0]))
        if 1 < len(edits) <= MOST_REPEATS:
            yield replace(
                edits[0],
                changes=tuple(edit.changes[0] for edit in edits),
                stand_ins=tuple(change for edit in edits for change in edit.switched),
                cost=edits[0].cost + REPEAT_COST,
                places=len(edits),
            )
