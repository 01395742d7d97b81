"""Reads a right program in the student's own names, so that the two can be compared."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from tree_sitter import Node

from judge.source.code import Code, Function, tokens_in
from judge.source.syntax import text_of
from judge.source.variables import CHARACTER, NUMERIC, TRUTH, WHOLE, Variable

LEAST_LIKENESS = 0.1  # of two variables' uses, or of two functions
READ_WEIGHT = 8  # in uses: the third variable that is read from the input is the third in both
FUNCTIONS_KEPT = 1000  # each is compared many times, and a right one with a whole class
Traits = Counter[tuple[str, ...]]
Item = TypeVar("Item")


def traits_of(node: Node) -> Traits:
    """Count the pairs of neighbouring tokens, with all names alike."""
    return Counter(pairwise(token.type for token in tokens_in(node)))


def likeness(one: Traits, other: Traits) -> float:
    """Return from 0, for nothing in common, to 1."""
    shared = sum(min(one[trait], other[trait]) for trait in one.keys() & other.keys())
    return shared / max(1, one.total() + other.total() - shared)


def paired_functions(own: Sequence[Code], right: Sequence[Code]) -> list[tuple[Function, Function]]:
    """Pair each of the student's functions with the right program's most like it."""
    theirs = {each: _traits_of_body(each) for code in right for each in code.functions}
    scores = {}
    for function in (each for code in own for each in code.functions):
        traits = _traits_of_body(function)
        for other in theirs:
            is_namesake = function.name == other.name
            scores[function, other] = likeness(traits, theirs[other]) + is_namesake
    return best_pairs(scores)


@lru_cache(FUNCTIONS_KEPT)
def _traits_of_body(function: Function) -> Traits:
    return traits_of(function.body.node)


def best_pairs(scores: dict[tuple[Item, Item], float]) -> list[tuple[Item, Item]]:
    """Take pairs from the highest score down, each item once."""
    pairs = []
    taken: set[Item] = set()
    for pair in sorted(scores, key=lambda each: -scores[each]):
        if scores[pair] >= LEAST_LIKENESS and taken.isdisjoint(pair):
            pairs.append(pair)
            taken.update(pair)
    return pairs


class Renaming:
    """Writes the code of one right function as it would read in the student's function."""

    def __init__(self, own: Function, right: Function, functions: dict[str, str]) -> None:
        """`functions` has the student's name for each right function, or "" if they lack it."""
        self._code = right.code
        self._functions = functions
        own_uses, right_uses = _uses_in(own), _uses_in(right)
        scores = {}
        for mine in own_uses:
            for theirs in right_uses:
                if _can_stand_for(mine, theirs):
                    score = likeness(own_uses[mine], right_uses[theirs])
                    scores[mine, theirs] = score + 0.15 * (mine.name == theirs.name)
        self._names = {theirs: mine.name for mine, theirs in best_pairs(scores)}
        self.unmatched = [each for each in right_uses if each not in self._names]
        for variable in self.unmatched:
            name = variable.name
            while name in own.code.words:
                name += "2"
            self._names[variable] = name

    def name_of(self, variable: Variable) -> str:
        return self._names.get(variable, variable.name)

    def words(self, node: Node) -> tuple[str, ...]:
        return tuple(map(self._word, tokens_in(node)))

    def text(self, node: Node) -> str:
        """Return a node's text in the student's names, without the indent of its place."""
        pieces = []
        done = node.start_byte
        for token in tokens_in(node):
            gap = self._code.between(done, token.start_byte)
            if gap.strip():  # a comment
                gap = "\n" + self._code.indent_at(token.start_byte) if "\n" in gap else " "
            pieces += [gap, self._word(token)]
            done = token.end_byte
        text = "".join(pieces).replace("\r", "")
        return text.replace("\n" + self._code.indent_at(node.start_byte), "\n")

    def is_usable(self, node: Node) -> bool:
        """Say whether the student's program has every function that this calls."""
        return all(self._functions.get(text_of(token), "x") for token in tokens_in(node))

    def _word(self, token: Node) -> str:
        variable = self._code.variables.named_by(token)
        if variable is None:
            return self._functions.get(text_of(token)) or text_of(token)
        if _is_named_value(variable):
            return text_of(variable.value).partition("/*")[0].partition("//")[0].strip()
        return self.name_of(variable)


def _is_named_value(variable: Variable) -> bool:
    is_global = variable.scope.parent is None or variable.is_field
    is_plain = variable.kind in NUMERIC or variable.type_node is None  # as a macro has no type
    return variable.is_constant and is_global and is_plain and variable.value is not None


def _can_stand_for(mine: Variable, theirs: Variable) -> bool:
    is_small = {mine.kind, theirs.kind} <= {WHOLE, CHARACTER, TRUTH}
    is_untyped = mine.type_node is None
    is_alike = mine.kind == theirs.kind or is_small or is_untyped
    return is_alike and mine.is_parameter == theirs.is_parameter


@lru_cache(FUNCTIONS_KEPT)
def _uses_in(function: Function) -> dict[Variable, Traits]:
    """Describe each variable of a function by the tokens around its uses."""
    uses: dict[Variable, Traits] = defaultdict(Counter)
    read: list[Variable] = []
    variables = function.code.variables
    tokens = list(tokens_in(function.node))
    words = ["" if variables.named_by(token) else text_of(token) for token in tokens]
    words = ["", "", *words, "", ""]
    for index, token in enumerate(tokens):
        variable = variables.named_by(token)
        if variable is None or _is_named_value(variable):
            continue
        if variable not in uses:
            order = sum(each.kind == variable.kind for each in uses)
            uses[variable]["order", variable.kind, str(order)] += 3 if variable.is_parameter else 1
        before = " ".join(words[max(0, index - 16) : index + 2])
        if re.search(function.code.syntax.reads_into, before) and variable not in read:
            uses[variable]["read", str(len(read))] += READ_WEIGHT
            read.append(variable)
        uses[variable]["before", *words[index : index + 2]] += 1
        uses[variable]["after", *words[index + 3 : index + 5]] += 1
        uses[variable]["between", words[index + 1], words[index + 3]] += 1
    return dict(uses)
