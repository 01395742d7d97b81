"""Edits that undo a slip in a call: the wrong function, a wrong format, or a lost result."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from judge.feedback.slips.ability import changing, slips_of
from judge.source.code import Code
from judge.source.edit import Edit
from judge.source.syntax import replacing, text_of
from judge.source.variables import called_name

SIBLINGS = ("min max", "floor ceil round", "sin cos")
Formats = dict[str, tuple[str, ...]]  # a pattern for a piece of a format, and what may be meant
PRINTF_FORMATS: Formats = {
    r"%\d*d": ("%02d", "%d", "%c", "%f", "%ld"),
    r"%c": ("%d", "%s"),
    r"%s": ("%c",),
    r"%[.\d]*l?[fg]": ("%.1f", "%.2f", "%.3f", "%.4f", "%f", "%d"),
}


def call_slips(code: Code, node: Node) -> Iterator[Edit]:
    """Yield the edits for one node."""
    name = called_name(node) if node.type in code.syntax.calls else None
    if name is None:
        return
    called = text_of(name)
    own = [each for each in code.functions if each.name == called]
    for row in map(str.split, () if own else (*SIBLINGS, *slips_of(code).siblings)):
        if called in row:
            yield from (changing(code, name, each, 3) for each in row if each != called)

    statement, function = node.parent, code.function_at(node.start_byte)
    if statement is None or statement.type != "expression_statement":
        return
    if (
        own
        and function
        and function.name
        and not (own[0].returns_nothing or function.returns_nothing)
    ):
        yield changing(code, statement, f"return {code.text(statement)}", 3)
    receiver = re.match(r"(\w+)\.", code.text(node))
    if receiver and re.match(slips_of(code).copying_methods, called):
        yield changing(code, statement, f"{receiver[1]} = {code.text(statement)}", 2)


def other_formats(code: Code, node: Node, meant: Formats) -> Iterator[Edit]:
    """Yield a format with one piece changed, and with all such pieces changed."""
    written = code.text(node)
    for pattern, others in meant.items():
        found = list(re.finditer(pattern, written))
        for rank, other in enumerate(others):
            texts = [written[: each.start()] + other + written[each.end() :] for each in found]
            everywhere = re.sub(pattern, other.replace("\\", "\\\\"), written)
            for text in dict.fromkeys([everywhere, *texts]):
                if text != written:
                    cost = 2.5 + 0.5 * rank + (text != everywhere)
                    changes = (replacing(node, text),)
                    yield Edit(code, changes, cost, "the format", only_widens="%ld" in text)
