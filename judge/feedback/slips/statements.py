"""Edits that undo a statement which is one too many, or stands in the wrong place."""

from collections.abc import Iterator
from dataclasses import replace

from judge.feedback.slips.ability import changing
from judge.source.code import Code
from judge.source.edit import Edit, Insert, rewriting
from judge.source.statements import BRANCH, DECLARATION, LOOP, SIMPLE, Body, Statement
from judge.source.syntax import Replace, replacing


def statement_slips(code: Code, statement: Statement) -> Iterator[Edit]:
    """Yield the edits for one statement."""
    if statement.kind in (SIMPLE, BRANCH, LOOP):
        yield from _deleted_or_moved(code, statement)
    if statement.is_jump and any(body.is_loop for body in statement.parent.enclosing()):
        cost = 4.5 if statement.node.type == "return_statement" else 3
        for jump in ("break", "continue"):
            if not statement.node.type.startswith(jump):
                yield changing(code, statement.node, code.ended(jump), cost)
    if statement.kind == BRANCH:
        yield from _missing_else(code, statement)
        yield from _needless_else(code, statement)
    yield from stray_semicolon(code, statement)


def _deleted_or_moved(code: Code, statement: Statement) -> Iterator[Edit]:
    text = code.movable_text(statement.node)
    if text == code.syntax.empty_statement or text.startswith(('"""', "'''")):
        return
    gone, rarity = rewriting(code, statement, ""), statement.kind != SIMPLE
    yield Edit(code, (gone,), 3.5 + rarity)
    for body, index, cost in _other_places(statement):
        moved = Insert(body, index, text)
        yield Edit(code, (gone, moved), cost + rarity, "the place of the statement")


def _other_places(statement: Statement) -> Iterator[tuple[Body, int, float]]:
    """Yield where a statement may belong, with the cost of moving it there."""
    body, owner, after = statement.parent, statement.parent.owner, statement.following
    before = body.statements[statement.index - 1] if statement.index else None
    if after and after.kind != DECLARATION and not (statement.is_jump or after.is_jump):
        # Two tests in the wrong order are as common a slip as two plain statements.
        yield body, after.index + 1, 3 if statement.kind == after.kind == BRANCH else 4
    if owner and owner.kind in (LOOP, BRANCH):
        if after is None and statement.node.type != "break_statement":
            yield owner.parent, owner.index + 1, 3.5
        if before is None and not statement.is_jump:
            yield owner.parent, owner.index, 4
        loop = owner.parent.owner
        if loop and loop.kind == LOOP and statement.node.type == "return_statement":
            yield loop.parent, loop.index + 1, 3
    if before and before.kind in (LOOP, BRANCH) and before.bodies:
        yield before.bodies[-1], len(before.bodies[-1].statements), 4


def _missing_else(code: Code, branch: Statement) -> Iterator[Edit]:
    after, word = branch.following, code.syntax.else_before_if
    if after is None or len(branch.bodies) > len(branch.heads):
        return
    if after.kind == BRANCH or (after.kind == SIMPLE and not code.syntax.has_indented_blocks):
        change = Replace(after.node.start_byte, after.node.start_byte, word)
        joined = f"{code.movable_text(branch.node)}\n{word}{code.movable_text(after.node)}"
        stand_ins = rewriting(code, branch, joined), rewriting(code, after, "")
        cost = 2.5 if after.kind == BRANCH else 4
        yield Edit(code, (change,), cost, "when this is reached", stand_ins=stand_ins)


def _needless_else(code: Code, branch: Statement) -> Iterator[Edit]:
    for clause in branch.node.children:
        token = clause.children[0] if clause.type.endswith("_clause") else clause
        following = token.next_named_sibling
        if token.type == code.syntax.else_before_if + "if":
            yield changing(code, token, "if", 4, "the 'else'")
        elif token.type == "else" and following and following.type == "if_statement":
            yield changing(code, token, "", 4, "the 'else'")


def stray_semicolon(code: Code, statement: Statement) -> Iterator[Edit]:
    """Yield the edit for a semicolon that ends a loop or a branch before its body."""
    last = statement.bodies[-1].node if statement.bodies else None
    if last is None or last.end_byte != statement.node.end_byte or code.text(last) != ";":
        return
    edit = changing(code, last, "", 0.5, "the semicolon", cause="stray-semicolon")
    if after := statement.following:
        joined = code.text(statement.node).removesuffix(";") + " " + code.text(after.node)
        stand_ins = replacing(statement.node, joined), rewriting(code, after, "")
        edit = replace(edit, stand_ins=stand_ins)
    yield edit
