"""Reads what a case gives a program: its values, and its queries if it has several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from judge.model import Case

_NUMBER = re.compile(r"[-+]?[0-9]{1,400}(\.[0-9]+)?")
_COUNT = re.compile(r"[0-9]{1,9}")


@dataclass(frozen=True)
class Given:
    """An input, without the count that it may start with."""

    text: str
    words: list[str]
    numbers: list[Decimal]  # empty unless every word is one
    is_list: bool  # whether inputs differ in how many words they have
    has_count: bool


class InputReader:
    def __init__(self, cases: Sequence[Case]) -> None:
        inputs = [_text_of(case) for case in cases if not case.hidden]
        self._is_list = len({len(text.split()) for text in inputs}) > 1
        self._has_count = self._is_list and all(map(_starts_with_its_count, inputs))
        self.read = cache(self._read)

    def _read(self, case: Case) -> Given:
        text = _text_of(case)
        if self._has_count:
            text = "".join(text.split(maxsplit=1)[1:])
        words = text.split()
        numbers = []
        if all(map(_NUMBER.fullmatch, words)):
            numbers = [Decimal(word) for word in words]
        return Given(text.strip(), words, numbers, self._is_list, self._has_count)


def count_of_queries(case: Case) -> int:
    """Return how many questions the case may be asking in one run, or 0 if it is not like that."""
    lines, answers = case.input.splitlines(), case.expected.splitlines()
    if not (case.is_plain and lines and answers):
        return 0
    if _COUNT.fullmatch(lines[0].strip()):
        count = int(lines[0])
        if 0 < count < len(lines) and len(answers) % count == 0:
            return count
    if len(lines) - len(answers) in (0, 1):  # one more line may end the input
        return len(answers)
    return 0


def queries_of(case: Case) -> list[Case]:
    """Return a case for each query alone. It is empty unless all have as many lines."""
    count = count_of_queries(case)
    lines = [line + "\n" for line in case.input.splitlines()]
    if not count:
        return []
    head = tail = ""
    if len(lines) > count and lines[0].strip() == str(count):
        head, lines = "1\n", lines[1:]
    elif len(lines) > count:
        tail = lines.pop()
    if len(lines) % count:
        return []
    answers = in_pieces(case.expected.splitlines(keepends=True), count)
    queries = []
    for query, answer in zip(in_pieces(lines, count), answers, strict=True):
        queries.append(replace(case, input=head + query + tail, expected=answer))
    return queries


def in_pieces(lines: list[str], count: int) -> list[str]:
    """Join the lines into this many texts of as many lines each."""
    size = len(lines) // count
    return ["".join(lines[index * size : (index + 1) * size]) for index in range(count)]


def _text_of(case: Case) -> str:
    return " ".join([*case.arguments, case.input])


def _starts_with_its_count(text: str) -> bool:
    words = text.split()
    if not words or not _COUNT.fullmatch(words[0]):
        return False
    return int(words[0]) in (len(words) - 1, len(text.strip().splitlines()) - 1)
