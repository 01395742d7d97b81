"""Counts who made each mistake, and who passed each case."""

import math
from collections import Counter
from dataclasses import dataclass, field

from judge.checks.cases.spec import parts_with_cases
from judge.classroom.open_class import ClassMember, OpenClass
from judge.model import Assignment, Evidence, Finding, MarkedFinding, Result, Verdict
from judge.review.people import Person

FEWEST_TO_COMPARE = 4  # students, below which nobody is called one of the best
_RAN = {verdict for verdict in Verdict if verdict is Verdict.PASS or verdict.is_fault}


@dataclass
class MistakeSummary:
    key: str
    makers: dict[int, Person] = field(default_factory=dict)
    parts: set[str] = field(default_factory=set)
    sentences: Counter[str] = field(default_factory=Counter)
    costs: dict[int, float] = field(default_factory=dict)  # to each of its makers
    settled: set[int] = field(default_factory=set)  # makers with a score or price of their own
    example: tuple[Person, MarkedFinding] | None = None

    @property
    def sentence(self) -> str:
        """The commonest wording."""
        if not self.sentences:
            return self.key
        [(sentence, _)] = self.sentences.most_common(1)
        return f"{sentence} (or the like)" if len(self.sentences) > 1 else sentence

    def gains(self, opened: OpenClass) -> list[float]:
        """Return what a price would stand in place of, for each maker that it would reach."""
        reached = [number for number in self.costs if number not in self.settled]
        return [opened.gain(opened.members[number], self.key) for number in reached or self.costs]


@dataclass
class CaseSummary:
    name: str  # part/group/case
    is_hidden: bool = False
    tried: int = 0
    passed: int = 0
    right: float = 0  # the sum of the shares that are right
    best_tried: int = 0
    best_failed: int = 0

    @property
    def is_suspect(self) -> bool:
        """Whether most of the best students fail it."""
        return self.best_tried > 1 and 2 * self.best_failed > self.best_tried


def mistake_summaries(opened: OpenClass, people: list[Person]) -> list[MistakeSummary]:
    """Return every mistake, the commonest first. A decision that matches nothing comes last."""
    summaries: dict[str, MistakeSummary] = {}
    for person in people:
        number, report = person.member.number, person.member.marked.report
        for mistake in person.row.mistakes:
            summary = summaries.setdefault(mistake.key, MistakeSummary(mistake.key))
            summary.makers[number] = person
            summary.parts.add(mistake.part)
            summary.sentences[mistake.sentence] += 1
        for finding in report.findings:
            if finding.key in summaries:
                summary = summaries[finding.key]
                summary.costs[number] = summary.costs.get(number, 0) + finding.cost
                is_open = not opened.mistake_fields(finding.key)["cost"]
                if report.has_whole_staff_mark or (finding.is_priced and is_open):
                    summary.settled.add(number)
                if summary.example is None or (finding.screen and not summary.example[1].screen):
                    summary.example = person, finding
    for key in opened.decisions.mistakes:
        summaries.setdefault(key, MistakeSummary(key))
    # The order must not depend on a price, or a mistake would move away as it is being decided.
    return sorted(summaries.values(), key=lambda summary: (-len(summary.makers), summary.key))


class CaseCounts:
    """Keeps the cases' counts, which no decision changes, until the class is graded again."""

    def __init__(self) -> None:
        self._marker: object = None
        self._cases: list[CaseSummary] = []

    def of(self, opened: OpenClass) -> list[CaseSummary]:
        """Return every case, the hardest first."""
        if self._marker is not opened.marker:
            self._marker, self._cases = opened.marker, _count_cases(opened.members)
        # A dropped case that nobody ran must still be there, to be restored.
        unknown = opened.decisions.drop.keys() - {case.name for case in self._cases}
        return [*self._cases, *map(CaseSummary, sorted(unknown))]


def _count_cases(members: list[ClassMember]) -> list[CaseSummary]:
    runs = [results_that_ran(member.evidence) for member in members]
    runs = [results for results in runs if results]
    totals = [sum(each.share_right for each in results) for results in runs]
    # The best are the top quarter, or else the top two.
    best = sorted(totals, reverse=True)[: max(2, len(totals) // 4)]
    least_of_the_best = best[-1] if len(totals) >= FEWEST_TO_COMPARE else math.inf
    summaries: dict[tuple[str, ...], CaseSummary] = {}
    for results, total in zip(runs, totals, strict=True):
        for result in results:
            check = result.part, result.group, result.name
            if check not in summaries:
                summaries[check] = CaseSummary(str(result.check), result.hidden)
            summary = summaries[check]
            has_passed = is_right(result)
            summary.tried += 1
            summary.passed += has_passed
            summary.right += result.share_right
            if total >= least_of_the_best:
                summary.best_tried += 1
                summary.best_failed += not has_passed
    return sorted(summaries.values(), key=lambda case: case.passed / case.tried)


def results_that_ran(evidence: Evidence) -> list[Result]:
    """Return the results of real runs, also those of a copy in which a typo was repaired."""
    results = {}
    for result in (*evidence.results, *evidence.mended):
        if result.verdict in _RAN and not result.not_tried:
            results[result.part, result.group, result.name] = result
    return list(results.values())


def is_right(result: Result) -> bool:
    """Say whether the answer was right. A slip of form says nothing about the case."""
    return result.verdict is Verdict.PASS or bool(result.slips)


def fails_case(person: Person, name: str) -> bool:
    results = results_that_ran(person.member.evidence)
    return any(not is_right(result) and str(result.check) == name for result in results)


def example_of_case(
    people: list[Person], name: str, assignment: Assignment
) -> tuple[Person, Finding] | None:
    """Find a run that shows this case failing."""
    for person in people:
        evidence = person.member.evidence
        for result in (each for each in evidence.results if str(each.check) == name):
            for finding in evidence.findings:
                if finding.case == result.name and result.check in finding.checks:
                    return person, _on_own_input(finding, result, assignment)
    return None


def _on_own_input(finding: Finding, result: Result, assignment: Assignment) -> Finding:
    """Put the case itself in the place of a shrunk example, as it is the case that is in doubt."""
    for part in parts_with_cases(assignment):
        for case in part.spec.cases:
            if (part.name, case.group, case.name) == result.check and case.input != finding.input:
                return Finding(
                    part.name, "", case.name, input=case.input, difference=result.difference
                )
    return finding
