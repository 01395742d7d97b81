"""Compares an output that is too long to be taken apart line by line. It is one fact."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import islice, zip_longest

from judge.checks.cases.facts.tokens import is_same_value, plain_number, tokens
from judge.model import Case
from judge.text import shared_start

MOST_LINES = 5000  # of one case
MOST_IN_PART = 40_000  # lines; the longest cases are left out until the rest have no more
LINE_WIDTH = 50  # a longer line counts as several
EDGE = 2000  # characters at each end, in which prompts and farewells are looked for


def size_of(case: Case) -> int:
    texts = [case.expected.encode(errors="replace"), *(f.content for f in case.expected_files)]
    return sum(max(text.count(b"\n"), len(text) // LINE_WIDTH) for text in texts)


def largest_size(cases: Sequence[Case]) -> int:
    """Return the size up to which a part's cases are taken apart."""
    total = 0
    for size in sorted(map(size_of, cases)):
        total += size
        if total > MOST_IN_PART:
            return min(size - 1, MOST_LINES)
    return MOST_LINES


def is_right(expected: str, printed: str, others: Sequence[str], tolerance: float) -> bool:
    """Say whether an output has the answer's tokens in order, whatever its spaces and own words.

    Its own words are those that the answer lacks, and that all of its `others` outputs have.
    """
    if re.search(r"(?m)^[^\w\n]* [^\w\n]*$", expected[:EDGE]):  # a drawing
        return all(
            a.rstrip() == b.rstrip()
            for a, b in zip_longest(expected.splitlines(), printed.splitlines(), fillvalue="")
        )
    if expected.split() == printed.split():  # which is far quicker than what follows
        return True
    small = [list(_tokens(text[:EDGE])) for text in others]
    own = set.intersection(*map(set, small)) if len(small) > 1 else set()
    own = {token for token in own if not token[-1].isdigit() and token not in expected}
    starts = [list(_tokens(text[:EDGE], own)) for text in others]
    ends = [list(_tokens(text[-EDGE:], own))[::-1] for text in others]
    most_before = shared_start(*starts) if len(others) > 1 else 0
    farewell = ends[0][: shared_start(*ends)][::-1] if len(others) > 1 else []

    opening = list(islice(_tokens(expected), 20))
    first = list(islice(_tokens(printed, own), most_before + len(opening)))
    skipped = next((n for n in range(most_before + 1) if first[n:][: len(opening)] == opening), 0)
    got = islice(_tokens(printed, own), skipped, None)
    for wanted in tokens(expected):
        token = next(got, "")
        if token != wanted[0]:
            if not (wanted["number"] and token and next(tokens(token))["number"]):
                return False
            if not is_same_value(
                plain_number(wanted[0]), wanted[0], plain_number(token), tolerance
            ):
                return False
    rest = list(islice(got, len(farewell) + 1))
    return not rest or rest == farewell[-len(rest) :]


def _tokens(text: str, left_out: Container[str] = ()) -> Iterator[str]:
    return (token[0] for token in tokens(text) if token[0] not in left_out)
