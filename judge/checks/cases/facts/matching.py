"""Finds the printed line that stands for each line of an answer."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, chain, islice

from judge.checks.cases.facts.answers import Answers
from judge.checks.cases.facts.kinds import Kind, Kinds, Role
from judge.checks.cases.facts.lines import Line
from judge.checks.cases.facts.pairing import blocks
from judge.checks.cases.facts.unlabelled import Unlabelled, answer_slots
from judge.checks.cases.facts.wording import Values, Wording


@dataclass(frozen=True, eq=False, slots=True)
class Offer:
    """Values of the program's, for one line of the answer."""

    line: Line
    values: Values
    kind: Kind | None = None  # that its words mean
    also: tuple[Line, ...] = ()  # over which the values are spread


Pairs = dict[Line, Offer]  # by the answer's line


class Matcher:
    def __init__(
        self, answers: Answers, own: Kinds, wording: Wording, unlabelled: Unlabelled
    ) -> None:
        self._kind = answers.kinds.of
        self._are_breaks_facts = answers.are_breaks_facts
        self._own = own
        self._wording = wording
        self._unlabelled = unlabelled

    def offers(self, expected: list[Line], printed: list[Line]) -> list[Offer]:
        """Take each printed line as what it means. Values in unusual words only fill a gap."""
        wording = self._wording
        lacking: Counter[Kind | None] = Counter(map(self._kind, expected))
        new = {kind.key: kind for kind in lacking if kind and kind.words and not kind.counts}
        owns = list(map(self._own.of, printed))
        for line, own in zip(printed, owns, strict=True):
            meant = wording.meant(own)
            if (
                meant
                and wording.is_usual(own)
                and not _lacks_a_fact(meant, wording.values(line, meant))
            ):
                lacking[meant] -= 1
        offers: list[Offer] = []
        for line, own in zip(printed, owns, strict=True):
            meant = new.get(own.key) or wording.meant(own)
            offer = Offer(line, wording.values(line, meant), meant) if meant else None
            fills_gap = lacking[meant] > 0 and not (meant and meant.is_message)
            if offer and offers and (joined := _joined(offers[-1], offer)):
                offers[-1] = joined
            elif offer and meant and (wording.is_usual(own) or fills_gap):
                offers += [] if meant.is_frame else [offer]
            elif values := self._unlabelled.values(line):
                offers.append(Offer(line, values))
        return offers

    def pairs(self, expected: list[Line], offers: list[Offer], unknown: list[Line]) -> Pairs:
        """`unknown` are the other printed lines, which may be wrong answers in their places."""
        in_order = offers
        if unknown and len(offers) + len(unknown) == len(expected):
            blanks = [Offer(line, ()) for line in unknown]
            in_order = sorted([*offers, *blanks], key=lambda offer: offer.line.start)
        pairs = dict(self._in_their_places(expected, in_order))
        pairs.update(self._moved(expected, offers, pairs))
        unlabelled = [line for line in expected if self.label_of(line) is None]
        pairs.update(self._by_values(unlabelled, [each for each in offers if each.kind is None]))
        return pairs

    def label_of(self, expected: Line) -> Kind | None:
        """Return a line's kind, unless the program gives such answers without its words."""
        kind = self._kind(expected)
        return None if self._unlabelled.stands_for(kind) else kind

    def _in_their_places(
        self, expected: list[Line], offers: list[Offer]
    ) -> Iterator[tuple[Line, Offer]]:
        """Line up the lines that are right, and between those the ones of the same kind."""
        kinds = list(map(self.label_of, expected))
        wanted = [kind and (kind, line.values) for kind, line in zip(kinds, expected, strict=True)]
        for due, printed in blocks(
            wanted, [each.kind and (each.kind, each.values) for each in offers]
        ):
            inner = [(range(len(due)), range(len(printed)))]
            if len(due) != len(printed):
                inner = blocks([kinds[n] for n in due], [offers[n].kind for n in printed])
            for one, other in chain.from_iterable(zip(*each, strict=False) for each in inner):
                line, offer = expected[due[one]], offers[printed[other]]
                if offer.kind and offer.kind is kinds[due[one]]:
                    yield line, offer

    def _moved(
        self, expected: list[Line], offers: list[Offer], pairs: Pairs
    ) -> list[tuple[Line, Offer]]:
        """Right values may stand elsewhere, if they keep their place among their kind."""
        used = set(pairs.values())
        by_kind: dict[Kind | None, list[Offer]] = defaultdict(list)
        for offer in reversed(offers):
            by_kind[offer.kind].append(offer)
        found = []
        for line in expected:
            kind = self.label_of(line)
            if kind and not kind.is_message and by_kind[kind]:
                offer = by_kind[kind].pop()
                if line not in pairs and offer not in used and offer.values == line.values:
                    found.append((line, offer))
        return found

    def _by_values(self, lines: list[Line], offers: list[Offer]) -> Iterator[tuple[Line, Offer]]:
        slots = [answer_slots(self._kind(line), line) for line in lines]
        wanted = [
            tuple(line.values[n] for n in each) for line, each in zip(lines, slots, strict=True)
        ]
        for due, printed in blocks(wanted, [offer.values for offer in offers]):
            lengths = [len(wanted[index]) for index in due]
            found = offers[printed.start : printed.stop]
            found = found if self._are_breaks_facts else _rewrapped(found, lengths)
            for index, offer in zip(due, found, strict=False):
                count = len(lines[index].values)
                if len(offer.values) == len(slots[index]) < count:
                    values = dict(zip(slots[index], offer.values, strict=True))
                    offer = replace(offer, values=tuple(map(values.get, range(count))))
                yield lines[index], offer


def _lacks_a_fact(kind: Kind, values: Values) -> bool:
    return any(values[slot] is None for slot in kind.slots(Role.FACT))


def _joined(first: Offer, second: Offer) -> Offer | None:
    """Join two lines that each have some of the values of one line of the answer."""
    if first.kind is not second.kind or None not in first.values or not any(second.values):
        return None
    pairs = list(zip(first.values, second.values, strict=True))
    if any(one and other for one, other in pairs):
        return None
    values = tuple(one or other for one, other in pairs)
    return replace(first, values=values, also=(*first.also, second.line))


def _rewrapped(offers: list[Offer], lengths: list[int]) -> list[Offer]:
    """Break the values into lines of these lengths, if lines were only joined or only split."""
    counts = [len(offer.values) for offer in offers]
    ends, due_ends = set(accumulate(counts)), set(accumulate(lengths))
    if sum(counts) != sum(lengths) or not (ends < due_ends or ends > due_ends):
        return offers
    remaining = ((offer.line, value) for offer in offers for value in offer.values)
    rewrapped = []
    for length in lengths:
        lines, values = zip(*islice(remaining, length), strict=True)
        rewrapped.append(Offer(lines[0], values, also=lines))
    return rewrapped
