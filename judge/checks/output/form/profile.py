"""Learns from a part's cases what in an answer is substance. No program is involved."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from judge.checks.output.form.atoms import (
    LINE_END,
    NUMBER,
    SYMBOL,
    WORD,
    Token,
    atoms,
    indent_before,
    squeezed,
    words_in,
)
from judge.checks.output.form.frame import SAMPLE_LENGTH, Frame, find_frame, sample_atoms
from judge.checks.output.form.senses import LITTLE_WORDS
from judge.model import Case

FEWEST_CASES = 3  # that can tell frame from answer
MOST_CASES = 200  # that are learnt from
LONGEST_KEPT = 5000  # characters of an answer whose tokens are kept

GapContext = tuple[str, str, str]  # the kind of token before a gap, its frame, and the kind after


class Profile:
    def __init__(self, cases: Sequence[Case]) -> None:
        step = len(cases) // MOST_CASES + 1
        self.cases = list(cases[::step])
        answers = list(dict.fromkeys(case.expected for case in cases))
        # With little to go by, only white space and letter case can be form.
        self.is_thin = len(cases) < FEWEST_CASES or len(answers) < 2
        self.frame = Frame()
        if not self.is_thin:
            self.frame = find_frame(answers[::step] if step > 1 else answers, self._copied_atoms())

        self.answer_atoms: set[str] = set()  # words, in lower case, and symbols
        self.joins_words = False  # whether words in a row are one token
        self._tokens: dict[str, list[Token]] = {}
        self._learn_atoms()
        self._fixed_words, self._recurring_words = self._find_fixed_words()
        samples = [(case, self._first_tokens(case.expected)) for case in self.cases]
        self.phrases: dict[str, str] = {}  # that the program must know by heart, by their letters
        self.copies_text = False  # whether answers have words that are made from the input
        self._learn_phrases(samples)

        self.is_table = not self.is_thin and _is_table(samples)
        self.has_layout = False  # whether the width of a gap can be the answer
        self.line_breaks: dict[GapContext, set[int]] = {}  # where a line end can be the answer
        self._learn_gaps(samples)
        inputs = [case.input[:SAMPLE_LENGTH] for case in self.cases]
        self.has_padded_input = any(re.search(r"(?<![\d.])0\d", given) for given in inputs)
        if self.copies_text and any(re.search(r"(?m)^ | $|  ", given) for given in inputs):
            self.has_layout = True
        self.labels = _find_labels(samples)
        if len(words_in(self.frame.head)) > 2:  # a prompt, and not the first label
            self.labels -= set(words_in(self.frame.head))
        self.is_list = len({len(tokens) for _, tokens in samples}) > 1
        self.has_words = any(atom.isalpha() for atom in self.answer_atoms)
        self.has_numbers = _has_numbers(samples)
        self.is_rounded = _has_one_precision(samples)

    def tokens(self, answer: str) -> Iterable[Token]:
        """Return what is substance in an expected answer. Short ones are cut up only once."""
        if len(answer) > LONGEST_KEPT:
            return self._substance(atoms(answer, *self.frame.body(answer)), answer)
        if answer not in self._tokens:
            found = atoms(answer, *self.frame.body(answer))
            self._tokens[answer] = list(self._substance(found, answer))
        return self._tokens[answer]

    def _first_tokens(self, answer: str) -> list[Token]:
        return list(self._substance(sample_atoms(answer, *self.frame.body(answer)), answer))

    def _substance(self, found: Iterable[Token], answer: str) -> Iterator[Token]:
        frame = self.frame.atoms
        kept = (atom for atom in found if atom.kind != LINE_END and atom.text.lower() not in frame)
        return self.joined(kept, answer)

    def joined(self, tokens: Iterator[Token], text: str) -> Iterator[Token]:
        """Yield the tokens, with words that follow each other on a line as one phrase."""
        if not self.joins_words:
            yield from tokens
            return
        held = None
        for token in tokens:
            is_next_word = held and held.kind == token.kind == WORD
            if held and is_next_word and not text[held.end : token.start].strip(" \t"):
                held = Token(WORD, text[held.start : token.end], held.start, token.end)
                continue
            if held:
                yield held
            held = token
        if held:
            yield held

    def is_fixed(self, phrase: str, case: Case) -> bool:
        """Whether the program must know the phrase by heart, as the input does not give it."""
        words = set(words_in(phrase))
        perhaps_copied = (words - self._recurring_words) & _input_words(case.input)
        return words <= self._fixed_words and not perhaps_copied

    def _copied_atoms(self) -> set[str]:
        """Return the words and symbols that are in an answer only when they are in its input."""
        copied: set[str] = set()
        own: set[str] = set()
        for case in self.cases:
            given = _keys(case.input)
            copied |= _keys(case.expected) & given
            own |= _keys(case.expected) - given
        return copied - own

    def _learn_atoms(self) -> None:
        for case in self.cases:
            last = None
            for atom in sample_atoms(case.expected, *self.frame.body(case.expected)):
                is_answer = (
                    atom.kind in (WORD, SYMBOL) and atom.text.lower() not in self.frame.atoms
                )
                if is_answer:
                    self.answer_atoms.add(atom.text.lower())
                is_answer_word = is_answer and atom.kind == WORD
                self.joins_words |= is_answer_word and last is not None
                last = atom if is_answer_word else None

    def _find_fixed_words(self) -> tuple[set[str], set[str]]:
        """Return the words of a closed vocabulary, such as days, and those of them that recur.

        A word that one answer alone has may be made from the input, as a cipher is. It counts only
        if inputs have no words, or if most answers keep to words that others have too.
        """
        own_words = []
        for case in self.cases:
            words = set(words_in(case.expected[:SAMPLE_LENGTH])) & self.answer_atoms
            if words:
                own_words.append((words, words - _input_words(case.input)))
        counts = Counter(word for _, own in own_words for word in own)
        recurring = {word for word, count in counts.items() if count > 1}
        keeping_to_them = sum(words <= recurring for words, _ in own_words)
        inputs_have_words = any(_input_words(case.input) for case in self.cases)
        if not inputs_have_words or 2 * keeping_to_them > len(own_words):
            return set(counts), recurring
        return recurring, set()

    def _learn_phrases(self, samples: list[tuple[Case, list[Token]]]) -> None:
        open_cases = 0
        for case, tokens in samples:
            phrases = {token.text for token in tokens if token.kind == WORD}
            fixed = {phrase for phrase in phrases if self.is_fixed(phrase, case)}
            self.phrases.update((squeezed(phrase), phrase) for phrase in sorted(fixed))
            open_cases += fixed != phrases
        self.copies_text = 3 * open_cases >= len(samples)

    def _learn_gaps(self, samples: list[tuple[Case, list[Token]]]) -> None:
        """Find the gaps that differ between tokens of the same kinds. Those carry information."""
        line_ends: dict[GapContext, set[int]] = defaultdict(set)
        widths: dict[tuple[str, str, GapContext, bool], set[str]] = defaultdict(set)
        outlines = set()
        for case, tokens in samples:
            outline = []
            before = None
            for token in tokens:
                context = gap_context(case.expected, before, token)
                count = line_ends_between(case.expected, before, token)
                width = indent_before(case.expected, token.start)
                line_ends[context].add(count)
                widths[_shape(before), _shape(token), context, count > 0].add(width)
                outline.append((count, width))
                self.has_layout |= self.is_thin and len(width) > (before is not None and not count)
                before = token
            outlines.add(tuple(outline))
        has_labels = any(atom.isalpha() for atom in self.frame.atoms)
        if len(outlines) > 1 or not has_labels:
            widths_vary = any(len(seen) > 1 for seen in widths.values())
            self.has_layout |= widths_vary and not self.is_table
            self.line_breaks = {key: seen for key, seen in line_ends.items() if len(seen) > 1}


def _shape(token: Token | None) -> str:
    return token.text if token and token.kind == SYMBOL else ""


def _is_table(samples: list[tuple[Case, list[Token]]]) -> bool:
    """Whether each answer is full rows of values, so that its padding only lines them up."""
    most_rows = 0
    for case, tokens in samples:
        if any(token.kind == SYMBOL for token in tokens):
            return False
        row_sizes = Counter(case.expected.rfind("\n", 0, token.start) for token in tokens)
        if len(set(row_sizes.values())) > 1:
            return False
        if max(row_sizes.values(), default=0) > 1 and any(each.kind == NUMBER for each in tokens):
            most_rows = max(most_rows, len(row_sizes))
    return most_rows > 2


def gap_context(text: str, before: Token | None, after: Token) -> GapContext:
    if before is None:
        return "", "", ""
    return before.kind, "".join(text[before.end : after.start].split()), after.kind


def line_ends_between(text: str, before: Token | None, after: Token) -> int:
    """Return 0, 1, or 2 for any number of empty lines."""
    if before is None:
        return 0
    return min(2, text.count("\n", before.end, after.start))


@lru_cache(256)
def _input_words(given: str) -> frozenset[str]:
    return frozenset(words_in(given[: 20 * SAMPLE_LENGTH]))


def _keys(text: str) -> set[str]:
    sample = atoms(text, 0, SAMPLE_LENGTH)
    return {atom.text.lower() for atom in sample if atom.kind in (WORD, SYMBOL)}


def _find_labels(samples: list[tuple[Case, list[Token]]]) -> set[str]:
    """Return the words of the frame that tell one value of an answer from another."""
    gaps = set()
    for case, tokens in samples:
        end = 0
        for token in tokens:
            gaps.add(frozenset(words_in(case.expected[end : token.start])))
            end = token.end
        if len(case.expected) < SAMPLE_LENGTH:
            gaps.add(frozenset(words_in(case.expected[end:])))
    gaps.discard(frozenset())
    if len(gaps) < 2:
        return set()
    counts = Counter(word for gap in gaps for word in gap)
    return {word for word, count in counts.items() if count == 1} - LITTLE_WORDS


def _has_numbers(samples: list[tuple[Case, list[Token]]]) -> bool:
    return any(token.kind == NUMBER for _, tokens in samples for token in tokens)


def _has_one_precision(samples: list[tuple[Case, list[Token]]]) -> bool:
    """Whether all decimals have as many digits, which shows that they are rounded."""
    precisions = set()
    for _, tokens in samples:
        for token in tokens:
            if token.kind == NUMBER and "." in token.text:
                precisions.add(len(token.text.partition(".")[2]))
    return len(precisions) == 1 and len(samples) >= FEWEST_CASES
