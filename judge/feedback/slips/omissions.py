"""Edits that add a statement which was left out."""

import re
from collections.abc import Iterator
from itertools import islice

from judge.source.code import Code
from judge.source.edit import Edit, Insert
from judge.source.statements import (
    BRANCH,
    DECLARATION,
    JUMPS,
    LOOP,
    SIMPLE,
    SWITCH,
    Body,
    Statement,
)
from judge.source.syntax import text_of, walk
from judge.source.variables import (
    TEXT,
    UNKNOWN,
    WHOLE,
    Variable,
)

_CONTAINER = re.compile(r"vector|\bmap|\bset|[dD]eque|Stack|List|Map|Set")
_PRINTS = re.compile(r"print|put[sc]|cout")
_READS_NUMBER = re.compile(r"scanf\(.*%l*[dfs]\"|cin\s*>>|\.next(Int|Long|Double)?\(")
_READS_LINE = re.compile(r"fgets|getline|getchar|nextLine|\"%c|%\[")
_UPDATES_BEST = re.compile(r"^if|max\(|min\(|print|cout|append|add|push")
_SKIPS_LINE_END = {"C": "getchar();", "C++": "std::cin.ignore();"}


def omission_slips(code: Code, statement: Statement) -> Iterator[Edit]:
    """Yield the edits that add a statement in this one, or after it."""
    if statement.kind == LOOP:
        yield from _missing_in_loop(code, statement)
        yield from _missing_after_loop(code, statement)
    for body in statement.bodies:
        yield from _missing_jumps(code, body)
    if statement.kind in (SIMPLE, DECLARATION):
        yield from _line_end_left(code, statement)
    if statement.kind == SIMPLE:
        yield from _missing_twins(code, statement)
    if statement.index == 0 and statement.parent.owner is None:
        yield from _left_from_last_call(code, statement.parent)


def _after(statement: Statement, text: str) -> tuple[Insert]:
    return (Insert(statement.parent, statement.index + 1, text),)


def _line_end_left(code: Code, statement: Statement) -> Iterator[Edit]:
    """Yield the edit for a line that is read while the end of the one before still waits."""
    text = code.text(statement.node)
    if (
        code.is_python
        or not _READS_NUMBER.search(text)
        or not _READS_LINE.search(text_of(code.root))
    ):
        return
    scanner = re.search(r"(\w+)\.next", text)
    skip = f"{scanner[1]}.nextLine();" if scanner else _SKIPS_LINE_END.get(code.language)
    if skip:
        yield Edit(code, _after(statement, skip), 2)


def _left_from_last_call(code: Code, body: Body) -> Iterator[Edit]:
    """Yield the edits that reset a field or a global as a function starts."""
    for variable in dict.fromkeys(map(code.variables.named_by, walk(body.node))):
        is_shared = (
            variable and not code.is_python and not code.function_at(variable.declared.start_byte)
        )
        if variable and is_shared and _is_changed(variable, code.text(body.node)):
            yield from islice(_resets(code, body, variable), 1)


def _is_changed(variable: Variable, text: str) -> bool:
    name = re.escape(variable.name)
    return bool(re.search(rf"\b{name}\s*([-+*/|&]?=(?!=)|\+\+|--|\.)|(\+\+|--){name}\b", text))


def _missing_twins(code: Code, statement: Statement) -> Iterator[Edit]:
    """Yield the edits that do to a second list what this statement does to one."""
    changed = re.fullmatch(
        r"(.*?)(\w+)(\.(?:pop|clear|remove|erase)\w*\(.*)", code.text(statement.node)
    )
    if changed:
        others = re.findall(r"(\w+)\.(?:append|add|push)", text_of(code.root))
        for other in dict.fromkeys(each for each in others if each != changed[2]):
            yield Edit(code, _after(statement, changed[1] + other + changed[3]), 4)


def _missing_after_loop(code: Code, loop: Statement) -> Iterator[Edit]:
    """Yield the edits for a last group that is never closed, or a count that is never changed."""
    for statement in (each for body in loop.bodies for each in body.all_statements()):
        owner = statement.parent.owner
        is_occasional = owner is not None and owner.kind == BRANCH
        if (
            is_occasional
            and statement.kind in (SIMPLE, BRANCH)
            and statement.node.type not in JUMPS
        ):
            cost = 4 if _UPDATES_BEST.search(code.text(statement.node)) else 5
            yield Edit(code, _after(loop, code.movable_text(statement.node)), cost)
    for head in filter(None, loop.heads):
        for variable in dict.fromkeys(map(code.variables.named_by, walk(head))):
            is_shared = variable and not code.function_at(variable.declared.start_byte)
            if variable and is_shared and variable.kind == WHOLE and not variable.is_constant:
                for step in ("--", "++"):
                    yield Edit(code, _after(loop, f"{variable.name}{step};"), 4)


def _previous_values(code: Code, body: Body, variable: Variable) -> Iterator[Edit]:
    """Yield the edits for a variable that should keep this round's value for the next."""
    compared = rf"(\w+(?:\[\w+\])?)\s*(?:[<>]=?|[=!]=|-)\s*{re.escape(variable.name)}\b"
    for value in dict.fromkeys(re.findall(compared, code.text(body.node))):
        kept = code.ended(f"{variable.name} = {value}")
        yield Edit(code, (Insert(body, len(body.statements), kept),), 3)


def _missing_jumps(code: Code, body: Body) -> Iterator[Edit]:
    owner, end = body.owner, len(body.statements)
    if owner is None or not end or body.statements[-1].node.type in JUMPS:
        return
    if owner.kind == SWITCH:
        yield Edit(code, (Insert(body, end, "break;"),), 1)
    if owner.kind != BRANCH:
        return
    if any(each.is_loop for each in body.enclosing()):
        yield Edit(code, (Insert(body, end, code.ended("break")),), 3.5)
        yield Edit(code, (Insert(body, end, code.ended("continue")),), 5)
    function = code.function_at(body.node.start_byte)
    if function and function.name and _PRINTS.search(code.text(body.statements[-1].node)):
        jump = "return" if code.is_python or function.returns_nothing else "return 0"
        yield Edit(code, (Insert(body, end, code.ended(jump)),), 4.5)


def _missing_in_loop(code: Code, loop: Statement) -> Iterator[Edit]:
    """Yield the edits for a variable that is not reset, is not stepped, or is not ended."""
    if not loop.bodies:
        return
    body = loop.bodies[0]
    used = dict.fromkeys(map(code.variables.named_by, walk(loop.node)))
    outer = [each for each in used if each and each.declared.start_byte < loop.node.start_byte]
    text = code.text(body.node)
    for variable in outer:
        name = re.escape(variable.name)
        if _is_changed(variable, text):
            yield from _resets(code, body, variable)
        elif not (variable.is_constant or variable.is_parameter) and variable.value is not None:
            yield from _previous_values(code, body, variable)
        is_tested = any(variable.name in re.findall(r"\w+", text_of(head)) for head in loop.heads)
        if is_tested and variable.kind in (WHOLE, UNKNOWN) and len(loop.heads) == 1:
            for step in ("+=", "-="):
                stepped = code.ended(f"{variable.name} {step} 1")
                yield Edit(code, (Insert(body, len(body.statements), stepped),), 4)
        filled = re.search(rf"\b{name}\[(\w+)(\+\+)?\]\s*=(?!=)", code.text(loop.node))
        if filled and variable.kind == "char[]" and code.language != "Java":
            ended = f"{variable.name}[{filled[1]}] = '\\0';"
            yield Edit(code, (Insert(loop.parent, loop.index + 1, ended),), 2.5)


def _resets(code: Code, body: Body, variable: Variable) -> Iterator[Edit]:
    """Yield the edits that reset a variable in each round, or at the end of one branch."""
    if variable.is_constant:
        return
    start = variable.value
    if _CONTAINER.search(variable.kind):
        resets = [f"{variable.name}.clear()"]
    elif start is not None and not any(map(code.variables.named_by, walk(start))):
        if start.type in ("argument_list", "initializer_list") or re.search(
            "input|Scanner|next", text_of(start)
        ):
            return
        resets = [f"{variable.name} = {code.text(start)}"]
    elif variable.kind in (WHOLE, "double"):
        resets = [f"{variable.name} = 0", f"{variable.name} = 1"]
    elif variable.kind == TEXT:
        resets = [f'{variable.name} = ""']
    else:
        return
    for rank, reset in enumerate(resets):
        text = code.ended(reset)
        yield Edit(code, (Insert(body, 0, text),), 3 + rank)
        for statement in body.all_statements():
            for inner in statement.bodies if statement.kind == BRANCH else ():
                if inner.statements and inner.statements[-1].kind == SIMPLE:
                    end = len(inner.statements) - (inner.statements[-1].node.type in JUMPS)
                    yield Edit(code, (Insert(inner, end, text),), 4.5 + rank)
