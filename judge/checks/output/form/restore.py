"""Writes the answer that was read from a wrong output in the form of the expected ones.

What is left to see is then the mistake of substance alone. This is only for explaining.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from judge.checks.output.form.atoms import NUMBER, WORD, Token, squeezed
from judge.checks.output.form.frame import SAMPLE_LENGTH
from judge.checks.output.form.matching import Matcher, meant_phrase
from judge.checks.output.form.profile import Profile

Context = tuple[str, ...]


class Restorer:
    def __init__(self, profile: Profile) -> None:
        """Learn what stands between tokens. Only visible cases teach it, as students read this."""
        self._profile = profile
        self._phrases: dict[str, str] = {}
        self._gaps: dict[Context, Counter[str]] = defaultdict(Counter)
        for case in profile.cases:
            if case.hidden or len(case.expected) > SAMPLE_LENGTH:
                continue
            tokens = list(profile.tokens(case.expected))
            self._phrases.update(
                (squeezed(each.text), each.text) for each in tokens if each.kind == WORD
            )
            shapes = [self._shape(token.kind, token.text) for token in tokens]
            for index, gap in enumerate(_gaps(case.expected, tokens)):
                for context in self._contexts(shapes, index, gap):
                    self._gaps[context][gap] += 1

    def restore(self, matcher: Matcher, printed: list[Token]) -> str:
        """Return these tokens of the matcher's output, with the usual text between them."""
        expected = list(self._profile.tokens(matcher.case.expected))
        if len(expected) == len(printed) and all(map(matcher.is_same, expected, printed)):
            return matcher.output  # its mistake lies between the tokens
        texts = []
        for index, token in enumerate(printed):
            if index < len(expected) and matcher.is_same(expected[index], token):
                texts.append(expected[index].text)
            elif token.kind == WORD and not self._profile.copies_text:
                meant = meant_phrase(token.text, self._profile, matcher.rewrite)
                texts.append(self._phrases.get(meant, token.text))
            else:
                texts.append(token.text)
        shapes = [self._shape(token.kind, text) for token, text in zip(printed, texts, strict=True)]
        pieces = []
        for index, gap in enumerate(_gaps(matcher.output, printed)):
            pieces.append(self._usual_gap(shapes, index, gap))
            pieces += texts[index : index + 1]
        return "".join(pieces)

    def _usual_gap(self, shapes: list[str], index: int, printed: str) -> str:
        is_inner = 0 < index < len(shapes)
        if not (is_inner and self._profile.has_layout):
            for context in self._contexts(shapes, index, printed):
                if context in self._gaps:
                    return self._gaps[context].most_common(1)[0][0]
        if not is_inner:
            return "\n" if index else ""
        if not printed.strip():
            return printed
        return "\n" if "\n" in printed else " "

    def _contexts(self, shapes: list[str], index: int, gap: str) -> Iterator[Context]:
        """Yield the neighbours of the gap before a token: two on each side, and then fewer."""
        near = [shapes[at] if 0 <= at < len(shapes) else "" for at in range(index - 2, index + 2)]
        # Where a line end can be the answer, the program's own must stay.
        is_inner = near[1] and near[2]
        line_end = str("\n" in gap) if is_inner and self._profile.line_breaks else ""
        # The text of the gap itself says most, unless the program has its own.
        for mark in (f"{squeezed(gap)}:{line_end}", line_end):
            yield mark, *near
            yield mark, "?", *near[1:]
            yield mark, *near[1:3]
            yield mark, *("w" if shape.isalpha() else shape for shape in near[1:3]), "?"

    def _shape(self, kind: str, text: str) -> str:
        if kind == NUMBER:
            return "#"
        if kind == WORD and squeezed(text) not in self._profile.phrases:
            return "w"
        return squeezed(text)


def _gaps(text: str, tokens: list[Token]) -> list[str]:
    """Return the text before each token, and after the last."""
    ends = [0, *(token.end for token in tokens)]
    starts = [*(token.start for token in tokens), len(text)]
    return [text[end:start] for end, start in zip(ends, starts, strict=True)]
