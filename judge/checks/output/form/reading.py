"""Reads the answer out of a program's output, leaving aside what the program adds to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.checks.output.form.atoms import LINE_END, NUMBER, SYMBOL, WORD, Token, atoms
from judge.checks.output.form.profile import Profile
from judge.checks.output.form.senses import NEGATIONS
from judge.checks.output.form.spelling import is_misspelling

PROMPT_ENDS = ":?>="
PUNCTUATION = ".,;:!"
MOST_ECHOED_LINES = 2000
ANY_NUMBER = "0"  # stands for all numbers among the noise, where no answer has one

Span = tuple[int, int]


class Place(NamedTuple):
    """Where on its line a run of tokens stands, as in ("number", ":") for "Enter number 2: "."""

    label: str  # the last word of noise before it, and the end of a prompt after that
    follower: str  # the noise after it; empty at the end of the line
    is_own_text: bool  # whether the line so far has noise that no answer has


class Run(NamedTuple):
    """Tokens in a row that could be the answer. A run is kept or dropped as a whole."""

    place: Place
    tokens: list[Token]


@dataclass(frozen=True)
class Rewrite:
    """All that is done to each of one program's outputs."""

    noise: frozenset[str] = frozenset()  # words and symbols of its own that most outputs have
    dropped: frozenset[Place] = frozenset()  # where it prints numbers that are not the answer
    renamed: dict[str, str] = field(default_factory=dict)  # its phrases and the answers', squeezed
    echoes: bool = False  # whether it prints its input again
    prompt: str = ""  # that all its outputs start with, and that is not read
    menu: frozenset[str] = frozenset()  # lines of its own that all its outputs have
    margin: int = 0  # how much further it indents every line of a drawing


def read_tokens(output: str, given: str, profile: Profile, rewrite: Rewrite) -> Iterator[Token]:
    """Yield the tokens of the output that are taken for its answer."""
    for run in read_runs(output, given, profile, rewrite):
        if run.place not in rewrite.dropped:
            yield from run.tokens


def read_runs(output: str, given: str, profile: Profile, rewrite: Rewrite) -> Iterator[Run]:
    """Yield what is left of the output without its noise, cut at each word of noise or line end."""
    held: list[Token] = []
    label, is_own_text = "", False
    last_noise_word_end = -2
    for atom in _atoms_besides(output, _skipped_spans(output, given, rewrite)):
        key = atom.text.lower()
        if atom.kind == LINE_END:
            key = ""
        elif not _is_noise(atom, output, last_noise_word_end, profile, rewrite):
            held.append(atom)
            continue
        elif atom.kind == SYMBOL and not _ends_prompt(atom, output):
            continue

        is_own_text |= bool(key) and key not in profile.frame.atoms
        if held:
            tokens = list(profile.joined(iter(held), output))
            yield Run(Place(label, key, is_own_text), tokens)
            held = []
        if atom.kind == LINE_END:
            label, is_own_text = "", False
        elif atom.kind == WORD:
            label, last_noise_word_end = key, atom.end
        else:
            label = label.rstrip(PROMPT_ENDS) + key
    if held:
        yield Run(Place(label, "", is_own_text), list(profile.joined(iter(held), output)))


def _skipped_spans(output: str, given: str, rewrite: Rewrite) -> list[Span]:
    """Return the stretches of an output that are not read at all."""
    spans = []
    if rewrite.prompt and output.startswith(rewrite.prompt):
        spans.append((0, len(rewrite.prompt)))
    if rewrite.menu:
        for line in re.finditer(".+", output):
            if line[0] in rewrite.menu:
                spans.append(line.span())
    if rewrite.echoes:
        spans += echoed_spans(output, given)
    return sorted(spans)


def echoed_spans(output: str, given: str) -> list[Span]:
    """Return where each line of the input is printed again, or nothing unless all are.

    The first line may be left out, as it is often a count.
    """
    lines = [line.split() for line in given.split("\n", MOST_ECHOED_LINES)[:MOST_ECHOED_LINES]]
    lines = list(filter(None, lines))
    for separator in (" ", ", "):
        spans = _find_in_order(output, lines, separator)
        if not spans and len(lines) > 1:
            spans = _find_in_order(output, lines[1:], separator)
        if spans:
            return spans
    return []


def _find_in_order(output: str, lines: list[list[str]], separator: str) -> list[Span]:
    spans = []
    position = 0
    for words in lines:
        span = _find_whole(output, separator.join(words), position)
        if span is None:
            return []
        spans.append(span)
        position = span[1]
    return spans


def _find_whole(output: str, text: str, position: int) -> Span | None:
    """Find the text where it is not a piece of a longer word or number."""
    while (start := output.find(text, position)) >= 0:
        end = start + len(text)
        if not re.match(r"[\w.-]", output[start - 1 : start]) and not re.match(
            r"\w|\.\d", output[end : end + 2]
        ):
            return start, end
        position = start + 1
    return None


def _atoms_besides(output: str, skipped: list[Span]) -> Iterator[Token]:
    position = 0
    for start, end in skipped:
        yield from atoms(output, position, max(position, start))
        position = max(position, end)
    yield from atoms(output, position)


def _is_noise(
    atom: Token, output: str, last_noise_word_end: int, profile: Profile, rewrite: Rewrite
) -> bool:
    if atom.kind == NUMBER:
        return ANY_NUMBER in rewrite.noise
    key = atom.text.lower()
    if key in profile.frame.atoms or key in rewrite.noise:
        return True
    if profile.is_thin:
        return False
    if atom.kind == WORD:
        if _is_misspelt_frame(key, profile):
            return True
        # Where no answer has a word, each branch of a program may word its label in its own way.
        is_in_label = atom.start == last_noise_word_end + 1 and output[atom.start - 1] == " "
        return is_in_label and not profile.has_words and key not in NEGATIONS
    if atom.start == last_noise_word_end and key in PROMPT_ENDS + PUNCTUATION:
        return True
    return key in PUNCTUATION and key not in profile.answer_atoms and not profile.copies_text


def _is_misspelt_frame(word: str, profile: Profile) -> bool:
    """Whether it is a word of the frame, as just one branch of a program may misspell it."""
    if profile.copies_text or word in profile.answer_atoms or word in NEGATIONS:
        return False
    return any(is_misspelling(word, known) for known in profile.frame.atoms)


def _ends_prompt(atom: Token, output: str) -> bool:
    """Whether a symbol parts a label from what follows. The colon of 12:30 does not."""
    if atom.text not in PROMPT_ENDS:
        return False
    neighbors = output[atom.start - 1 : atom.start] + output[atom.end : atom.end + 1]
    return atom.text == "=" or not (len(neighbors) == 2 and neighbors.isdigit())
