"""Puts the reference's own numbers and words into inputs, as a slip shows at its boundary."""

import re
from collections.abc import Iterator, Sequence

from judge.checks.output.shapes.layout import Number, number_in
from judge.checks.output.shapes.reading import Reading, Value
from judge.checks.output.shapes.shape import Shape
from judge.checks.output.shapes.values import Keywords, Letters, Numbers
from judge.programs.edits.code import Code
from judge.programs.edits.edit import Edit, offset_of
from judge.programs.edits.literal_slips import literals_in
from judge.programs.edits.statements import LOOP
from judge.programs.edits.variables import CHARACTERS, COMPARISONS, STRINGS, operator_of
from judge.programs.syntax import text_of, walk

MOST_NUMBERS = 24
_NUMBER = re.compile(r"(?<![\w.%])\d+(?:\.\d+)?(?![\w.])")
_TEST = re.compile(r"case\b|\w*cmp\(|.*\.equals")


def numbers_in(files: Sequence[Code], edits: Sequence[Edit]) -> list[Number]:
    """List the program's numbers, starting with those on the lines of these edits."""
    texts = []
    for edit in edits:
        line = edit.code.data.split(b"\n")[edit.code.line_at(offset_of(edit.changes[0])) - 1]
        texts += _NUMBER.findall(line.decode(errors="replace"))
    for code in files:
        texts += literals_in(code)
    numbers = [number for number in map(number_in, texts) if number is not None]
    return list(dict.fromkeys(numbers))[:MOST_NUMBERS]


def thresholds_in(files: Sequence[Code]) -> list[Number]:
    """List the numbers with which the program compares something, other than to end a loop."""
    numbers = []
    for code in files:
        for node in walk(code.root):
            statement = code.statement_at(node) if operator_of(node) in COMPARISONS else None
            if statement and statement.kind != LOOP:
                numbers += [number_in(text_of(side)) for side in node.children]
    return [number for number in numbers if number is not None]


def compared_words(files: Sequence[Code]) -> list[str]:
    """List the words and characters with which the program compares something."""
    words = []
    for code in files:
        for node in walk(code.root):
            if node.type not in STRINGS | CHARACTERS or node.parent is None:
                continue
            user = node.parent.parent if node.parent.type == "argument_list" else node.parent
            if user and (operator_of(user) in COMPARISONS or _TEST.match(text_of(user))):
                words += re.findall(r"""^["']([^\s\\"']+)["']$""", text_of(node))
    return list(dict.fromkeys(words))


def with_number(shape: Shape, reading: Reading, number: Number) -> Iterator[str]:
    """Yield the input with a value at this number or beside it, and then with all of them there.

    Last comes the input whose values add up to it.
    """
    domains: dict[Value, Numbers] = {}
    for value in reading.values:
        domain = shape.domains[value.name]
        if isinstance(domain, Numbers) and value.name not in shape.roles.counts:
            domains[value] = domain
    total = sum(value.number or 0 for value in domains)
    ends = [value for value in _ends_of_fields(reading) if value in domains]
    for steps in (0, 1, -1):
        near = {}
        for value, domain in domains.items():
            near[value] = domain.written(number + steps * domain.step)
        for value in ends:
            yield reading.written({value: near[value]}, {})
        yield reading.written(near, {})
    for value in ends[-1:]:
        rest = total - (value.number or 0)
        yield reading.written({value: domains[value].written(number - rest)}, {})


def with_word(shape: Shape, reading: Reading, word: str) -> Iterator[str]:
    """Yield the input with this word in the place of another, or this letter at a word's end."""
    for value in _ends_of_fields(reading):
        domain = shape.domains[value.name]
        if isinstance(domain, Letters) and len(word) == 1:
            yield reading.written({value: value.text[:-1] + word}, {})
        elif isinstance(domain, (Keywords, Letters)) and not value.is_keyword:
            yield reading.written({value: word}, {})


def _ends_of_fields(reading: Reading) -> list[Value]:
    ends = []
    for alike in reading.by_field().values():
        ends += [alike[0], alike[-1]]
    return list(dict.fromkeys(ends))
