"""Sorts the lines of all outputs into kinds, and finds those that say nothing about the input."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import groupby, pairwise

from judge.checks.cases.facts.lines import DRAWN, VALUES, Line

LIST = "*"  # in a key, for any number of values
LEAST_LENGTHS = 3  # that lines must have, to be lists
LEAST_FOR_CONSTANT = 3
MOST_SURVEYED = 2000  # lines of one kind, from which its values' roles are learnt

Key = tuple[str, ...]


class Role(Enum):
    """What a value of a line is for."""

    FACT = auto()
    NAME = auto()  # it repeats the input or never changes, and only says what the line is about
    COUNTER = auto()  # it numbers the lines


@dataclass(eq=False)
class Kind:
    """All the lines that have the same words."""

    key: Key
    example: Line
    counts: Counter[int] = field(default_factory=Counter)  # of its lines, by output
    roles: tuple[Role, ...] = ()  # none for a list
    is_one_fact: bool = True  # or else each of its values that is a fact counts by itself
    constants: tuple[int, ...] = ()  # the places of the values that never change
    is_frame: bool = False  # a prompt, a menu, a title or a rule

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(word for word in self.key if word not in (*VALUES, LIST))

    @property
    def is_list(self) -> bool:
        return LIST in self.key

    @property
    def is_message(self) -> bool:
        """Whether its words are all that it tells."""
        return bool(self.words) and not self.is_list and Role.FACT not in self.roles

    def slots(self, role: Role) -> list[int]:
        return [slot for slot, each in enumerate(self.roles) if each is role]


class Kinds:
    """The kinds of line in the expected outputs, or in those of a program."""

    def __init__(
        self,
        outputs: Sequence[Sequence[Line]],
        givens: Sequence[Sequence[str]],
        lists: Collection[Key] = (),
    ) -> None:
        """`givens` has each output's input. `lists` are the keys that are known to be of lists."""
        patterns = {line.pattern for lines in outputs for line in lines}
        lengths: dict[Key, set[int]] = defaultdict(set)
        for pattern in patterns:
            lengths[_as_list(pattern)].add(len(pattern))
        self.lists = {key for key in lengths if len(lengths[key]) >= LEAST_LENGTHS} | set(lists)
        self.by_key: dict[Key, Kind] = {}
        self._by_pattern: dict[Key, Kind] = {}
        seen: dict[Kind, list[tuple[int, Line]]] = defaultdict(list)
        for number, lines in enumerate(outputs):
            for line in lines:
                kind = self.of(line)
                kind.counts[number] += 1
                if kind.counts[number] * len(outputs) <= MOST_SURVEYED or kind.counts[number] < 9:
                    seen[kind].append((number, line))
        given_sets = list(map(set, givens))
        for kind, occurrences in seen.items():
            self.by_key[kind.key] = kind
            if not kind.is_list:
                _learn_roles(kind, occurrences, givens, given_sets)
        self._find_frame([list(map(self.of, lines)) for lines in outputs if lines], seen)

    def of(self, line: Line) -> Kind:
        """Return a line's kind. All the values of one that was never seen are facts."""
        if line.pattern not in self._by_pattern:
            key = _as_list(line.pattern) if _as_list(line.pattern) in self.lists else line.pattern
            roles = () if LIST in key else (Role.FACT,) * len(line.values)
            kind = self._by_pattern.get(key) or Kind(key, line, roles=roles)
            kind.is_frame |= not key or (kind.is_message and asks(line))
            self._by_pattern[key] = self._by_pattern[line.pattern] = kind
        return self._by_pattern[line.pattern]

    def _find_frame(
        self, outputs: list[list[Kind]], seen: dict[Kind, list[tuple[int, Line]]]
    ) -> None:
        fixed = [kind for kind in seen if len({line.values for _, line in seen[kind]}) == 1]
        together = Counter(frozenset(kind.counts.items()) for kind in fixed)
        for kind in seen:
            kind.is_frame = not kind.key or (kind.is_message and asks(kind.example))
        for kind in fixed:
            # An answer may be in every output too, but its count varies, and unlike any other's.
            is_tied = (
                len(set(kind.counts.values())) == 1 or together[frozenset(kind.counts.items())] > 1
            )
            is_first = all(kinds[0] is kind for kinds in outputs)
            kind.is_frame |= len(kind.counts) == len(outputs) and (is_tied or is_first)

        after: dict[Kind | None, set[Kind | None]] = defaultdict(set)
        before: dict[Kind | None, set[Kind | None]] = defaultdict(set)
        for kinds in outputs:
            for one, other in pairwise(
                [None, *(each for each in kinds if not each.is_frame), None]
            ):
                after[one].add(other)
                before[other].add(one)
        # A heading comes just where its rows do, and a question just before each of its outcomes.
        for kind in fixed:
            led = [each for each in after[kind] if each and each is not kind]
            if not led or len(led) < len(after[kind]) or kind.example.values:
                continue
            if len(led) > 1:
                kind.is_frame |= all(before[each] == {kind} for each in led)
            elif not led[0].words:
                kind.is_frame |= before[led[0]] == {kind, led[0]}


def _learn_roles(
    kind: Kind,
    occurrences: list[tuple[int, Line]],
    givens: Sequence[Sequence[str]],
    given_sets: list[set[str]],
) -> None:
    roles = []
    is_all_copied = True
    is_repeated = max(kind.counts.values()) > 1
    for slot in range(len(kind.example.values)):
        values = [(number, line.values[slot].lower()) for number, line in occurrences]
        is_copied = all(value in given_sets[number] for number, value in values)
        is_all_copied &= is_copied
        is_alike = len({value for _, value in values}) == 1
        is_constant = is_alike and len(values) >= LEAST_FOR_CONSTANT
        kind.constants += (slot,) if is_alike and len(values) > 1 else ()
        if is_repeated and _counts_up(values):
            roles.append(Role.COUNTER)
        elif is_constant or (is_copied and (is_repeated or _has_fixed_place(values, givens))):
            roles.append(Role.NAME)
        else:
            roles.append(Role.FACT)
    kind.roles = tuple(roles)
    # Values of the input in a row are an order or a choice, which is right only as a whole.
    is_row = any(one in VALUES and other in VALUES for one, other in pairwise(kind.key))
    is_one_word = len(kind.example.text.split()) == 1 and not kind.words  # a time or a fraction
    kind.is_one_fact = roles.count(Role.FACT) < 2 or (is_all_copied and is_row) or is_one_word


def _counts_up(values: list[tuple[int, str]]) -> bool:
    first = values[0][1]
    if first not in ("0", "1"):
        return False
    for _, in_output in groupby(values, key=lambda each: each[0]):
        if any(value != str(n) for n, (_, value) in enumerate(in_output, start=int(first))):
            return False
    return True


def _has_fixed_place(values: list[tuple[int, str]], givens: Sequence[Sequence[str]]) -> bool:
    return any(
        all(givens[number][place : place + 1] == [value] for number, value in values)
        for place in range(min(20, len(givens[values[0][0]])))
    )


def asks(line: Line) -> bool:
    return line.text.rstrip(" $").endswith((":", "?", ">"))


def _as_list(pattern: Key) -> Key:
    if pattern == (DRAWN,):
        return pattern
    marks = (LIST if word in VALUES else word for word in pattern)
    return tuple(word for word, run in groupby(marks) for word in ([word] if word == LIST else run))
