"""Cuts from a long output and its answer a stretch in which they plainly agree, to save time."""

import re
from collections import deque
from itertools import islice

LONG = 5000  # characters
MARGIN = 50  # pieces that are left on both sides of the cut, and that must agree to start it
MOST_LEADING_PIECES = 200

_WORD = re.compile(r"[^ \t\r\n\f\v]+")
_LINE = re.compile(r"\n[^\n]*[^ \t\r\n]|\n")  # with its indentation, but not the space at its end


def shortened(expected: str, output: str, keep_layout: bool) -> tuple[str, str]:
    """Return both without a long stretch in which they differ in white space at most."""
    if len(expected) < LONG:
        return expected, output
    piece = _LINE if keep_layout else _WORD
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
