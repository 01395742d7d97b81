"""Writes all that a case gives a program as one text, so that one shape can describe it."""

from dataclasses import dataclass, replace

from judge.checks.cases.spec import CasesPart
from judge.model import Case


@dataclass(frozen=True)
class CaseText:
    """The text is the input. Where most cases have arguments, a line of those comes first."""

    has_arguments: bool

    @classmethod
    def of_part(cls, part: CasesPart) -> "CaseText":
        if part.spec.solver or part.spec.generators:
            return cls(False)  # hooks and generators know only input
        cases = [case for case in part.spec.cases if cls(True).holds(case) and not case.hidden]
        return cls(2 * sum(bool(case.arguments) for case in cases) > len(cases))

    def holds(self, case: Case) -> bool:
        """Whether the text tells all about this case, but for its answer."""
        if case.exit_status or not case.is_plain:
            return False
        if self.has_arguments:
            return tuple(" ".join(case.arguments).split()) == case.arguments
        return not case.arguments

    def write(self, case: Case) -> str:
        if self.has_arguments:
            return " ".join(case.arguments) + "\n" + case.input
        return case.input

    def read(self, text: str, answer: str) -> Case:
        case = Case("", "", text, answer)
        if self.has_arguments:
            line, _, given = text.partition("\n")
            return replace(case, input=given, arguments=tuple(line.split()))
        return case

    def visible_cases(self, part: CasesPart) -> list[Case]:
        """Return the cases that new ones may be modelled on."""
        return [case for case in part.spec.cases if self.holds(case) and not case.hidden]
