"""The Card, Hand and Deck of CCC (handout, sections 1 and 2)."""

COLORS = "RYBGP"  # strongest first, which is also their order in a new deck
DIGITS = "0123456789"
HAND_SIZE = 5

RANKS = (  # strongest first
    "Straight Flush",
    "Five Of A Kind",
    "Four Of A Kind",
    "Rainbow",
    "Flush",
    "Straight",
    "Three Of A Kind",
    "Two Pair",
    "One Pair",
    "High Card",
)

# Digits in ascending order. The last run is 6-7-8-9-10, with 0 standing for 10.
RUNS = ("01234", "12345", "23456", "34567", "45678", "56789", "06789")


class Card:
    """A color letter and a digit, such as R4."""

    def __init__(self, color: str, digit: str) -> None:
        self.color = color
        self.digit = digit

    def __str__(self) -> str:
        return self.color + self.digit

    def greater(self, other: "Card") -> bool:
        """Tell whether this card beats the other: by digit, and then by color."""
        if self.digit != other.digit:
            return self.digit > other.digit
        return COLORS.index(self.color) < COLORS.index(other.color)


class Hand:
    """Up to five cards, in the order in which they were taken."""

    def __init__(self) -> None:
        self._cards: list[Card] = []

    def __str__(self) -> str:
        return " ".join(str(card) for card in self._cards)

    def discard(self) -> None:
        """Empty the hand."""
        self._cards = []

    def take(self, card: Card) -> bool:
        """Add a card unless the hand is full. Return whether it was added."""
        if self._is_full():
            return False
        self._cards.append(card)
        return True

    def greater(self, other: "Hand") -> bool:
        """Tell whether this hand beats the other. The answer is False unless both are full."""
        mine, theirs = self.get_rank_name(), other.get_rank_name()
        if mine is None or theirs is None:
            return False
        if mine != theirs:
            return RANKS.index(mine) < RANKS.index(theirs)
        return self.get_high_card().greater(other.get_high_card())

    def get_rank_name(self) -> str | None:
        """Return the highest rank whose rule the hand meets, or None if it is not full."""
        if not self._is_full():
            return None
        duplicates = self._get_max_dup()
        if self._is_flush() and self._is_straight():
            return "Straight Flush"
        if duplicates == 5:
            return "Five Of A Kind"
        if duplicates == 4:
            return "Four Of A Kind"
        if self._is_rainbow():
            return "Rainbow"
        if self._is_flush():
            return "Flush"
        if self._is_straight():
            return "Straight"
        if duplicates == 3:
            return "Three Of A Kind"
        if self._is_two_pair():
            return "Two Pair"
        if duplicates == 2:
            return "One Pair"
        return "High Card"

    def get_high_card(self) -> Card:
        """Return the greatest card."""
        highest = self._cards[0]
        for card in self._cards:
            if card.greater(highest):
                highest = card
        return highest

    def _is_full(self) -> bool:
        return len(self._cards) == HAND_SIZE

    def _is_rainbow(self) -> bool:
        return len({card.color for card in self._cards}) == HAND_SIZE

    def _is_flush(self) -> bool:
        return self._is_full() and len({card.color for card in self._cards}) == 1

    def _is_straight(self) -> bool:
        return "".join(sorted(self._digits())) in RUNS

    def _is_two_pair(self) -> bool:
        digits = self._digits()
        pairs = {digit for digit in digits if digits.count(digit) >= 2}
        return self._is_full() and len(pairs) == 2

    def _get_max_dup(self) -> int:
        digits = self._digits()
        return max(map(digits.count, digits), default=0)

    def _digits(self) -> list[str]:
        return [card.digit for card in self._cards]


class Deck:
    """The cards not yet dealt. The last of them is on top."""

    def __init__(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Put back all 50 cards, color by color."""
        self._cards: list[Card] = []
        for color in COLORS:
            for digit in DIGITS:
                self._cards.append(Card(color, digit))

    def deal(self) -> Card:
        """Remove the top card and return it."""
        return self._cards.pop()

    def swap(self, first: int, second: int) -> None:
        """Exchange the cards at two indexes. Do nothing if either is outside the deck."""
        cards = self._cards
        if 0 <= first < len(cards) and 0 <= second < len(cards):
            cards[first], cards[second] = cards[second], cards[first]
