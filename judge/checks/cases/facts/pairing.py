"""Lines up what is wanted with what was printed, in time that is linear in their length."""

from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher

from judge.text import shared_start

WINDOW = 300  # items that are searched at a time
MOST_WINDOWS = 20  # after which the rest is taken in order
NEARLY_ALL = 0.85

Block = tuple[range, range]  # of the wanted items, and of the printed ones that stand for them


def blocks(wanted: Sequence[Hashable], printed: Sequence[Hashable]) -> list[Block]:
    """Cut both into stretches that belong together, in order. Either of a pair may be empty."""
    in_order = [(range(len(wanted)), range(len(printed)))]
    alike = sum(one == other for one, other in zip(wanted, printed, strict=False))
    # A search finds much of any sequence of yes and no in any other.
    if len(wanted) == len(printed) and (alike == len(wanted) or len({*wanted, *printed}) <= 2):
        return in_order
    found = list(_search(list(wanted), list(printed)))
    if len(wanted) != len(printed):
        return found
    matched = sum(wanted[i] == printed[j] for pair in found for i, j in zip(*pair, strict=False))
    is_plain = matched >= NEARLY_ALL * len(wanted) or matched > max(2 * alike, len(wanted) / 2)
    is_shifted = matched > alike and is_plain
    return found if is_shifted else in_order


def _search(wanted: list[Hashable], printed: list[Hashable]) -> Iterator[Block]:
    at_wanted = at_printed = 0
    for _ in range(MOST_WINDOWS):
        alike = shared_start(wanted[at_wanted:], printed[at_printed:])
        yield range(at_wanted, at_wanted + alike), range(at_printed, at_printed + alike)
        at_wanted, at_printed = at_wanted + alike, at_printed + alike
        one, other = wanted[at_wanted:][:WINDOW], printed[at_printed:][:WINDOW]
        steps = SequenceMatcher(None, one, other, autojunk=False).get_opcodes()
        is_last = max(len(one), len(other)) < WINDOW
        if not is_last and len(steps) > 1 and steps[-1][0] != "equal":
            steps.pop()  # the window's edge may have cut it
        for _tag, start, end, other_start, other_end in steps:
            yield (
                range(at_wanted + start, at_wanted + end),
                range(at_printed + other_start, at_printed + other_end),
            )
        if is_last:
            return
        at_wanted, at_printed = at_wanted + steps[-1][2], at_printed + steps[-1][4]
    yield range(at_wanted, len(wanted)), range(at_printed, len(printed))
