"""What judging finds out."""

from dataclasses import dataclass

from judge.model.assignment import Case
from judge.model.verdicts import Verdict


@dataclass(frozen=True)
class Difference:
    """The first place where an output goes wrong. None stands for the end of an output."""

    line: int  # in the program's output
    expected_line: int
    expected: str | None
    actual: str | None
    slip: str | None  # such as "line ends", when nothing else differs in the whole output


@dataclass(frozen=True)
class Result:
    part: str
    group: str
    name: str
    verdict: Verdict
    message: str = ""
    points: float = 1  # its share of the part; 0 where the check does not apply
    hidden: bool = False
    difference: Difference | None = None


@dataclass(frozen=True)
class CaseRun:
    """A result with the evidence for it, which is too big to keep in a report."""

    case: Case
    result: Result
    output: str | None = None  # its start; None if the case is hidden or did not run


@dataclass(frozen=True)
class Finding:
    """One distinct failure, with an example that was really run."""

    part: str
    message: str
    case: str  # the first that fails in this way
    cause: str | None = None
    explains: int = 0  # how many cases
    input: str = ""
    expected: str = ""
    actual: str = ""
    difference: Difference | None = None
    context: tuple[tuple[str, str], ...] = ()  # labelled rows that lead up to the failure
    arguments: tuple[str, ...] = ()
    advice: str = ""
    replay: str = ""
