"""What marking makes of the evidence."""

from dataclasses import dataclass

from judge.model.evidence import Finding, Result
from judge.model.program import Program
from judge.model.verdicts import Status


@dataclass(frozen=True)
class PartReport:
    name: str
    results: tuple[Result, ...]
    score: float | None
    max_score: float
    programs: tuple[Program, ...] = ()  # more than one where nothing tells them apart
    chosen_by: str = ""
    role: str = ""


@dataclass(frozen=True)
class Mark:
    """A criterion of a rubric, filled in."""

    name: str
    parts: tuple[str, ...]
    level: int | None  # None if it does not apply, or was not judged
    top_level: int
    score: float | None
    max_score: float
    reason: str


@dataclass(frozen=True)
class Report:
    submission: str
    assignment: str
    status: Status
    score: float | None
    max_score: float
    parts: tuple[PartReport, ...]
    findings: tuple[Finding, ...]
    contained: bool
    notes: tuple[str, ...]
    rubric: tuple[Mark, ...] = ()

    @property
    def results(self) -> list[Result]:
        return [result for part in self.parts for result in part.results]
