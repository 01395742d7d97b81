"""Cuts from a long output and its answer a stretch in which they plainly agree, to save time."""

import re
from collections import deque
from itertools import islice

from judge.checks.output.form.profile import Profile
from judge.text import shared_start

LONG = 5000  # characters
MARGIN = 50  # pieces that are left on both sides of the cut, and that must agree to start it
MOST_LEADING_PIECES = 200

_WORD = re.compile(r"[^ \t\r\n\f\v]+")
_NUMBER = re.compile(r"[-\d.]+")
_GAP = re.compile(r"[^-\d.]+")
_LINE = re.compile(r"\n[^\n]*[^ \t\r\n]|\n")  # with its indentation, but not the space at its end


def shortened(expected: str, output: str, profile: Profile) -> tuple[str, str]:
    """Return both without a long stretch that could show nothing new."""
    if len(expected) < LONG:
        return expected, output
    if profile.has_layout or profile.copies_text or profile.line_breaks:
        return _without_agreement(_LINE, expected, output)
    if not (profile.answer_atoms or profile.labels or profile.is_thin):
        expected, output = _without_same_numbers(expected, output)
    return _without_agreement(_WORD, expected, output)


def _without_same_numbers(expected: str, output: str) -> tuple[str, str]:
    """Cut a stretch of equal numbers, if what stands between them is seen in the rest too."""
    wanted, printed = _without_agreement(_NUMBER, expected, output)
    for whole, short in ((expected, wanted), (output, printed)):
        start = shared_start(whole, short)
        cut = whole[start : start + len(whole) - len(short)]
        gaps = set(map(re.Match.group, _GAP.finditer(cut)))
        if not all(gap in short for gap in gaps):
            return expected, output
    return wanted, printed


def _without_agreement(piece: re.Pattern[str], expected: str, output: str) -> tuple[str, str]:
    wanted = list(islice(piece.finditer(expected), MARGIN, 2 * MARGIN))
    printed = list(islice(piece.finditer(output), MOST_LEADING_PIECES + 2 * MARGIN))
    wanted_texts, printed_texts = [each[0] for each in wanted], [each[0] for each in printed]
    for index in range(len(printed) - MARGIN):
        if printed_texts[index : index + MARGIN] == wanted_texts:
            starts = wanted[-1].end(), printed[index + MARGIN - 1].end()
            end, printed_end = _ends_of_agreement(piece, expected, output, starts)
            expected = expected[: starts[0]] + expected[end:]
            return expected, output[: starts[1]] + output[printed_end:]
    return expected, output


def _ends_of_agreement(
    piece: re.Pattern[str], expected: str, output: str, starts: tuple[int, int]
) -> tuple[int, int]:
    last: deque[tuple[re.Match[str], re.Match[str]]] = deque(maxlen=MARGIN)
    for pair in zip(
        piece.finditer(expected, starts[0]), piece.finditer(output, starts[1]), strict=False
    ):
        if pair[0][0] != pair[1][0]:
            break
        last.append(pair)
    if len(last) < MARGIN:
        return starts
    return last[0][0].end(), last[0][1].end()
