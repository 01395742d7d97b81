"""Names the slip of an output whose facts are right."""

import re
from collections.abc import Callable

from judge.checks.cases.facts.tokens import is_number, tokens, words_and_numbers

EXTRA_TEXT = "extra-text"
MISSING_TEXT = "text-is-missing"
WORDING = "wrong-wording"
NUMBER_FORMAT = "wrong-number-format"
EXIT_STATUS = "wrong-exit-status"


def _without_signs(text: str) -> object:
    return "".join(token[0].lower() for token in tokens(text) if not token["first"]).replace(
        "$", ""
    )


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.split("\n")]


# Each slip with its sentence, and what hides it and all those before it.
_LADDER: dict[str, tuple[str, Callable[[str], object]]] = {
    "last-line-end-is-missing": (
        "The last line does not end with a newline",
        lambda t: t.removesuffix("\n"),
    ),
    "lines-end-in-crlf": (
        "The output differs in its line ends: CR LF is not the same as LF",
        lambda text: text.replace("\r", "").removesuffix("\n"),
    ),
    "space-at-line-end": (
        "The output differs in the spaces at the end of a line",
        lambda text: _lines(text.removesuffix("\n")),
    ),
    "wrong-empty-lines": (
        "The output differs in its empty lines",
        lambda text: list(filter(None, _lines(text))),
    ),
    "wrong-spacing": (
        "The output differs in its spaces",
        lambda text: re.sub(r"[^\S\n]+", "", text).split(),
    ),
    "wrong-line-breaks": (
        "The output starts new lines in the wrong places",
        lambda t: "".join(t.split()),
    ),
    "wrong-letter-case": (
        "The output differs in its capital letters",
        lambda t: "".join(t.lower().split()),
    ),
    "wrong-punctuation": ("The output differs in punctuation", _without_signs),
    NUMBER_FORMAT: ("A number is not written in the expected format", words_and_numbers),
}
IN_WHITE_SPACE = list(_LADDER)[:6]
SENTENCES = {name: sentence for name, (sentence, _) in _LADDER.items()} | {
    EXTRA_TEXT: "It also prints text that is not asked for",
    MISSING_TEXT: "It leaves out some text that belongs around the answers",
    WORDING: "It uses other words than the expected ones",
    EXIT_STATUS: "The program does not end with exit status 0",
}


def slip_between(expected: str, printed: str) -> str:
    """Name the greatest way in which two texts differ."""
    for name, (_, evened) in _LADDER.items():
        if evened(expected) == evened(printed):
            return (
                name
                if name != "last-line-end-is-missing" or expected > printed
                else "wrong-empty-lines"
            )
    wanted, got = words_and_numbers(expected), words_and_numbers(printed)
    if len(wanted) == len(got) and all(map(_is_rounding, wanted, got)):
        return NUMBER_FORMAT
    if _is_within(wanted, got):
        return EXTRA_TEXT
    return MISSING_TEXT if _is_within(got, wanted) else WORDING


def is_same_but_for_form(expected: str, printed: str, given: set[str]) -> bool:
    """Compare strictly, for where nothing shows what the answer is and what stands around it."""

    def essence(text: str) -> list[str]:
        found = []
        for token in tokens(text):
            is_fixed = token.lastgroup == "word" and token[0].lower() not in given
            found += words_and_numbers(token[0]) if is_fixed or token["number"] else [token[0]]
        return found

    is_drawn = not re.search(r"[^\W\d_]{2}", expected) and re.search(r"(?m)^ |  ", expected)
    if is_drawn:
        return _lines(expected.rstrip()) == _lines(printed.rstrip())
    return essence(expected) == essence(printed)


def _is_rounding(wanted: str, printed: str) -> bool:
    return wanted == printed or ("." in printed and is_number(printed) and is_number(wanted))


def _is_within(some: list[str], others: list[str]) -> bool:
    remaining = iter(others)
    return all(word in remaining for word in some)
