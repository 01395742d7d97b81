"""Finds the frame of a part's answers: the text that could have been foretold."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from judge.checks.output.form.atoms import LINE_END, NUMBER, SYMBOL, WORD, Token, atoms
from judge.text import shared_start

SAMPLE_LENGTH = 1500  # characters of each answer that are learnt from
START, END = "<start>", "<end>"

# A shared start is frame only as far as it reads like a prompt. In 1 2 3, a shared 1 is an answer.
_PROMPT = re.compile(r"(?s).*(?:[^\W\d_]{2} [^\W\d_]{2,}(?=[^\w]*\s|\s)|[^\W\d_].*?[:?>](?=\s))")
_CLOSING = re.compile(r"(?s)(?<=\s)[^\W\d_][^\d\s]+ [^\W\d_]{2}.*")


@dataclass(frozen=True)
class Frame:
    head: str = ""  # that every answer starts with
    tail: str = ""
    atoms: frozenset[str] = frozenset()  # words, in lower case, and symbols
    # Numbers, and words that are answers elsewhere, in head or tail: the 3 of "Enter 3 numbers".
    constants: frozenset[str] = field(default_factory=frozenset)

    def body(self, answer: str) -> tuple[int, int]:
        """Return where an answer starts and ends within its head and tail."""
        if answer.startswith(self.head) and answer.endswith(self.tail):
            return len(self.head), max(len(self.head), len(answer) - len(self.tail))
        return 0, len(answer)


def find_frame(answers: list[str], copied: set[str]) -> Frame:
    """Return the frame of two or more different answers.

    `copied` are the atoms that answers take from their inputs, which are never frame.
    """
    edges = _find_edges(answers)
    bodies = [sample_atoms(answer, *edges.body(answer)) for answer in answers]
    frame_atoms = (_frame_words(bodies) | _frame_symbols(bodies)) - copied
    if not _keeps_answers_apart(bodies, frame_atoms):
        frame_atoms = set()

    in_bodies: set[str] = set()
    for body in bodies:
        in_bodies.update(map(_key, body))
    constants = set()
    for atom in atoms(f"{edges.head} {edges.tail}"):
        if atom.kind == NUMBER or _key(atom) in in_bodies - frame_atoms:
            constants.add(_key(atom))
        else:
            frame_atoms.add(_key(atom))
    return Frame(edges.head, edges.tail, frozenset(frame_atoms - {"\n"}), frozenset(constants))


def sample_atoms(text: str, start: int, end: int) -> list[Token]:
    """Return the first atoms of a stretch. A long one is cut at the end of a line or word."""
    if end - start > SAMPLE_LENGTH:
        limit = start + SAMPLE_LENGTH
        end = max(text.rfind("\n", start, limit), start) if "\n" in text[start:limit] else limit
    return list(atoms(text, start, end))


def prompt_in(start: str) -> str:
    """Return as much of a shared start as reads like a prompt."""
    prompt = _PROMPT.match(start)
    return prompt[0] if prompt else ""


def _key(atom: Token) -> str:
    return atom.text.lower()


def _shape(atom: Token) -> str:
    return "#" if atom.kind == NUMBER else _key(atom)


def _find_edges(answers: list[str]) -> Frame:
    starts = [answer[:SAMPLE_LENGTH] for answer in answers]
    head = prompt_in(starts[0][: shared_start(*starts)])
    ends = [answer[len(head) :][-SAMPLE_LENGTH:][::-1] for answer in answers]
    closing = _CLOSING.search(ends[0][: shared_start(*ends)][::-1])
    tail = closing[0] if closing else ""
    # What recurs within an answer belongs to each of its records, and is no edge of the whole.
    if any(answer.count(head) > 1 for answer in answers):
        head = ""
    if any(answer.count(tail.strip()) > 1 for answer in answers):
        tail = ""
    return Frame(head, tail)


def _frame_words(bodies: list[list[Token]]) -> set[str]:
    """Return the words that every answer has, at places where no answer has anything else."""
    outlines = []
    for body in bodies:
        outlines.append([_shape(atom) for atom in body if atom.kind in (WORD, NUMBER)])
    words_of_each = [tuple(shape for shape in outline if shape != "#") for outline in outlines]
    if len(set(words_of_each)) == 1:
        return set(words_of_each[0])

    # Answers without a number are often of another sort, such as "No solution".
    with_numbers = [outline for outline in outlines if "#" in outline]
    typical = with_numbers if len(with_numbers) > 1 else outlines
    words = set.intersection(*map(set, typical)) - {"#"}
    between: dict[tuple[str, str], set[str]] = defaultdict(set)
    for outline in outlines:
        padded = [START, *outline, END]
        for before, shape, after in zip(padded, padded[1:], padded[2:], strict=False):
            between[before, after].add(shape)
    for outline in outlines:
        for neighbors in pairwise([START, *outline, END]):
            if neighbors in between and neighbors != ("#", "#"):
                between[neighbors].add("")
    for alternatives in between.values():
        if len(alternatives - {"#"}) > 1:
            words -= alternatives
    return words


def _frame_symbols(bodies: list[list[Token]]) -> set[str]:
    """Return the symbols that follow from the words and numbers on both sides of them."""
    gaps_of_each = [_symbol_gaps(body) for body in bodies]
    symbols_of_each = {"".join(symbols for _, symbols in gaps) for gaps in gaps_of_each}
    if len(symbols_of_each) == 1:
        return set(symbols_of_each.pop())

    seen: dict[tuple[str, str, bool], set[str]] = defaultdict(set)
    answers_with: dict[str, set[int]] = defaultdict(set)
    for number, gaps in enumerate(gaps_of_each):
        for context, symbols in gaps:
            seen[context].add(symbols)
            for symbol in symbols:
                answers_with[symbol].add(number)
    frame = {symbol for symbol, numbers in answers_with.items() if len(numbers) > 1}
    for alternatives in seen.values():
        if len(alternatives) > 1:
            frame -= set("".join(alternatives))
    return frame


def _symbol_gaps(body: list[Token]) -> list[tuple[tuple[str, str, bool], str]]:
    """Return the symbols between each two words or numbers, with those and whether a line ends."""
    gaps = []
    before, symbols, ends_line = START, "", False
    word_end = -1
    for atom in body:
        if atom.kind == WORD and atom.start == word_end:  # the B of TeamB is not the B of B9
            before, word_end = before + _shape(atom), atom.end
        elif atom.kind == SYMBOL:
            symbols += atom.text
        elif atom.kind == LINE_END:
            ends_line = True
        else:
            gaps.append(((before, _shape(atom), ends_line), symbols))
            before, symbols, ends_line = _shape(atom), "", False
            word_end = atom.end if atom.kind == WORD else -1
    gaps.append(((before, END, False), symbols))
    return gaps


def _keeps_answers_apart(bodies: list[list[Token]], frame_atoms: set[str]) -> bool:
    """Whether answers that differ still do without the frame, and none becomes empty."""
    whole_by_rest: dict[tuple[str, ...], tuple[str, ...]] = {(): ()}
    for body in bodies:
        whole = tuple(_key(atom) for atom in body if atom.kind != LINE_END)
        rest = tuple(key for key in whole if key not in frame_atoms)
        if whole_by_rest.setdefault(rest, whole) != whole and (rest or len(bodies) < 4):
            return False
    return True
