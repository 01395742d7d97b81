"""Finds which of the answers' kinds of line a program means by each of its own."""

from collections.abc import Iterable, Sequence
from functools import cache

from judge.checks.cases.facts.answers import Answers
from judge.checks.cases.facts.kinds import Key, Kind, Kinds, Role
from judge.checks.cases.facts.lines import DATA, NUMBER, VALUES, Line

LEAST_SHARED = 1 / 3  # of the letters of a kind's words
MOST_KINDS = 300  # on each side, that are compared by their words
SHORT_WORD = 3  # letters
NEGATIONS = {"not", "no", "never", "cannot", "nothing", "none"}

Values = tuple[str | None, ...]  # in the places of the answer's line; None for one that is left out


class Wording:
    def __init__(self, answers: Answers, own: Kinds) -> None:
        self._own = own
        kinds = [kind for kind in answers.kinds.by_key.values() if kind.words]
        self._by_letters: dict[str, list[Kind]] = {}
        for kind in kinds:
            self._by_letters.setdefault("".join(kind.words), []).append(kind)
        self._rivals = _commonest(kind for kind in kinds if kind not in answers.worked_out)
        self._unexpected = answers.other_messages
        self._compared = 0
        self.meant = cache(self._meant)
        self._places = cache(self._find_places)
        # For each kind, the program's own that is nearest to it.
        self._nearest: dict[Kind, Kind] = {}
        for kind in _commonest(own.by_key.values()):
            meant = self.meant(kind)
            if meant:
                best = self._nearest.get(meant, kind)
                self._nearest[meant] = max(best, kind, key=lambda each: _likeness(each, meant))

    def has_line_for(self, kind: Kind) -> bool:
        return kind in self._nearest

    def is_usual(self, own: Kind) -> bool:
        """Say whether a kind is the program's way to print the one that it is near to."""
        meant = self.meant(own)
        return meant is not None and (
            own.words == meant.words or self._nearest.get(meant, own) is own
        )

    def values(self, line: Line, meant: Kind) -> Values:
        if meant.is_list:
            return line.values
        places = self._places(line.pattern, self._own.of(line), meant)
        return tuple(None if place is None else line.values[place] for place in places)

    def _meant(self, own: Kind) -> Kind | None:
        same = self._by_letters.get("".join(own.words))
        # A prompt is no answer, though it has the words of one.
        is_prompt = own.is_frame and not own.example.values
        if same and (not is_prompt or any(kind.is_frame or kind.is_message for kind in same)):
            return max(
                same, key=lambda kind: (kind.key == own.key, -abs(len(kind.key) - len(own.key)))
            )
        self._compared += 1
        if own.words in self._unexpected:
            return None
        if own.is_frame or not own.words or self._compared > MOST_KINDS:
            return None
        words = set(own.words)
        rivals = []
        for kind in self._rivals:
            is_opposite = NEGATIONS.isdisjoint(kind.words) != NEGATIONS.isdisjoint(words)
            can_be = not is_opposite if kind.is_message else bool(own.example.values)
            if can_be and not (kind.is_frame or denies(own, kind)):
                rivals.append(kind)
        near = [
            k for k in rivals if _letters(words & set(k.words)) >= LEAST_SHARED * _letters(k.words)
        ]
        if not near:
            return None
        best = max(near, key=lambda kind: (_letters(words & set(kind.words)), _likeness(own, kind)))
        shared = words & set(best.words)
        dropped = [word for word in set(best.words) - words if len(word) > SHORT_WORD]
        if best.is_message and shared == words and len(dropped) >= len(shared):
            return None  # half of an answer is often another answer
        if best.is_message:  # it may be a line with values that has lost them
            rivals += [kind for kind in self._rivals if not (kind.is_message or kind.is_frame)]
        for other in (set(kind.words) for kind in rivals if kind.words != best.words):
            lacks_what_tells = shared <= other and (shared != set(best.words) or shared == other)
            says_both = other <= words and not other <= shared
            if lacks_what_tells or says_both:
                return None
        frames = [kind for kind in self._rivals if kind.is_frame and not own.example.values]
        return None if any(_likeness(own, k) > _likeness(own, best) for k in frames) else best

    def _find_places(self, pattern: tuple[str, ...], own: Kind, meant: Kind) -> list[int | None]:
        """Say where a line has each value of the answer's line."""
        if pattern == meant.key:
            return list(range(len(meant.roles)))
        own_marks, marks = _marks(pattern), _marks(meant.key)
        places: dict[int, int] = {}
        for mark in (NUMBER, DATA):
            wanted = [slot for slot, each in enumerate(marks) if each == mark]
            offered = [slot for slot, each in enumerate(own_marks) if each == mark]
            if len(offered) < len(wanted):
                wanted = [slot for slot in wanted if meant.roles[slot] is Role.FACT]
            if len(offered) > len(wanted):
                offered = [slot for slot in offered if slot in own.slots(Role.FACT)] or offered
            sides = [(_label_side(meant.key), _label_side(pattern)), (0, 0), (1, 1)]
            labelled = [_by_label(meant.key, wanted, pattern, offered, each) for each in sides]
            best = max(labelled, key=len)
            if len(best) < len(wanted) == len(offered):
                best = dict(zip(wanted, offered, strict=True))
            places |= best
        return [places.get(slot) for slot in range(len(marks))]


def denies(own: Kind, kind: Kind) -> bool:
    """Say whether two kinds differ by a negation alone."""
    return set() < set(own.words) ^ set(kind.words) <= NEGATIONS


def _label_side(pattern: Key) -> int:
    """Return 1 if labels follow their values, as in '8 words, 5 lines', or else 0."""
    return int(pattern[0] in VALUES and pattern[-1] not in VALUES)


def _by_label(
    key: Key, wanted: list[int], pattern: Key, offered: list[int], sides: tuple[int, int]
) -> dict[int, int]:
    """Pair values by the words before them, or by those after them in a line whose side is 1."""
    gaps, own_gaps = _gaps(key)[sides[0] :], _gaps(pattern)[sides[1] :]
    places: dict[int, int] = {}
    for slot in wanted:
        shared = {each: _letters(gaps[slot] & own_gaps[each]) for each in offered}
        best = [each for each in offered if shared[each] == max(shared.values()) > 0]
        if best and best[0] not in places.values():
            places[slot] = best[0]
    return places


def _gaps(pattern: tuple[str, ...]) -> list[set[str]]:
    gaps: list[set[str]] = [set()]
    for word in pattern:
        if word in VALUES:
            gaps.append(set())
        else:
            gaps[-1].add(word)
    return gaps


def _marks(pattern: tuple[str, ...]) -> list[str]:
    return [word for word in pattern if word in VALUES]


def _likeness(one: Kind, other: Kind) -> float:
    return _letters(set(one.words) & set(other.words)) / _letters({*one.words, *other.words})


def _letters(words: Iterable[str]) -> int:
    return sum(map(len, set(words)))


def _commonest(kinds: Iterable[Kind]) -> Sequence[Kind]:
    return sorted(kinds, key=lambda kind: -kind.counts.total())[:MOST_KINDS]
