"""Learns where a program prints numbers or answer words that are no part of its answer.

Such are the 3 of "Enter 3 numbers", the count in "Case 2:", and the values in a line of debugging.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from judge.checks.output.form.atoms import NUMBER, Token, atoms
from judge.checks.output.form.matching import Matcher, Pair
from judge.checks.output.form.reading import Place, Run
from judge.checks.output.form.senses import NEGATIONS

CASES_SEARCHED = 8
MOST_PLACES = 12  # that are tried both ways for one case


@dataclass(frozen=True, eq=False)
class Reading:
    """One output, cut into runs."""

    matcher: Matcher
    runs: list[Run]

    def tokens(self, dropped: frozenset[Place]) -> list[Token]:
        kept: list[Token] = []
        for run in self.runs:
            if run.place not in dropped:
                kept += run.tokens
        return kept

    def is_right(self, dropped: frozenset[Place]) -> bool:
        return self.matcher.matches(self.tokens(dropped))


def learn_dropped(readings: list[Reading]) -> frozenset[Place]:
    """Return the places whose runs to drop, so that the most outputs are right."""
    contents = _contents_by_place(readings)
    droppable = {place for place in contents if _may_drop(place, contents[place], readings)}
    constant = {place for place in droppable if len(set(contents[place])) == 1}
    best: frozenset[Place] = frozenset()
    if not droppable:
        return best
    right = [reading for reading in readings if reading.is_right(best)]
    tried = {best}
    wrong = [reading for reading in readings if reading not in right]
    # The smallest are quick to search, and larger ones have places that those lack.
    for reading in wrong[: CASES_SEARCHED // 2] + wrong[:: len(wrong) // 4 + 1]:
        for found in _ways_to_match(reading, droppable):
            for dropped in (found, found | best):
                if dropped in tried:
                    continue
                tried.add(dropped)
                explained = [each for each in readings if each.is_right(dropped)]
                is_constant = dropped <= constant
                if len(explained) > len(right) and _is_believable(
                    dropped, is_constant, explained, readings
                ):
                    best, right = dropped, explained
    return best


def _contents_by_place(readings: list[Reading]) -> dict[Place, list[tuple[str, ...]]]:
    contents = defaultdict(list)
    for reading in readings:
        for run in reading.runs:
            contents[run.place].append(tuple(token.text.lower() for token in run.tokens))
    return contents


def _may_drop(place: Place, contents: list[tuple[str, ...]], readings: list[Reading]) -> bool:
    """Whether runs at this place are marked off from the answer by the program's own words."""
    profile = readings[0].matcher.profile
    if len(contents) < 2 or not (place.label or place.follower):
        return False
    if place.follower in profile.frame.atoms and NEGATIONS.intersection(contents[0]):
        return False  # as in "isn't prime"
    if not place.is_own_text:
        is_constant = len(set(contents)) == 1
        return is_constant and set(" ".join(contents[0]).split()) <= profile.frame.constants
    # After a prompt, a lone value may be one item too many at the start of a list.
    if profile.is_list and not place.follower and place.label.endswith((":", "?", ">")):
        return not any(_opens_a_bare_list(place, reading) for reading in readings)
    return True


def _opens_a_bare_list(place: Place, reading: Reading) -> bool:
    places = [run.place for run in reading.runs]
    if places.count(place) != 1 or places[-1] == place:
        return False
    return not places[places.index(place) + 1].label


def _ways_to_match(reading: Reading, droppable: set[Place]) -> Iterator[frozenset[Place]]:
    """Yield each choice of places to drop that makes this one output right."""
    matcher, runs = reading.matcher, reading.runs
    expected = list(matcher.profile.tokens(matcher.case.expected))
    # Each state is the next run, the next expected token, the last pair, and what is decided.
    states: list[tuple[int, int, Pair | None, dict[Place, bool]]] = [(0, 0, None, {})]
    while states:
        index, position, last, is_dropped = states.pop()
        for run in runs[index:]:
            index += 1
            if run.place in droppable and run.place not in is_dropped:
                if len(is_dropped) < MOST_PLACES:
                    states.append((index, position, last, is_dropped | {run.place: True}))
                is_dropped = is_dropped | {run.place: False}
            if is_dropped.get(run.place):
                continue
            wanted = expected[position : position + len(run.tokens)]
            pairs = list(zip(wanted, run.tokens, strict=False))
            if len(wanted) < len(run.tokens) or not all(map(matcher.fits, [last, *pairs], pairs)):
                break
            position, last = position + len(pairs), pairs[-1]
        else:
            if position == len(expected):
                yield frozenset(place for place in is_dropped if is_dropped[place])


def _is_believable(
    dropped: frozenset[Place], is_constant: bool, explained: list[Reading], readings: list[Reading]
) -> bool:
    """Whether the choice finds the program's answer, and not just what happens to be right."""
    kept = {tuple(token.text for token in reading.tokens(dropped)) for reading in readings}
    if len(kept) < 2:
        return False  # as for "yes or no"
    if is_constant:
        return True
    if all(map(_only_repeats_its_input, readings)):
        return False
    answers = Counter(reading.matcher.case.expected for reading in explained)
    return len(answers) > 3 or (len(answers) > 1 and 2 * len(explained) > len(readings))


def _only_repeats_its_input(reading: Reading) -> bool:
    """Whether it prints no number but those of its input, in their order."""
    given = [atom.text for atom in atoms(reading.matcher.case.input) if atom.kind == NUMBER]
    printed = [token.text for token in reading.tokens(frozenset())]
    return bool(given) and printed[-len(given) :] == given and len(printed) <= len(given) + 1
