"""Reads a run as the items of its answer, which are the same whatever its prompts and labels."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, cached_property, lru_cache

from judge.checks.output.compare import LINE_KEPT, is_near
from judge.checks.output.form.atoms import NUMBER, Token, bare_number, squeezed
from judge.checks.output.form.profile import Profile
from judge.checks.output.spec import CaseRun
from judge.model import Case, Difference, Verdict

LONGEST = 20_000  # characters of an output that is cut into items
LONGEST_IN_KEY = 5000
MOST_DIGITS = 25  # beyond which arithmetic with Decimal would round
_LABEL = re.compile(r"([^\W\d]{2,})[^\w\n]*\Z")


@dataclass(frozen=True)
class Item:
    """A number, a word or phrase, or a symbol."""

    text: str
    value: Decimal | str  # by which it is compared
    start: int  # in its output
    slot: str  # what tells it from the other items of an answer, such as "after 'Mean'"

    @property
    def number(self) -> Decimal | None:
        return self.value if isinstance(self.value, Decimal) else None


@dataclass(frozen=True)
class Answer:
    """What a program answered on one case."""

    run: CaseRun
    reader: "AnswerReader"
    overlooked: frozenset[int] = frozenset()  # places whose wrong items are another mistake's

    @cached_property
    def wanted(self) -> list[Item]:
        return self.reader.items(self.run.case.expected)

    @cached_property
    def printed(self) -> list[Item]:
        if self.run.result.verdict is Verdict.PASS:
            return self.wanted
        items = list(self.reader.items(self.run.output or ""))
        for place, (wanted, printed) in enumerate(zip(self.wanted, items, strict=False)):
            is_close = is_near(wanted.text, printed.text, self.reader.tolerance)
            if is_close or place in self.overlooked:
                items[place] = replace(wanted, start=printed.start)
        return items

    @property
    def is_wrong(self) -> bool:
        if self.overlooked:
            return bool(self.wrong_places)
        return self.run.result.verdict is not Verdict.PASS

    @property
    def is_readable(self) -> bool:
        return self.run.case.is_plain

    @property
    def is_long(self) -> bool:
        """Whether its items are only those of its start."""
        return max(len(self.run.case.expected), len(self.run.output or "")) > LONGEST

    @cached_property
    def wrong_places(self) -> list[int]:
        """The places of the wrong items. It is empty unless there are as many as expected."""
        if not self.is_readable or self.is_long or len(self.wanted) != len(self.printed):
            return []
        pairs = enumerate(zip(self.wanted, self.printed, strict=True))
        return [place for place, (wanted, printed) in pairs if wanted.value != printed.value]

    @property
    def wrong_pairs(self) -> list[tuple[Item, Item]]:
        return [(self.wanted[place], self.printed[place]) for place in self.wrong_places]

    def overlooking(self, places: Iterable[int]) -> "Answer":
        """Return the answer as it would be if the items in these places were right."""
        return replace(self, overlooked=frozenset(places))

    def first_difference(self) -> Difference | None:
        """Return the lines that hold the first wrong item that is not overlooked."""
        if not (self.overlooked and self.wrong_places):
            return self.run.result.difference
        wanted, printed = self.wrong_pairs[0]
        expected_number, expected = _line_at(self.run.case.expected, wanted.start)
        number, actual = _line_at(self.run.output or "", printed.start)
        return Difference(number, expected_number, expected, actual, slip=None)

    def deviation(self) -> str:
        """Return a text that is the same for all programs that are wrong here in this way."""
        run = self.run
        if not run.case.is_plain or len(run.case.expected) > LONGEST_IN_KEY:
            return self._deviation_of_one_line()
        if self.reader.has_layout and not self.overlooked:
            return "\n".join(line.rstrip().lower() for line in (run.output or "").splitlines())
        if self.wrong_places:
            return repr([(at, str(self.printed[at].value)) for at in self.wrong_places])
        if values(self.wanted) == values(self.printed):  # it is wrong in its gaps or its capitals
            return (run.output or "").strip()
        return repr([str(value) for value in values(self.printed)])

    def _deviation_of_one_line(self) -> str:
        difference = self.run.result.difference
        if difference is None or difference.actual is None:
            return self.run.result.message
        line = difference.actual
        numbers = [str(item.value) for item in self.reader.items(line) if item.number is not None]
        if self.run.case.prompts and numbers:  # the rest of the line may be the program's prompt
            line = " ".join(numbers)
        return f"{difference.expected_line} {squeezed(line)}"


class AnswerReader:
    def __init__(self, cases: Sequence[Case], tolerance: float) -> None:
        """Learn what is frame from the visible cases alone, since keys and sentences rest on it."""
        self._profile = _profile_of(
            tuple(case for case in cases if case.is_plain and not case.hidden)
        )
        self.tolerance = tolerance
        self.items = cache(self._items)
        self.has_layout = self._profile.has_layout
        self.copies_text = self._profile.copies_text
        self.is_list = self._profile.is_list

    def read(self, run: CaseRun) -> Answer:
        return Answer(run, self)

    def _items(self, text: str) -> list[Item]:
        tokens = self._profile.tokens(text[:LONGEST])
        tokens = [token for token in tokens if not self._is_in_prompt(text, token)]
        items = []
        for place, token in enumerate(tokens):
            slot = self._label(text, token)
            if not (slot or self.is_list):
                slot = f"in place {place + 1}"
            items.append(Item(token.text, _value(token), token.start, slot))
        return items

    def _is_in_prompt(self, text: str, token: Token) -> bool:
        """Whether it is like the 3 of "Enter 3 numbers", where the output ends oddly."""
        frame = self._profile.frame
        if token.text.lower() not in frame.constants:
            return False
        with_next_word = text[token.start : token.end + 4]
        return len(with_next_word.split()) > 1 and with_next_word in frame.head

    def _label(self, text: str, token: Token) -> str:
        label = _LABEL.search(text[max(0, token.start - 30) : token.start])
        if label and label[1].lower() in self._profile.frame.atoms:
            return f"after '{label[1]}'"
        return ""


def values(items: list[Item]) -> list[Decimal | str]:
    return [item.value for item in items]


def _value(token: Token) -> Decimal | str:
    if token.kind != NUMBER or len(token.text) > MOST_DIGITS:
        return squeezed(token.text)
    return Decimal(bare_number(token.text)).normalize() + 0  # adding takes the sign off a zero


def _line_at(text: str, position: int) -> tuple[int, str]:
    start = text.rfind("\n", 0, position) + 1
    line, end, _ = text[start : start + LINE_KEPT].partition("\n")
    return text.count("\n", 0, start) + 1, line + end


@lru_cache(16)  # it is the same for a whole class
def _profile_of(cases: tuple[Case, ...]) -> Profile:
    return Profile(cases)
