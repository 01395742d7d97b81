"""Compares the answer that is read from an output with the expected one."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import zip_longest

from judge.checks.output.compare import is_near
from judge.checks.output.form.atoms import (
    NUMBER,
    WORD,
    Token,
    bare_number,
    indent_before,
    squeezed,
    words_in,
)
from judge.checks.output.form.profile import Profile, gap_context, line_ends_between
from judge.checks.output.form.reading import Rewrite
from judge.checks.output.form.senses import contradicts
from judge.model import Case

Pair = tuple[Token, Token]  # an expected token, and the printed one
ARTICLES = ("a ", "an ", "the ")


class NoMatch(Exception):
    """The output is wrong in substance."""


@dataclass(frozen=True)
class Matcher:
    """Holds one output to one case."""

    case: Case
    output: str
    profile: Profile
    rewrite: Rewrite
    tolerance: float = 0

    def pairs(self, printed: Iterable[Token]) -> Iterator[Pair]:
        """Yield each expected token with its printed one. Raise NoMatch at the first misfit."""
        last = None
        for wanted, got in zip_longest(self.profile.tokens(self.case.expected), printed):
            if wanted is None or got is None or not self.fits(last, (wanted, got)):
                raise NoMatch
            last = wanted, got
            yield last
        if last and not self._is_end_right(*last):
            raise NoMatch

    def matches(self, printed: Iterable[Token]) -> bool:
        try:
            for _ in self.pairs(printed):
                pass
        except NoMatch:
            return False
        return True

    def fits(self, last: Pair | None, pair: Pair) -> bool:
        """Whether a printed token says what the expected one does, and stands where it should."""
        return self.is_same(*pair) and self._is_gap_right(last, pair)

    def is_same(self, wanted: Token, got: Token) -> bool:
        if wanted.text == got.text:
            return True
        if wanted.kind == got.kind == NUMBER:
            return self._are_zeros_form(wanted, got) and self._is_same_value(
                bare_number(wanted.text), bare_number(got.text)
            )
        if wanted.kind != WORD or not self.profile.is_fixed(wanted.text, self.case):
            return False
        return meant_phrase(got.text, self.profile, self.rewrite) == squeezed(wanted.text)

    def _are_zeros_form(self, wanted: Token, got: Token) -> bool:
        """Leading zeros may be what the task is about, or what a slip in a carry leaves."""
        more = _leading_zeros(got.text) - _leading_zeros(wanted.text)
        if more == 0:
            return True
        if self.profile.has_padded_input:
            return False
        around = self.output[max(0, got.start - 1) : got.end + 1]
        is_field_of_a_time = re.fullmatch(r"\D?\d\d[:/-]|[:/-]\d\d\D?", around)
        return more < 0 or bool(is_field_of_a_time)

    def _is_same_value(self, wanted: str, got: str) -> bool:
        if max(len(wanted), len(got)) > 400:
            return False
        distance = abs(Decimal(wanted) - Decimal(got))
        if distance == 0 or is_near(wanted, got, self.tolerance):
            return wanted.lstrip("-0") == got.lstrip("-0") or max(len(wanted), len(got)) < 28
        # More decimals than are asked for can be rounded. Fewer can't be made up.
        places = len(wanted.partition(".")[2])
        if not self.profile.is_rounded or not 0 < places < len(got.partition(".")[2]):
            return False
        return distance <= Decimal(5).scaleb(-places - 1)

    def _is_gap_right(self, last: Pair | None, pair: Pair) -> bool:
        expected, output, profile = self.case.expected, self.output, self.profile
        wanted, got = pair
        wanted_before, got_before = last or (None, None)
        wanted_gap = expected[wanted_before.end if wanted_before else 0 : wanted.start]
        got_gap = output[got_before.end if got_before else 0 : got.start]
        if wanted_gap == got_gap and not self.rewrite.margin:
            return True
        if _says_another_thing(wanted_gap, got_gap, profile):
            return False
        if profile.copies_text and last is None and re.fullmatch(" +", got_gap):
            return False  # text may have been blanked, where it should be removed

        wanted_ends = line_ends_between(expected, wanted_before, wanted)
        got_ends = line_ends_between(output, got_before, got)
        if profile.has_layout or self._is_within_copied_text(wanted_gap, last, pair):
            width = indent_before(expected, wanted.start)
            got_width = indent_before(output, got.start)
            if self.rewrite.margin and (last is None or wanted_ends):
                width = " " * (len(width) + self.rewrite.margin)
            follows_prompt = bool(got_gap.rpartition("\n")[2].strip())
            same_width = got_width == width or (follows_prompt and got_width.endswith(width))
            return same_width and got_ends == wanted_ends
        usual = profile.line_breaks.get(gap_context(expected, wanted_before, wanted))
        if usual is None:
            return True
        if usual >= {1, 2}:
            return got_ends == wanted_ends
        return (got_ends > 0) == (wanted_ends > 0)

    def _is_end_right(self, wanted: Token, got: Token) -> bool:
        wanted_end, got_end = self.case.expected[wanted.end :], self.output[got.end :]
        is_blanked = got_end.startswith("  ") and not wanted_end.startswith("  ")
        if is_blanked and self.profile.copies_text:
            return False
        return not _says_another_thing(wanted_end, got_end, self.profile)

    def _is_within_copied_text(self, gap: str, last: Pair | None, pair: Pair) -> bool:
        if (
            last is None
            or self.profile.is_table
            or not self.profile.copies_text
            or gap.strip()
            or "\n" in gap
        ):
            return False
        return not last[0].kind == pair[0].kind == NUMBER


def meant_phrase(printed: str, profile: Profile, rewrite: Rewrite) -> str:
    """Return the letters of the answers' phrase that a printed one stands for, or else its own."""
    letters = squeezed(printed)
    if letters not in profile.phrases and printed.startswith(ARTICLES):
        bare = squeezed(printed.partition(" ")[2])
        if bare in profile.phrases:
            return bare
    return rewrite.renamed.get(letters, letters)


def _leading_zeros(number: str) -> int:
    whole = bare_number(number).lstrip("-").partition(".")[0]
    return len(whole[:-1]) - len(whole[:-1].lstrip("0"))


@lru_cache(1024)
def _says_another_thing(wanted_gap: str, got_gap: str, profile: Profile) -> bool:
    """Whether a value has another's label or unit, as in "max: 1, min: 9"."""
    wanted = profile.labels.intersection(words_in(wanted_gap))
    printed = profile.labels.intersection(words_in(got_gap))
    return bool(printed - wanted and wanted - printed) or contradicts(wanted_gap, got_gap)
