"""Something in a program that is often a mistake, and the ability to find such things."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.languages.language import Ability
from judge.model import Location

if TYPE_CHECKING:  # a program that passes needs none of these
    from judge.feedback.warnings.proof import Proven, Prover
    from judge.source.code import Code
    from judge.source.edit import Edit


class WarnedLine(NamedTuple):
    location: Location
    code: str


@dataclass(frozen=True)
class CodeWarning:
    cause: str
    sentence: str
    advice: str = ""
    places: tuple[WarnedLine, ...] = ()
    is_second_use: bool = False  # its places matter only together, and the first is not at fault


IN_ANY_LANGUAGE = (
    CodeWarning(
        "assignment-in-condition", "A condition has '=', which assigns, where '==' would compare"
    ),
    CodeWarning(
        "stray-semicolon", "A stray ';' ends an 'if' or a loop, so what follows it is not its body"
    ),
    CodeWarning(
        "chained-comparison",
        "Two comparisons are chained, so the second compares the first one's true or false",
        "Each comparison needs both its sides, with '&&' between the two.",
    ),
    CodeWarning(
        "comparison-as-statement",
        "A statement has '==', which only compares, where '=' would assign",
    ),
)


class Warnings(Ability):
    """A language without it gets no warnings."""

    module = "warnings"
    # Each is tried in turn with the edits that have its cause, among the usual slips or `edits`.
    known: tuple[CodeWarning, ...] = ()

    def edits(self, files: list["Code"]) -> Iterable["Edit"]:
        """Return the edits that put its own warnings right."""
        return ()

    def further_proofs(self, prover: "Prover") -> Iterable["Proven"]:
        """Yield the warnings that need a trial of another sort."""
        return ()

    def notes_on_luck(self, session: Session, part: CasesPart, runs: list[CaseRun]) -> list[str]:
        """Return notes on a program whose answers are right, if that rests on chance."""
        return []
