"""Finds the answers among a program's values that have no words in common with the answers' own."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from judge.checks.cases.facts.answers import Answers
from judge.checks.cases.facts.kinds import LIST, Key, Kind, Kinds, Role
from judge.checks.cases.facts.lines import VALUES, Line
from judge.checks.cases.facts.wording import Wording, denies

MOST_LINES = 500  # of one output, from which this is learnt

Place = tuple[Kind, int]  # one value of a kind of line, or all those of a list


class Unlabelled:
    """A place is taken for an answer if it mostly holds one. Others are for debugging."""

    def __init__(
        self,
        answers: Answers,
        own: Kinds,
        wording: Wording,
        pairs: Sequence[tuple[list[Line], list[Line]]],
    ) -> None:
        """`pairs` has each case's expected lines, and the lines that the program printed."""
        self._answers = answers
        self._own = own
        self._wording = wording
        totals: Counter[Place] = Counter()
        hits: dict[Place, Counter[Kind | None]] = defaultdict(Counter)  # under None, of any kind
        followers: dict[Place, Counter[Place]] = defaultdict(Counter)
        for expected, printed in pairs:
            wanted = self._kinds_by_value(expected[:MOST_LINES], printed)
            found = [each for line in printed[:MOST_LINES] for each in self._offers(line)]
            for place, value in found:
                totals[place] += 1
                kinds = [k for k in wanted.get(value, ()) if _may_answer(place, k)]
                hits[place].update([*kinds, None] if kinds else [])
            for (place, _), (following, _) in pairwise(found):
                followers[place][following] += 1

        self._kept = {place for place in totals if 2 * hits[place][None] > totals[place]}
        others = [place for place in totals if place not in self._kept and _is_fact(place)]
        for place in list(self._kept):  # of two values in a row, the last is the program's answer
            if any(2 * followers[place][other] > totals[place] for other in others):
                self._kept.remove(place)
        wordless = [k for k in answers.kinds.by_key.values() if not (k.words or k.is_frame)]
        if wordless and not self._kept and not any(kind.key in own.by_key for kind in wordless):
            self._kept.update(others[-1:])  # it is mostly wrong, but may be right here and there
        self._kinds: set[Kind] = set()
        for place in self._kept:
            counts = {kind: count for kind, count in hits[place].items() if kind}
            kinds = [k for k in counts if 2 * counts[k] > min(totals[place], k.counts.total())]
            # Where lines differ only after their values, as in 'pass' or 'fail', that is an answer.
            openings = Counter(map(_opening, kinds))
            self._kinds.update(k for k in kinds if not _opening(k) or openings[_opening(k)] == 1)

    def stands_for(self, kind: Kind) -> bool:
        """Say whether the program gives the answers of this kind without their words."""
        return not kind.words or kind in self._kinds

    def values(self, line: Line) -> tuple[str, ...]:
        """Return the answers in a line whose words mean nothing."""
        kind = self._own.of(line)
        same = self._answers.kinds.by_key.get(kind.key)
        if same:
            return () if same.is_frame else tuple(line.values[n] for n in answer_slots(same, line))
        return tuple(value for place, value in self._offers(line) if place in self._kept)

    def _kinds_by_value(self, expected: list[Line], printed: list[Line]) -> dict[str, set[Kind]]:
        """List the values that are due, but for those that it prints just as the answers do."""
        kinds: dict[str, set[Kind]] = defaultdict(set)
        lacking = Counter((line.pattern, line.values) for line in expected)
        lacking.subtract((line.pattern, line.values) for line in printed)
        for line in (each for each in expected if lacking[each.pattern, each.values] > 0):
            kind = self._answers.kinds.of(line)
            if not (kind.is_frame or kind.is_message or self._wording.has_line_for(kind)):
                for slot in answer_slots(kind, line):
                    kinds[line.values[slot]].add(kind)
        return kinds

    def _offers(self, line: Line) -> list[tuple[Place, str]]:
        kind = self._own.of(line)
        if kind.is_frame or kind.key in self._answers.kinds.by_key or self._wording.is_usual(kind):
            return []
        return [((kind, 0 if kind.is_list else n), value) for n, value in enumerate(line.values)]


def answer_slots(kind: Kind, line: Line) -> list[int]:
    """List the values by which a line of the answers is known where its words are not."""
    slots = list(range(len(line.values)))
    if kind.words and not kind.is_list:
        return kind.slots(Role.FACT)
    return [slot for slot in slots if slot not in kind.slots(Role.COUNTER)] or slots


def _opening(kind: Kind) -> Key:
    """Return a kind's key up to its last value, unless that is only a value before its unit."""
    end = max((n for n, word in enumerate(kind.key) if word in (*VALUES, LIST)), default=0)
    return kind.key[: end + 1] if end else ()


def _is_fact(place: Place) -> bool:
    kind, slot = place
    return kind.is_list or kind.roles[slot] is Role.FACT


def _may_answer(place: Place, kind: Kind) -> bool:
    """Say whether a place can hold this kind's answer. An echo of the input holds no fact."""
    own, slot = place
    if denies(own, kind):
        return False
    if _is_fact(place) or own.roles == (Role.COUNTER,):
        return True
    is_open = kind.is_list or (not kind.words and Role.FACT not in kind.roles[:1])
    return is_open and (own.roles[slot] in kind.roles or len(own.roles) == 1)
