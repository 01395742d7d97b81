"""Compares an output that is too long to be taken apart line by line. It is one fact."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from judge.checks.cases.facts.tokens import is_same_value, words_and_numbers
from judge.model import Case
from judge.text import shared_start

MOST_LINES = 5000  # of one case
MOST_IN_PART = 40_000  # lines; the longest cases are left out until the rest have no more
LINE_WIDTH = 50  # a longer line counts as several
BLOCK = 1 << 16  # characters that are cut into tokens at a time
EDGE = 2000  # characters at each end, in which prompts and farewells are looked for

_TOKEN = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d_]\w*|\S")
_SPACE = re.compile(r"\s")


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
    small = [_TOKEN.findall(text[:EDGE]) for text in others]
    own = set.intersection(*map(set, small)) if len(small) > 1 else set()
    own = {token for token in own if not token[-1].isdigit() and token not in expected}
    ends = [[t for t in _TOKEN.findall(text[-EDGE:])[::-1] if t not in own] for text in others]
    starts = [[token for token in tokens if token not in own] for tokens in small]
    most_before = shared_start(*starts) if len(others) > 1 else 0
    farewell = ends[0][: shared_start(*ends)][::-1] if len(others) > 1 else []

    opening = list(islice(_tokens(expected, set()), 20))
    first = list(islice(_tokens(printed, own), most_before + len(opening)))
    skipped = next((n for n in range(most_before + 1) if first[n:][: len(opening)] == opening), 0)
    got = islice(_tokens(printed, own), skipped, None)
    for wanted in _tokens(expected, set()):
        token = next(got, "")
        if token != wanted and not _is_same_number(wanted, token, tolerance):
            return False
    rest = list(islice(got, len(farewell) + 1))
    return not rest or rest == farewell[-len(rest) :]


def _tokens(text: str, left_out: set[str]) -> Iterator[str]:
    def blocks() -> Iterator[list[str]]:
        start = 0
        while start < len(text):
            gap = _SPACE.search(text, start + BLOCK)
            end = gap.start() if gap else len(text)
            yield [token for token in _TOKEN.findall(text, start, end) if token not in left_out]
            start = end

    return chain.from_iterable(blocks())


def _is_same_number(wanted: str, printed: str, tolerance: float) -> bool:
    if not (wanted[-1].isdigit() and printed[-1:].isdigit() and wanted[0] in "-0123456789"):
        return False
    plain = [words_and_numbers(each)[0] for each in (wanted, printed)]
    return is_same_value(plain[0], wanted, plain[1], tolerance)
