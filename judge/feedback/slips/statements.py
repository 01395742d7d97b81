"""Edits that undo a statement which is one too many, or stands in the wrong place."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from judge.source.code import Code
from judge.source.edit import Edit, Insert, rewriting
from judge.source.statements import (
    BRANCH,
    DECLARATION,
    JUMPS,
    LOOP,
    SIMPLE,
    Body,
    Statement,
)
from judge.source.syntax import Replace, replacing, text_of
from judge.source.variables import (
    CALLS,
    arguments_of,
    called_name,
)

PLACE = "the place of the statement"


def statement_slips(code: Code, statement: Statement) -> Iterator[Edit]:
    """Yield the edits for one statement."""
    if statement.kind in (SIMPLE, BRANCH, LOOP):
        yield from _deleted_or_moved(code, statement)
    if statement.kind == SIMPLE:
        yield from _other_jumps(code, statement)
    if statement.kind == BRANCH:
        yield from _other_branching(code, statement)
    yield from stray_semicolon(code, statement)


def _deleted_or_moved(code: Code, statement: Statement) -> Iterator[Edit]:
    body, index = statement.parent, statement.index
    text = code.movable_text(statement.node)
    if text in (";", "pass") or text.startswith(('"""', "'''")):
        return
    gone = rewriting(code, statement, "")
    is_simple = statement.kind == SIMPLE
    yield Edit(code, (gone,), 3.5 if is_simple else 4.5)

    def moved(to: Body, place: int, cost: float) -> Edit:
        return Edit(code, (gone, Insert(to, place, text)), cost + (not is_simple), PLACE)

    is_jump = statement.node.type in JUMPS
    before = body.statements[index - 1] if index else None
    after = body.statements[index + 1] if index + 1 < len(body.statements) else None
    if after and after.kind != DECLARATION and not (is_jump or after.node.type in JUMPS):
        yield moved(body, index + 2, 4)
    owner = body.owner
    if owner and owner.kind in (LOOP, BRANCH):
        if after is None and statement.node.type != "break_statement":
            yield moved(owner.parent, owner.index + 1, 3.5)
        if before is None and not is_jump:
            yield moved(owner.parent, owner.index, 4)
        loop = owner.parent.owner
        if loop and loop.kind == LOOP and statement.node.type == "return_statement":
            yield moved(loop.parent, loop.index + 1, 3)
    if before and before.kind in (LOOP, BRANCH) and before.bodies:
        yield moved(before.bodies[-1], len(before.bodies[-1].statements), 4)
    if after and after.kind == LOOP and after.bodies and is_simple:
        yield moved(after.bodies[0], 0, 3.5)


def _other_jumps(code: Code, statement: Statement) -> Iterator[Edit]:
    node = statement.node
    if node.type in JUMPS and any(body.is_loop for body in statement.parent.enclosing()):
        for jump in ("break", "continue"):
            if not node.type.startswith(jump):
                cost = 4.5 if node.type == "return_statement" else 3
                yield Edit(code, (replacing(node, code.ended(jump)),), cost)
    call = node.children[0] if node.children else node
    if call.type not in CALLS:
        return
    called = text_of(called_name(call))
    function = code.function_at(node.start_byte)
    has_value = any(each.name == called and not each.returns_nothing for each in code.functions)
    if function and function.name and not function.returns_nothing and has_value:
        yield Edit(code, (replacing(node, f"return {code.text(node)}"),), 3)
    for argument in arguments_of(call)[:1] if has_value else ():
        if code.variables.named_by(argument):
            yield Edit(code, (replacing(node, f"{text_of(argument)} = {code.text(node)}"),), 3)
    receiver = re.match(r"(\w+)\.", code.text(call))
    if receiver and re.match("strip|trim|lower|upper|to[LU]|replace|substr|concat", called):
        yield Edit(code, (replacing(node, f"{receiver[1]} = {code.text(node)}"),), 2)


def _other_branching(code: Code, statement: Statement) -> Iterator[Edit]:
    node, body = statement.node, statement.parent
    has_else = len(statement.bodies) > len(statement.heads)
    if len(statement.bodies) == 1:
        yield Edit(code, (replacing(node.children[0], "while"),), 4.5, "the 'if'")
    if statement.index + 1 < len(body.statements) and not has_else:
        after = body.statements[statement.index + 1]
        start = after.node.start_byte
        if after.kind == BRANCH or (after.kind == SIMPLE and not code.is_python):
            joined = f"{code.movable_text(node)}\n{'el' if code.is_python else 'else '}"
            joined += code.movable_text(after.node)
            real = Replace(start, start, "el" if code.is_python else "else ")
            stand_ins = rewriting(code, statement, joined), rewriting(code, after, "")
            cost = 2.5 if after.kind == BRANCH else 4
            yield Edit(code, (real,), cost, "when this is reached", stand_ins=stand_ins)
    for token in _else_before_if(node):
        yield Edit(code, (replacing(token, "if" if code.is_python else ""),), 4, "the 'else'")


def _else_before_if(branch: Node) -> Iterator[Node]:
    for clause in branch.children:
        token = clause.children[0] if clause.type.endswith("_clause") else clause
        following = token.next_named_sibling
        is_chained = following is not None and following.type == "if_statement"
        if token.type == "elif" or (token.type == "else" and is_chained):
            yield token


def stray_semicolon(code: Code, statement: Statement) -> Iterator[Edit]:
    """Yield the edit for a semicolon that ends a loop or a branch before its body."""
    last = statement.bodies[-1].node if statement.bodies else None
    if last is None or last.end_byte != statement.node.end_byte or code.text(last) != ";":
        return
    edit = Edit(code, (replacing(last, ""),), 0.5, "the semicolon", cause="stray-semicolon")
    for after in statement.parent.statements[statement.index + 1 :][:1]:
        joined = code.text(statement.node).removesuffix(";") + " " + code.text(after.node)
        edit = replace(
            edit, stand_ins=(replacing(statement.node, joined), rewriting(code, after, ""))
        )
    yield edit
