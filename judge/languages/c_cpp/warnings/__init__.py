"""Finds C and C++ code that is often a mistake."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.feedback.warnings.warning import IN_ANY_LANGUAGE, CodeWarning, Warnings
from judge.languages.c_cpp.warnings.unset import unset_variables

if TYPE_CHECKING:
    from judge.feedback.warnings.proof import Proven, Prover

NO_ADDRESS = CodeWarning(
    "scanf-without-address",
    "scanf is given a variable's value, where it needs its address",
    "'&' before the variable gives its address.",
)


class NativeWarnings(Warnings):
    """The imports are in the methods, as most programs that pass need none of them."""

    known = (*IN_ANY_LANGUAGE, NO_ADDRESS)

    def further_proofs(self, prover: "Prover") -> Iterable["Proven"]:
        from judge.languages.c_cpp.warnings.undefined import UndefinedBehaviour

        return UndefinedBehaviour(prover).proofs()

    def notes_on_luck(self, session: Session, part: CasesPart, runs: list[CaseRun]) -> list[str]:
        """Only a program whose code seems to use a variable without a value is built again."""
        sources, candidate = session.builder.sources, session.choices[part.role].candidates[0]
        files = [file for file in session.program(candidate).code_files if file in sources.files]
        suspects = unset_variables(sources, files)
        if not suspects:
            return []
        from judge.languages.c_cpp.warnings.undefined import lucky_variables

        return [
            f"{line.location}: warning: '{name}' is used before it has a value. The answers are "
            "right only by luck, and may be wrong on another machine"
            for name, line in lucky_variables(session, part, runs, suspects)
        ]
