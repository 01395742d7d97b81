"""The slips of form that an output can have."""

from typing import NamedTuple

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
