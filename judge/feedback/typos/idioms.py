"""Slips that belong to one construct, each as a pattern in code whose strings are masked."""

from dataclasses import dataclass

import regex

from judge.feedback.typos.tokens import ErrorSite
from judge.source.edit import Edit

LONGEST_LINE = 300
REVERSED = {"=<": "<=", "=>": ">="}
BRACKETS = r"\((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*\)"  # a pair, with two more levels inside
_CLAUSE = rf"(?:[^(),;\n]|{BRACKETS})*"


@dataclass(frozen=True)
class Idiom:
    pattern: str  # for one line. Each of its groups is a stretch to replace, and may be empty
    texts: tuple[str, ...]  # for those groups
    says: str = ""  # by default, what the first group should be
    error: str = ""  # that the compiler must give. Then the slip may be on an earlier line
    is_habit: bool = True  # so it counts as one typo, however often it is made
    is_everywhere: bool = False  # so one edit repairs the whole file

    def edits(self, site: ErrorSite) -> list[Edit]:
        if not site.says(self.error):
            return []
        found = {}
        start = 0
        for number, line in enumerate(site.file.masked.split("\n"), start=1):
            changes = [
                (start + match.start(group), start + match.end(group), text)
                for match in regex.finditer(self.pattern, line if len(line) <= LONGEST_LINE else "")
                for group, text in enumerate(self.texts, start=1)
                if match[group] is not None
            ]
            if changes:
                found[number] = changes
            start += len(line) + 1
        earlier = [number for number in found if number <= site.error.line]
        if not earlier or (earlier[-1] < site.error.line and not self.error):
            return []
        changes = found.pop(earlier[-1])
        changes += [each for others in found.values() for each in others if self.is_everywhere]
        return [site.file.edit(changes, self.says, self.pattern if self.is_habit else "")]


def borrowed(meanings: dict[str, str]) -> list[Idiom]:
    """Return an idiom for each word or sign from another language."""
    idioms = []
    for word, meant in meanings.items():
        pattern = rf"\b({word})\b" if word.isalpha() else f"({regex.escape(word)})"
        idioms.append(Idiom(pattern, (meant,), is_everywhere=True))
    return idioms


def equals_after(start: str, error: str) -> Idiom:
    """Return the idiom of = for ==. `while line = read()` may well mean to assign, and is left."""
    condition = rf"{start}(?:[^():\n]|{BRACKETS})*"
    return Idiom(
        rf"(?<={condition})(?<![-+*/%&|^<>=!])(=)(?![=<>]| *\w+ *[(.])", ("==",), error=error
    )


def with_braces(assignment_error: str) -> list[Idiom]:
    """Return the idioms that all languages with braces share."""
    return [
        *borrowed({"elif": "else if", "elseif": "else if"} | REVERSED),
        equals_after(r"\b(?:if|while) *\(", assignment_error),
        Idiom(
            r"\b(?:if|while) +()[^\s(;:{][^;:{]*?()\s*\{?\s*$",
            ("(", ")"),
            "The condition needs brackets",
            is_habit=False,
        ),
        # for (i = 0, i < n, i++)
        Idiom(
            rf"\bfor *\({_CLAUSE}(?:;|(,))(?={_CLAUSE}(?:[<>]|[!=]=)){_CLAUSE}(?:;|(,)){_CLAUSE}\)",
            (";", ";"),
        ),
        Idiom(rf"\bif *{BRACKETS} *(;)", ("",), error="'else' without", is_habit=False),
    ]
