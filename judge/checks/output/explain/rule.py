"""A way in which what is printed may follow from what is expected."""

from collections.abc import Callable
from dataclasses import dataclass

from judge.checks.output.explain.answers import Answer


@dataclass(frozen=True)
class Rule:
    name: str  # for keys
    clause: str  # with {always} where that word may go
    explains: Callable[[Answer], bool]  # whether all that is wrong in a wrong answer obeys it
    # Whether any answer, right or wrong, is just what it would be if the rule always held.
    foretells: Callable[[Answer], bool] = lambda answer: False
    fewest: int = 2  # different answers that must obey it
    counts_inputs: bool = False  # it is about one answer, so different inputs count instead
    must_foretell: bool = False  # it says something only if it holds without exception
    is_proof: bool = False  # an answer that obeys it is sure to have this mistake
    advice: str = ""
