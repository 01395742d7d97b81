"""Names each slip of form in an output that is right in substance."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from judge.checks.output.form.atoms import LINE_END, NUMBER, SYMBOL, Token, atoms, squeezed
from judge.checks.output.form.matching import Matcher, Pair
from judge.checks.output.form.reading import echoed_spans
from judge.text import quoted_apart, shared_start, shorten

EXTRA_TEXT = "extra-text"
EXTRA_TEXT_AT_END = "extra-text-at-end"
ECHO = "input-is-echoed"
MISSING_TEXT = "text-is-missing"
WORDING = "wrong-wording"
MISSPELLING = "name-is-misspelt"
LETTER_CASE = "wrong-letter-case"
NUMBER_FORMAT = "wrong-number-format"
PUNCTUATION = "wrong-punctuation"
SPACING = "wrong-spacing"
TRAILING_SPACE = "space-at-line-end"
LINE_BREAKS = "wrong-line-breaks"
EMPTY_LINES = "wrong-empty-lines"
CRLF = "lines-end-in-crlf"
LAST_LINE_END = "last-line-end-is-missing"
EXIT_STATUS = "wrong-exit-status"

# The sentence for each slip where there is nothing to quote.
SENTENCES = {
    EXTRA_TEXT: "It also prints text that is not asked for",
    EXTRA_TEXT_AT_END: "It ends with text that is not asked for",
    ECHO: "It also prints its input, which is not asked for",
    MISSING_TEXT: "It leaves out text that should stand around the answer",
    WORDING: "The text around the answer is worded differently",
    MISSPELLING: "An answer is spelt or worded differently",
    LETTER_CASE: "The output differs in letter case",
    NUMBER_FORMAT: "A number is written in another way",
    PUNCTUATION: "The output differs in punctuation",
    SPACING: "The output differs in its spaces",
    TRAILING_SPACE: "The output differs in the spaces at the end of a line",
    LINE_BREAKS: "The output breaks its lines in other places",
    EMPTY_LINES: "The output differs in its empty lines",
    CRLF: "The output differs in its line ends: CR LF is not the same as LF",
    LAST_LINE_END: "The very last line end is missing",
    EXIT_STATUS: "The program exits with another status than 0",
}
QUOTED = 60  # characters


class Slip(NamedTuple):
    """A slip where it first shows: a stretch of the answer, and what is printed there."""

    key: str
    answer: str = ""
    start: int = 0
    end: int = 0
    printed: str = ""

    @property
    def wanted(self) -> str:
        return self.answer[self.start : self.end]

    @property
    def answer_with_slip(self) -> str:
        """What the program would print if this were its only slip."""
        return self.answer[: self.start] + self.printed + self.answer[self.end :]

    @property
    def only_adds_last_line_end(self) -> bool:
        return self.end == len(self.answer) and self.printed == self.wanted + "\n"


def find_slips(matcher: Matcher, pairs: Iterable[Pair]) -> dict[str, Slip]:
    """Return the slips in an output, by their keys. `pairs` are its tokens with the answer's."""
    expected, output = matcher.case.expected, matcher.output
    slips: dict[str, Slip] = {}
    echoes = echoed_spans(output, matcher.case.input) if matcher.rewrite.echoes else []
    echoes.reverse()

    def compare_gap(start: int, end: int, got_start: int, got_end: int) -> None:
        printed = output[got_start:got_end]
        if printed == expected[start:end]:
            return
        if echoes and echoes[-1][0] < got_end:
            while echoes and echoes[-1][0] < got_end:
                echoes.pop()
            slips.setdefault(ECHO, Slip(ECHO, expected, start, end, printed))
            return
        for key, alone in _gap_slips(expected[start:end], printed, end == len(expected)):
            slips.setdefault(key, Slip(key, expected, start, end, alone))

    end, got_end = 0, 0
    for wanted, got in pairs:
        if "n't" not in (wanted.text, got.text):  # which has no space before it
            compare_gap(end, wanted.start, got_end, got.start)
        if wanted.text != got.text:
            key = _token_slip(wanted, got)
            slips.setdefault(key, Slip(key, expected, wanted.start, wanted.end, got.text))
        end, got_end = wanted.end, got.end
    compare_gap(end, len(expected), got_end, len(output))
    return slips


def sentence_for(slip: Slip, always: bool) -> str:
    """Return a sentence that quotes the slip. `always` says that every output has it."""
    wanted = slip.wanted
    if slip.key in (MISSPELLING, NUMBER_FORMAT) or (slip.key == LETTER_CASE and wanted.strip()):
        return "{} is printed as {}".format(*quoted_apart(wanted.strip(), slip.printed.strip()))
    lacking, extra = _differing_middles(wanted, slip.printed)
    subject = "Each output" if always else "The output"
    if slip.key == EXTRA_TEXT and slip.start == 0 and not wanted.strip():
        return f"{subject} also starts with {_quote(extra)}, which is not asked for"
    if slip.key == EXTRA_TEXT:
        return f"{subject} also has {_quote(extra)}, which is not asked for"
    if slip.key == EXTRA_TEXT_AT_END:
        return f"{subject} also ends with {_quote(extra)}, which is not asked for"
    if slip.key == MISSING_TEXT:
        return f"{subject} leaves out {_quote(lacking)}"
    if slip.key in (WORDING, PUNCTUATION) and lacking.strip() and extra.strip():
        return "It prints {} where {} is expected".format(*quoted_apart(extra, lacking))
    if slip.key == PUNCTUATION and extra.strip():
        return f"It also prints {_quote(extra.strip())}, which is not asked for"
    if slip.key == PUNCTUATION:
        return f"It leaves out {_quote(lacking.strip())}"
    return SENTENCES[slip.key]


def _quote(text: str) -> str:
    return repr(shorten(text.strip("\r\n") or text, QUOTED))


def _differing_middles(wanted: str, printed: str) -> tuple[str, str]:
    """Return both texts without the words and spaces that they start and end with alike."""
    one, other = (re.findall(r"\w+|\W", text) for text in (wanted, printed))
    start = shared_start(one, other)
    one, other = one[start:], other[start:]
    alike = shared_start(one[::-1], other[::-1])
    return "".join(one[: len(one) - alike]), "".join(other[: len(other) - alike])


def _token_slip(wanted: Token, got: Token) -> str:
    if wanted.kind == NUMBER:
        return NUMBER_FORMAT
    if wanted.text.lower() == got.text.lower():
        return LETTER_CASE
    if got.text.lower().endswith(" " + wanted.text.lower()):  # as in "It is a Flush"
        return EXTRA_TEXT
    if "".join(wanted.text.split()) == "".join(got.text.split()):
        return SPACING
    return MISSPELLING


@lru_cache(1024)
def _gap_slips(wanted: str, printed: str, is_last: bool) -> tuple[tuple[str, str], ...]:
    """Return the slips between two tokens, each with the gap as that slip alone would make it."""
    slips = []
    if ("\r" in printed) != ("\r" in wanted):
        slips.append((CRLF, wanted.replace("\n", "\r\n") if "\r" in printed else printed))
        wanted, printed = wanted.replace("\r", ""), printed.replace("\r", "")
    if wanted == printed:
        return tuple(slips)
    key = _text_slip(wanted, printed, is_last) or _space_slip(wanted, printed, is_last)
    ends_its_line = "\n" in printed[len(printed.rstrip()) :]
    has_fewer_lines = printed.count("\n") < wanted.count("\n")
    lacks_last_end = is_last and wanted.endswith("\n") and has_fewer_lines and not ends_its_line
    if lacks_last_end and key not in (LAST_LINE_END, EXTRA_TEXT_AT_END):
        slips.append((LAST_LINE_END, wanted.rstrip("\n")))
        printed += "\n"
    return (*slips, (key, printed))


def _text_slip(wanted: str, printed: str, is_last: bool) -> str:
    """Name what differs besides white space, if anything does."""
    if "".join(wanted.split()) == "".join(printed.split()):
        return ""
    if squeezed(wanted) == squeezed(printed):
        return LETTER_CASE
    wanted_words, printed_words = _words(wanted), _words(printed)
    if "".join(wanted_words) == "".join(printed_words):
        return PUNCTUATION
    if _is_subsequence(wanted_words, printed_words):
        is_on_a_new_line = (
            "\n" in printed and not _words(printed.partition("\n")[0])[len(wanted_words) :]
        )
        return EXTRA_TEXT_AT_END if is_last and is_on_a_new_line else EXTRA_TEXT
    if _is_subsequence(printed_words, wanted_words):
        return MISSING_TEXT
    return WORDING


def _space_slip(wanted: str, printed: str, is_last: bool) -> str:
    if is_last and wanted.endswith("\n") and wanted.rstrip("\n") == printed:
        return LAST_LINE_END
    if re.sub(r"[ \t]+(?=\n|$)", "", wanted) == re.sub(r"[ \t]+(?=\n|$)", "", printed) and (
        is_last or "\n" in wanted
    ):
        same_indent = is_last or wanted.rpartition("\n")[2] == printed.rpartition("\n")[2]
        return TRAILING_SPACE if same_indent else SPACING
    if wanted.count("\n") == printed.count("\n"):
        return SPACING
    if "\n" in wanted and "\n" in printed:
        return EMPTY_LINES
    if is_last and "\n" in wanted and not printed.strip():
        return TRAILING_SPACE
    return LINE_BREAKS


def _words(text: str) -> list[str]:
    return [atom.text.lower() for atom in atoms(text) if atom.kind not in (SYMBOL, LINE_END)]


def _is_subsequence(short: list[str], long: list[str]) -> bool:
    rest = iter(long)
    return all(word in rest for word in short)
