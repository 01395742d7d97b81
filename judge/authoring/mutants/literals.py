"""Finds the reference's own numbers and words, as a slip shows at its boundary."""

import re
from collections.abc import Sequence

from judge.checks.cases.inputs.shapes.layout import Number, number_in
from judge.feedback.slips.literals import literals_in
from judge.source.code import Code
from judge.source.edit import Edit
from judge.source.statements import LOOP
from judge.source.syntax import text_of, walk
from judge.source.variables import COMPARISONS, operator_of

MOST_NUMBERS = 24
_NUMBER = re.compile(r"(?<![\w.%])\d+(?:\.\d+)?(?![\w.])")
_QUOTED_WORD = re.compile(r"""^["']([^\s\\"']+)["']$""")
_TEST = re.compile(r"case\b|\w*cmp\(|.*\.equals")


def numbers_in(files: Sequence[Code], edits: Sequence[Edit]) -> list[Number]:
    """List the program's numbers, starting with those on the lines of these edits."""
    texts = []
    for edit in edits:
        line = edit.code.data.split(b"\n")[edit.lines[0] - 1]
        texts += _NUMBER.findall(line.decode(errors="replace"))
    for code in files:
        texts += literals_in(code)
    numbers = [number for number in map(number_in, texts) if number is not None]
    return list(dict.fromkeys(numbers))[:MOST_NUMBERS]


def compared_in(files: Sequence[Code]) -> tuple[list[Number], list[str]]:
    """List the numbers and the words with which the program compares something.

    A number that only ends a loop is left out.
    """
    numbers, words = [], []
    for code in files:
        for node in walk(code.root):
            if node.type not in code.syntax.literals or node.parent is None:
                continue
            user = node.parent.parent if node.parent.type == "argument_list" else node.parent
            if user and (operator_of(user) in COMPARISONS or _TEST.match(text_of(user))):
                words += _QUOTED_WORD.findall(text_of(node))
                statement, number = code.statement_at(node), number_in(text_of(node))
                if number is not None and statement and statement.kind != LOOP:
                    numbers.append(number)
    return numbers, list(dict.fromkeys(words))
