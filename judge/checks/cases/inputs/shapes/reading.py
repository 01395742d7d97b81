"""Takes an input apart by its layout, and puts it together again with changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from judge.checks.cases.inputs.shapes.layout import (
    LINE_END,
    Choice,
    Field,
    Layout,
    Number,
    Repeat,
    number_in,
    split_lines,
)


@dataclass(eq=False)
class Value:
    """One token of an input."""

    name: str  # of its field
    text: str
    number: Number | None
    earlier: Mapping[str, "Value"]  # those before it in its own item, and in the items around that
    depth: int  # how many lists it is in
    is_keyword: bool = False

    def __len__(self) -> int:
        return len(self.text)


@dataclass(eq=False)
class Items:
    """One list of an input."""

    repeat: Repeat
    earlier: Mapping[str, Value]
    items: list[list["Piece"]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.repeat.name

    def __len__(self) -> int:
        return len(self.items)

    def rows(self) -> list[list[Value]]:
        """Return each item's own values, without those of the lists in it."""
        return [[each for each in item if isinstance(each, Value)] for item in self.items]

    def columns(self) -> dict[str, list[Value]]:
        columns: dict[str, list[Value]] = {}
        for row in self.rows():
            for value in row:
                columns.setdefault(value.name, []).append(value)
        return columns


Piece = Value | Items | str  # a string is a line end, or part of a sentinel
Sized = Value | Items  # a word has letters as a list has items
Texts = Mapping[Value, str]
Picks = Mapping[Sized, Sequence[int]]  # which items or letters to keep, in their new order


@dataclass
class Reading:
    separator: str
    ends_its_line: bool
    pieces: list[Piece] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    lists: list[Items] = field(default_factory=list)  # outer ones first

    def by_field(self) -> dict[str, list[Value]]:
        fields: dict[str, list[Value]] = {}
        for value in self.values:
            fields.setdefault(value.name, []).append(value)
        return fields

    def written(self, texts: Texts, picks: Picks) -> str:
        """Return the input with other texts for some values, and only the picked items."""
        lines: list[list[str]] = [[]]
        for piece in kept_pieces(self.pieces, picks):
            if isinstance(piece, Value) and piece in picks:
                lines[-1].append("".join(piece.text[index] for index in picks[piece]))
            elif isinstance(piece, Value):
                lines[-1].append(texts.get(piece, piece.text))
            elif piece == LINE_END:
                lines.append([])
            else:
                lines[-1].append(piece)
        text = LINE_END.join(map(self.separator.join, lines))
        if self.ends_its_line or text.endswith(2 * LINE_END):
            return text
        return text.removesuffix(LINE_END)


def kept_pieces(pieces: list[Piece], picks: Picks) -> Iterator[Value | str]:
    for piece in pieces:
        if isinstance(piece, Items):
            for index in picks.get(piece, range(len(piece))):
                yield from kept_pieces(piece.items[index], picks)
        else:
            yield piece


def read(layout: Layout, text: str, separator: str) -> Reading | None:
    """Return the input in its parts, or None if it does not have this layout."""
    reader = _Reader(text, separator)
    try:
        reader.reading.pieces = reader.read(layout, {}, 0)
    except _Misfit:
        return None
    return reader.reading if reader.is_at_end else None


class _Misfit(Exception):
    pass


class _Reader:
    def __init__(self, text: str, separator: str) -> None:
        self.reading = Reading(separator, text.endswith(LINE_END))
        self._tokens: list[str] = []
        for line in split_lines(text, separator):
            self._tokens += [*line, LINE_END]
        self._position = 0

    @property
    def is_at_end(self) -> bool:
        return self._position >= len(self._tokens)

    def read(self, layout: Layout, earlier: Mapping[str, Value], depth: int) -> list[Piece]:
        pieces: list[Piece] = []
        for node in layout:
            if isinstance(node, Field):
                value = self._value(node.name, earlier, depth)
                earlier = {**earlier, node.name: value}
                pieces.append(value)
            elif isinstance(node, Repeat):
                pieces += [self._list(node, earlier, depth), *node.ending.sentinel]
            elif isinstance(node, Choice):
                keyword = self._value(node.name, earlier, depth)
                keyword.is_keyword = True
                branch = dict(node.branches).get(keyword.text)
                if branch is None:
                    raise _Misfit
                pieces += [keyword, *self.read(branch, earlier, depth)]
            elif self._take() == LINE_END:
                pieces.append(LINE_END)
            else:
                raise _Misfit
        return pieces

    def _next(self) -> str:
        """Return the next token. Empty lines go on for ever after the last one."""
        return LINE_END if self.is_at_end else self._tokens[self._position]

    def _take(self) -> str:
        token = self._next()
        self._position += 1
        return token

    def _value(self, name: str, earlier: Mapping[str, Value], depth: int) -> Value:
        token = self._take()
        if token == LINE_END:
            raise _Misfit
        value = Value(name, token, number_in(token), earlier, depth)
        self.reading.values.append(value)
        return value

    def _list(self, repeat: Repeat, earlier: Mapping[str, Value], depth: int) -> Items:
        found = Items(repeat, earlier)
        self.reading.lists.append(found)
        while not self._is_complete(found):
            if self.is_at_end:
                raise _Misfit
            found.items.append(self.read(repeat.body, earlier, depth + 1))
        self._position += len(repeat.ending.sentinel)
        return found

    def _is_complete(self, found: Items) -> bool:
        ending = found.repeat.ending
        if ending.count:
            count = found.earlier[ending.count].number
            if not isinstance(count, int) or not 0 <= count + ending.offset <= len(self._tokens):
                raise _Misfit
            return len(found) == count + ending.offset
        if ending.sentinel:
            end = self._position + len(ending.sentinel)
            return tuple(self._tokens[self._position : end]) == ending.sentinel
        return self.is_at_end if found.repeat.of_lines else self._next() == LINE_END
