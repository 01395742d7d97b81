"""Reads cards, hands and the winner out of whatever words a program uses."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, TypeVar

from poker_rules import ACE, NAMES, SUITS, Card

PLAYER, COMPUTER, TIE = "player", "computer", "tie"
Meaning = TypeVar("Meaning")

_VALUES = {name.lower(): value for value, name in enumerate(NAMES, 2)}
_VALUES |= {"deuce": 2, "one": ACE}
_SHORT_VALUES = {str(value): value for value in range(2, ACE + 1)}
_SHORT_VALUES |= {"1": ACE, "t": 10, "j": 11, "q": 12, "k": 13, "a": ACE}
_SUITS = {suit.lower(): suit for suit in SUITS}
# Letters, two sets of symbols, and the control characters that Windows shows as suits.
_SHORT_SUITS = dict(zip("cdhs♣♦♥♠♧♢♡♤\5\4\3\6", SUITS * 4, strict=True))
# Five of Hearts; Five Hearts; 5H. Each has a value and then a suit.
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
# A tally, a question or a condition.
_NO_RESULT = re.compile(
    r"(?i)\b(wins|losses|ties|won|lost|score)\W*[:=]|\b(who|if|to win|will)\b|\?"
)
_NEGATION = re.compile(r"(?i)\bnot\b|n't")


class Shown(NamedTuple):
    """Five cards in a row, and where they are in the text."""

    cards: tuple[Card, ...]
    start: int
    end: int


class _Mention(NamedTuple):
    card: Card
    start: int
    end: int


def hands_in(text: str) -> list[Shown]:
    """Return the hands in the text, read in the first form of card that gives any."""
    for form in _CARD_FORMS:
        hands = []
        for row in _rows_of_cards(text, form):
            if len(row) % 5:
                continue  # such a row tells of single cards
            for start in range(0, len(row), 5):
                five = row[start : start + 5]
                cards = tuple(mention.card for mention in five)
                hands.append(Shown(cards, five[0].start, five[-1].end))
        if hands:
            return hands
    return []


def _rows_of_cards(text: str, form: re.Pattern[str]) -> Iterator[list[_Mention]]:
    """Yield each row of cards. Words between two cards end a row."""
    row: list[_Mention] = []
    for match in form.finditer(text):
        card = _card(match[1].lower(), match[2].lower())
        if card is None:
            continue
        if row and not _WITHIN_A_HAND.fullmatch(text, row[-1].end, match.start()):
            yield row
            row = []
        row.append(_Mention(card, match.start(), match.end()))
    yield row


@lru_cache(4096)
def _card(value_word: str, suit_word: str) -> Card | None:
    suit = _SHORT_SUITS.get(suit_word) or _look_up_misspelt(suit_word, _SUITS)
    value = _SHORT_VALUES.get(value_word) or _look_up_misspelt(value_word, _VALUES)
    if value is None or suit is None:
        return None
    return Card(value, suit)


def _look_up_misspelt(word: str, meanings: Mapping[str, Meaning]) -> Meaning | None:
    nearest = get_close_matches(word, meanings, n=1, cutoff=0.6)
    return meanings[nearest[0]] if nearest else None


@lru_cache(1024)
def owner_named(heading: str) -> str | None:
    """Return PLAYER or COMPUTER, whichever the heading names last, or None."""
    named = list(_WHO.finditer(heading))
    if not named:
        return None
    return COMPUTER if named[-1]["computer"] else PLAYER


def winner_named(text: str, start: int) -> tuple[str | None, int]:
    """Return PLAYER, COMPUTER or TIE from the first sentence that says so, and where it ends."""
    for sentence in _SENTENCE.finditer(text, start):
        winner = _winner_in(sentence[0])
        if winner:
            return winner, sentence.end()
    return None, len(text)


@lru_cache(1024)
def _winner_in(sentence: str) -> str | None:
    result = _RESULT.search(sentence)
    if not result or _NO_RESULT.search(sentence):
        return None
    subject = owner_named(sentence[: result.start()])
    named_after = _WHO.search(sentence, result.end())
    if subject is None and named_after:
        subject = owner_named(named_after[0])
    if subject and not result["tie"]:
        has_lost = bool(result["loss"]) != bool(_NEGATION.search(sentence))
        if not has_lost:
            return subject
        return PLAYER if subject == COMPUTER else COMPUTER
    if any(found["tie"] for found in _RESULT.finditer(sentence)):
        return TIE
    return None
