"""Finds who shares fingerprints, through an index and not by trying every pair."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from judge.similarity.engine import Fingerprints

WIDELY_SHARED = 0.3  # of the class
LARGEST_GROUP_IN_ANY_CLASS = 4  # code that no more have is not widely shared, unless all have it
LEAST_SHARE = 0.4


class Overlap(NamedTuple):
    share: float  # of the smaller submission, so that padding does not lower it
    amount: float  # a fingerprint that nobody else has counts 1, and others less
    statements: float  # the share of the shorter one's, usual ones too, that are in both


class Index:
    def __init__(
        self, submissions: Sequence[Fingerprints], class_size: int, given: set[int]
    ) -> None:
        """The first `class_size` submissions are the class. The others are from earlier years."""
        self._class_size = class_size
        self._statements = [each.statements for each in submissions]
        hashes = [each.hashes for each in submissions]
        counts = Counter(chain.from_iterable(hashes))
        ignored = given | _widely_shared(counts, len(hashes))
        if class_size < len(hashes):
            in_class = Counter(chain.from_iterable(hashes[:class_size]))
            ignored |= _widely_shared(in_class, class_size)

        self._sizes: list[float] = []
        self._shared: list[list[int]] = []  # each one's hashes that count, and that another has
        self._holders: dict[int, list[int]] = defaultdict(list)
        self._weights: dict[int, float] = {}
        for number, own in enumerate(hashes):
            counted = [value for value in own if value not in ignored]
            shared = [value for value in counted if counts[value] > 1]
            for value in shared:
                self._holders[value].append(number)
                if value not in self._weights:
                    self._weights[value] = _weight(counts[value], len(hashes))
            self._shared.append(shared)
            self._sizes.append(len(counted) - len(shared) + self._total(shared))

    def large_overlaps(self) -> dict[tuple[int, int], Overlap]:
        """Return the pairs that share much. The first of each is in the class."""
        found = {}
        for first in range(self._class_size):
            holders = map(self._holders.__getitem__, self._shared[first])
            for second, count in Counter(chain.from_iterable(holders)).items():
                # No weight is above 1, so the count rules out most pairs.
                if second > first and count >= LEAST_SHARE * self._smaller_size(first, second):
                    overlap = self.overlap(first, second)
                    if overlap.share >= LEAST_SHARE:
                        found[first, second] = overlap
        return found

    def overlap(self, first: int, second: int) -> Overlap:
        amount = self._total(set(self._shared[first]).intersection(self._shared[second]))
        if not amount:
            return Overlap(0, 0, 0)
        share = min(1, amount / self._smaller_size(first, second))
        fewer, more = sorted((self._statements[first], self._statements[second]), key=len)
        return Overlap(share, amount, len(set(fewer).intersection(more)) / len(fewer))

    def counts(self, value: int) -> bool:
        """Say whether a hash is one that makes submissions similar."""
        return value in self._weights

    def _smaller_size(self, first: int, second: int) -> float:
        return min(self._sizes[first], self._sizes[second])

    def _total(self, values: Iterable[int]) -> float:
        # fsum gives the same in any order, and the order of hashes differs from run to run.
        return math.fsum(map(self._weights.__getitem__, values))


def _widely_shared(counts: Counter[int], size: int) -> set[int]:
    most = max(LARGEST_GROUP_IN_ANY_CLASS, WIDELY_SHARED * size)
    if size > 2:
        most = min(most, size - 1)
    return {value for value, count in counts.items() if count > most}


def _weight(holders: int, size: int) -> float:
    """Return 1 for a hash that only two have, and less the more usual it is."""
    return math.log((size + 1) / holders) / math.log((size + 1) / 2)
