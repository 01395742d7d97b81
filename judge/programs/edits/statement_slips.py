"""Edits that undo a statement which is missing, is one too many, or stands in the wrong place."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.programs.edits.code import Code
from judge.programs.edits.edit import Edit, Insert, Replace, replacing, rewriting
from judge.programs.edits.statements import (
    BRANCH,
    DECLARATION,
    JUMPS,
    LOOP,
    SIMPLE,
    SWITCH,
    Body,
    Statement,
)
from judge.programs.edits.variables import (
    CALLS,
    NUMERIC,
    STRINGS,
    TEXT,
    TRUTH,
    UNKNOWN,
    WHOLE,
    Variable,
    arguments_of,
    called_name,
)
from judge.programs.syntax import text_of, walk

PLACE = "the place of the statement"
_CONTAINER = re.compile(r"vector|map|set|deque|List|Map|Set")
_WIDER = {"int": [("long long", "d", "lld")], "float": [("double", "f", "lf")]}
_PRINTS = re.compile(r"print|put[sc]|cout")


def statement_slips(code: Code, statement: Statement) -> Iterator[Edit]:
    """Yield the edits for one statement."""
    if statement.kind in (SIMPLE, BRANCH, LOOP):
        yield from _deleted_or_moved(code, statement)
    if statement.kind == SIMPLE:
        yield from _other_jumps(code, statement)
    if statement.kind == BRANCH:
        yield from _other_branching(code, statement)
    if statement.kind == LOOP:
        yield from _missing_in_loop(code, statement)
    for body in statement.bodies:
        yield from _missing_jumps(code, body)
        if body.is_bare and not code.is_python:
            yield from _missing_braces(code, body)


def declaration_slips(code: Code, variable: Variable) -> Iterator[Edit]:
    """Yield the edits for a local variable that has no first value, or too small a type."""
    statement = code.statement_at(variable.declared)
    if statement is None or statement.kind != DECLARATION or variable.is_constant:
        return
    if variable.value is None and code.language != "Java":
        yield from _first_values(code, variable, statement)
    written = variable.type_node
    if written is not None and text_of(written) in ("int", "float") and variable.kind in NUMERIC:
        long = "long" if code.language == "Java" else "long long"
        name, scope = re.escape(variable.name), code.text(variable.scope)
        must_be_whole = re.search(rf"\[[^]\n]*\b{name}\b|\b{name}\s*%|%\s*{name}\b", scope)
        is_counter = re.search(rf"\b{name}(\+\+|--)|(\+\+|--){name}\b", scope)
        if is_counter:
            return
        if not must_be_whole:
            yield Edit(code, (replacing(written, "double"),), 3.5, "the type")
        if variable.kind == WHOLE:
            yield Edit(code, (replacing(written, long),), 4, "the type")
        yield from _wider_with_format(code, variable, written)


def _wider_with_format(code: Code, variable: Variable, written: Node) -> Iterator[Edit]:
    """Yield the edit that widens a C variable along with each format that prints or reads it."""
    for wider, old, new in _WIDER.get(text_of(written), ()) if code.language != "Java" else ():
        changes = []
        for call in walk(variable.scope):
            arguments = arguments_of(call) if call.type in CALLS else []
            if len(arguments) < 2 or arguments[0].type not in STRINGS:
                continue
            pieces = re.split(r"(%[^%a-z]*l*[a-z])", code.text(arguments[0]))
            for index, argument in zip(range(1, len(pieces), 2), arguments[1:], strict=False):
                if text_of(argument).lstrip("&") == variable.name:
                    pieces[index] = re.sub(f"{old}$", new, pieces[index])
            if "".join(pieces) != code.text(arguments[0]):
                changes.append(replacing(arguments[0], "".join(pieces)))
        if changes:
            yield Edit(code, (replacing(written, wider), *changes), 3.9, "the type")


def _first_values(code: Code, variable: Variable, statement: Statement) -> Iterator[Edit]:
    name = variable.name
    declarator = variable.declared
    while declarator.parent is not None and declarator.parent != statement.node:
        declarator = declarator.parent
    values = {}
    if variable.kind in (*NUMERIC, TRUTH):
        values = {"0": (f"{name} = 0;", 1.5), "1": (f"{name} = 1;", 2.5)}
    elif declarator.type == "array_declarator":
        values = {"{0}": (f"__builtin_memset({name}, 0, sizeof {name});", 3.5)}
    for value, (stand_in, cost) in values.items():
        change = Replace(declarator.end_byte, declarator.end_byte, f" = {value}")
        after = Insert(statement.parent, statement.index + 1, stand_in)
        yield Edit(code, (change,), cost, f"the first value of {name}", stand_ins=(after,))


def _ended(code: Code, text: str) -> str:
    return text if code.is_python else text + ";"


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
        if owner.kind == BRANCH and owner.parent.owner and owner.parent.is_loop and is_simple:
            yield from _after_the_loop(code, statement, owner.parent.owner)
    if before and before.kind in (LOOP, BRANCH) and before.bodies:
        yield moved(before.bodies[-1], len(before.bodies[-1].statements), 4)
    if after and after.kind == LOOP and after.bodies and is_simple:
        yield moved(after.bodies[0], 0, 3.5)


def _after_the_loop(code: Code, statement: Statement, loop: Statement) -> Iterator[Edit]:
    """Yield the edits for what a branch in a loop does, but that is due at the loop's end."""
    after = Insert(loop.parent, loop.index + 1, code.movable_text(statement.node))
    if statement.node.type == "return_statement":
        yield Edit(code, (rewriting(code, statement, ""), after), 3, PLACE)
    elif statement.node.type not in JUMPS:
        yield Edit(code, (after,), 5)


def _other_jumps(code: Code, statement: Statement) -> Iterator[Edit]:
    node = statement.node
    if node.type in JUMPS and any(body.is_loop for body in statement.parent.enclosing()):
        for jump in ("break", "continue"):
            if not node.type.startswith(jump):
                cost = 4.5 if node.type == "return_statement" else 3
                yield Edit(code, (replacing(node, _ended(code, jump)),), cost)
    call = node.children[0] if node.children else node
    if call.type not in CALLS:
        return
    called = text_of(called_name(call))
    function = code.function_at(node.start_byte)
    has_value = any(each.name == called and not each.returns_nothing for each in code.functions)
    if function and function.name and not function.returns_nothing and has_value:
        yield Edit(code, (replacing(node, f"return {code.text(node)}"),), 3)
    receiver = re.match(r"(\w+)\.", code.text(call))
    if receiver and re.match("strip|trim|lower|upper|to[LU]|replace|substring", called):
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


def _missing_jumps(code: Code, body: Body) -> Iterator[Edit]:
    owner, end = body.owner, len(body.statements)
    if owner is None or not end or body.statements[-1].node.type in JUMPS:
        return
    if owner.kind == SWITCH:
        yield Edit(code, (Insert(body, end, "break;"),), 1)
    if owner.kind != BRANCH:
        return
    if any(each.is_loop for each in body.enclosing()):
        yield Edit(code, (Insert(body, end, _ended(code, "break")),), 3.5)
        yield Edit(code, (Insert(body, end, _ended(code, "continue")),), 5)
    function = code.function_at(body.node.start_byte)
    if function and function.name and _PRINTS.search(code.text(body.statements[-1].node)):
        jump = "return" if code.is_python or function.returns_nothing else "return 0"
        yield Edit(code, (Insert(body, end, _ended(code, jump)),), 4.5)


def _missing_braces(code: Code, body: Body) -> Iterator[Edit]:
    """Yield the edits for a semicolon that ends a loop or a branch before its body."""
    owner = body.owner
    if owner is None or code.text(body.node) != ";" or owner.node.end_byte != body.node.end_byte:
        return
    if owner.index + 1 < len(owner.parent.statements):
        after = owner.parent.statements[owner.index + 1]
        joined = code.text(owner.node).removesuffix(";") + " " + code.text(after.node)
        stand_ins = replacing(owner.node, joined), rewriting(code, after, "")
        yield Edit(code, (replacing(body.node, ""),), 0.5, "the semicolon", stand_ins=stand_ins)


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
        if re.search(rf"\b{name}\s*([-+*/|&]?=(?!=)|\+\+|--|\.)|(\+\+|--){name}\b", text):
            yield from _resets(code, body, variable)
        is_tested = any(variable.name in re.findall(r"\w+", text_of(head)) for head in loop.heads)
        if is_tested and variable.kind in (WHOLE, UNKNOWN) and len(loop.heads) == 1:
            for step in ("+=", "-="):
                stepped = _ended(code, f"{variable.name} {step} 1")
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
    if start is not None and not any(map(code.variables.named_by, walk(start))):
        if start.type in ("argument_list", "initializer_list") or re.search(
            "input|Scanner|next", text_of(start)
        ):
            return
        resets = [f"{variable.name} = {code.text(start)}"]
    elif variable.kind in (WHOLE, "double"):
        resets = [f"{variable.name} = 0", f"{variable.name} = 1"]
    elif variable.kind == TEXT:
        resets = [f'{variable.name} = ""']
    elif _CONTAINER.search(variable.kind):
        resets = [f"{variable.name}.clear()"]
    else:
        return
    for rank, reset in enumerate(resets):
        text = _ended(code, reset)
        yield Edit(code, (Insert(body, 0, text),), 3 + rank)
        for statement in body.all_statements():
            for inner in statement.bodies if statement.kind == BRANCH else ():
                if inner.statements and inner.statements[-1].kind == SIMPLE:
                    end = len(inner.statements) - (inner.statements[-1].node.type in JUMPS)
                    yield Edit(code, (Insert(inner, end, text),), 4.5 + rank)
