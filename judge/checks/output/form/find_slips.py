"""Names each slip of form in an output that is right in substance."""

import re
from collections.abc import Iterable
from functools import lru_cache

from judge.checks.output.form import slips as names
from judge.checks.output.form.atoms import LINE_END, NUMBER, SYMBOL, Token, atoms, squeezed
from judge.checks.output.form.matching import Matcher, Pair
from judge.checks.output.form.reading import echoed_spans
from judge.checks.output.form.slips import Slip
from judge.text import quoted_apart, shared_start, shorten

QUOTED = 60  # characters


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
            slips.setdefault(names.ECHO, Slip(names.ECHO, expected, start, end, printed))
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
    if slip.key in (names.MISSPELLING, names.NUMBER_FORMAT) or (
        slip.key == names.LETTER_CASE and wanted.strip()
    ):
        return "{} is printed as {}".format(*quoted_apart(wanted.strip(), slip.printed.strip()))
    lacking, extra = _differing_middles(wanted, slip.printed)
    subject = "Each output" if always else "The output"
    if slip.key == names.EXTRA_TEXT and slip.start == 0 and not wanted.strip():
        return f"{subject} also starts with {_quote(extra)}, which is not asked for"
    if slip.key == names.EXTRA_TEXT:
        return f"{subject} also has {_quote(extra)}, which is not asked for"
    if slip.key == names.EXTRA_TEXT_AT_END:
        return f"{subject} also ends with {_quote(extra)}, which is not asked for"
    if slip.key == names.MISSING_TEXT:
        return f"{subject} leaves out {_quote(lacking)}"
    if slip.key in (names.WORDING, names.PUNCTUATION) and lacking.strip() and extra.strip():
        return "It prints {} where {} is expected".format(*quoted_apart(extra, lacking))
    if slip.key == names.PUNCTUATION and extra.strip():
        return f"It also prints {_quote(extra.strip())}, which is not asked for"
    if slip.key == names.PUNCTUATION:
        return f"It leaves out {_quote(lacking.strip())}"
    return names.SENTENCES[slip.key]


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
        return names.NUMBER_FORMAT
    if wanted.text.lower() == got.text.lower():
        return names.LETTER_CASE
    if got.text.lower().endswith(" " + wanted.text.lower()):  # as in "It is a Flush"
        return names.EXTRA_TEXT
    if "".join(wanted.text.split()) == "".join(got.text.split()):
        return names.SPACING
    return names.MISSPELLING


@lru_cache(1024)
def _gap_slips(wanted: str, printed: str, is_last: bool) -> tuple[tuple[str, str], ...]:
    """Return the slips between two tokens, each with the gap as that slip alone would make it."""
    slips = []
    if ("\r" in printed) != ("\r" in wanted):
        slips.append((names.CRLF, wanted.replace("\n", "\r\n") if "\r" in printed else printed))
        wanted, printed = wanted.replace("\r", ""), printed.replace("\r", "")
    if wanted == printed:
        return tuple(slips)
    key = _text_slip(wanted, printed, is_last) or _space_slip(wanted, printed, is_last)
    ends_its_line = "\n" in printed[len(printed.rstrip()) :]
    has_fewer_lines = printed.count("\n") < wanted.count("\n")
    lacks_last_end = is_last and wanted.endswith("\n") and has_fewer_lines and not ends_its_line
    if lacks_last_end and key not in (names.LAST_LINE_END, names.EXTRA_TEXT_AT_END):
        slips.append((names.LAST_LINE_END, wanted.rstrip("\n")))
        printed += "\n"
    return (*slips, (key, printed))


def _text_slip(wanted: str, printed: str, is_last: bool) -> str:
    """Name what differs besides white space, if anything does."""
    if "".join(wanted.split()) == "".join(printed.split()):
        return ""
    if squeezed(wanted) == squeezed(printed):
        return names.LETTER_CASE
    wanted_words, printed_words = _words(wanted), _words(printed)
    if "".join(wanted_words) == "".join(printed_words):
        return names.PUNCTUATION
    if _is_subsequence(wanted_words, printed_words):
        is_on_a_new_line = (
            "\n" in printed and not _words(printed.partition("\n")[0])[len(wanted_words) :]
        )
        return names.EXTRA_TEXT_AT_END if is_last and is_on_a_new_line else names.EXTRA_TEXT
    if _is_subsequence(printed_words, wanted_words):
        return names.MISSING_TEXT
    return names.WORDING


def _space_slip(wanted: str, printed: str, is_last: bool) -> str:
    if is_last and wanted.endswith("\n") and wanted.rstrip("\n") == printed:
        return names.LAST_LINE_END
    if re.sub(r"[ \t]+(?=\n|$)", "", wanted) == re.sub(r"[ \t]+(?=\n|$)", "", printed) and (
        is_last or "\n" in wanted
    ):
        same_indent = is_last or wanted.rpartition("\n")[2] == printed.rpartition("\n")[2]
        return names.TRAILING_SPACE if same_indent else names.SPACING
    if wanted.count("\n") == printed.count("\n"):
        return names.SPACING
    if "\n" in wanted and "\n" in printed:
        return names.EMPTY_LINES
    if is_last and "\n" in wanted and not printed.strip():
        return names.TRAILING_SPACE
    return names.LINE_BREAKS


def _words(text: str) -> list[str]:
    return [atom.text.lower() for atom in atoms(text) if atom.kind not in (SYMBOL, LINE_END)]


def _is_subsequence(short: list[str], long: list[str]) -> bool:
    rest = iter(long)
    return all(word in rest for word in short)
