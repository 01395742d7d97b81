"""Reads cards, hands and the winner out of whatever words a program uses."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from poker_rules import ACE, NAMES, SUITS, Card

PLAYER, COMPUTER, TIE = "player", "computer", "tie"

_VALUES = {name.lower(): value for value, name in enumerate(NAMES, 2)} | {"deuce": 2, "one": ACE}
_SHORT_VALUES = {str(n): n for n in range(2, ACE + 1)} | {
    "1": ACE,
    "t": 10,
    "j": 11,
    "q": 12,
    "k": 13,
    "a": ACE,
}
_SUITS = {suit.lower(): suit for suit in SUITS}
_SHORT_SUITS = dict(zip("cdhs♣♦♥♠♧♢♡♤\5\4\3\6", SUITS * 4, strict=True))
_CARD_FORMS = [
    re.compile(r"(?i)(?<![a-z0-9])([a-z]+?|\d+)[ _]*of[ _]*([a-z]+|[♣♦♥♠♧♢♡♤])"),
    re.compile(r"(?i)(?<![a-z0-9])([a-z]+|\d+)[ ,:/(-]+((?:club|diamond|heart|spade)s?)\b"),
    re.compile(r"(?<![A-Za-z0-9])(1[0-4]|[2-9TJQKA])[ -]?([CDHScdhs♣♦♥♠♧♢♡♤\3-\6])(?![A-Za-z])"),
]
_WITHIN_A_HAND = re.compile(r"(?i)(?:[\W\d_]|card|and|new|kept|keep|held|hold|position|slot|no\b)*")
_WHO = re.compile(
    r"(?i)\b(?:(?P<computer>compu\w*|comp|cpu|dealer|(?<!full )house|op+one\w+"
    r"|ai|bot|pc|machine|i|my)"
    r"|you(?:r|re)?|players?|user|human)\b"
)
_RESULT = re.compile(
    r"(?i)\b(?:(?P<tie>tie[ds]?|(?<=a )draw|^\W*draw\W*$"
    r"|push|split|nobody|no one|no winner|neither)"
    r"|(?P<win>wins?|won|winn?er|victor\w*|beats?"
    r"|takes (?:it|the (?:pot|round|game|hand|win)))"
    r"|(?P<loss>loo?ses?|lost|loser|beaten))\b"
)
# "The winner is..." goes on, even on the next line.
_SENTENCE = re.compile(r"(?i)(?:winner(?: is|:)\W*|[^.!?\n])+[.!?]?")
_NO_RESULT = re.compile(
    r"(?i)\b(wins|losses|ties|won|lost|score)\W*[:=]|\b(who|if|to win|will)\b|\?"
)


class Shown(NamedTuple):
    """Five cards in a row."""

    cards: tuple[Card, ...]
    start: int
    end: int


def hands_in(text: str) -> list[Shown]:
    for form in _CARD_FORMS:
        cards = [
            (card, m.start(), m.end()) for m in form.finditer(text) if (card := _card(m[1], m[2]))
        ]
        if hands := list(_hands(text, cards)):
            return hands
    return []


def _hands(text: str, cards: list[tuple[Card, int, int]]) -> Iterator[Shown]:
    """Words between two cards end a row. Rows of other lengths tell of single cards."""
    row: list[tuple[Card, int, int]] = []
    for index, entry in enumerate(cards):
        row.append(entry)
        following = cards[index + 1][1] if index + 1 < len(cards) else 0
        if not following or not _WITHIN_A_HAND.fullmatch(text, entry[2], following):
            for start in range(0, len(row) if len(row) % 5 == 0 else 0, 5):
                five = row[start : start + 5]
                yield Shown(tuple(card for card, _, _ in five), five[0][1], five[-1][2])
            row = []


@lru_cache(4096)
def _card(value_word: str, suit_word: str) -> Card | None:
    suit = _SHORT_SUITS.get(suit_word.lower()) or _SUITS.get(_spelt(suit_word, *_SUITS))
    value = _SHORT_VALUES.get(value_word.lower()) or _VALUES.get(_spelt(value_word, *_VALUES))
    return Card(value, suit) if value and suit else None


def _spelt(word: str, *choices: str) -> str:
    return "".join(get_close_matches(word.lower(), choices, n=1, cutoff=0.6))


def owner_named(heading: str) -> str | None:
    named = list(_WHO.finditer(heading))
    return (COMPUTER if named[-1]["computer"] else PLAYER) if named else None


def winner_named(text: str, start: int) -> tuple[str | None, int]:
    """From the first sentence that names one, and where that sentence ends."""
    for sentence in _SENTENCE.finditer(text, start):
        words = sentence[0]
        if not (result := _RESULT.search(words)) or _NO_RESULT.search(
            words.replace("inner:", "inner")
        ):
            continue
        end = sentence.end()
        after = _WHO.search(words, result.end())
        subject = owner_named(words[: result.start()]) or (after and owner_named(after[0]))
        if subject and not result["tie"]:
            lost = bool(result["loss"]) != bool(re.search(r"(?i)\bnot\b|n't", words))
            return (subject if not lost else PLAYER if subject == COMPUTER else COMPUTER), end
        if any(found["tie"] for found in _RESULT.finditer(words)):
            return TIE, end
    return None, len(text)
