"""Sorts failures that have no named cause by how they go wrong, and gives each sort a key.

A key rests on the visible cases alone. So it is the same in every run and every language, and a
program can't carry anything of a hidden case out in it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from judge.checks.output.explain.answers import Answer, AnswerReader
from judge.checks.output.explain.crashes import ending_of
from judge.checks.output.explain.inputs import InputReader
from judge.checks.output.explain.item_rules import ROUNDED_DOWN, number_rule, obeys
from judge.checks.output.explain.keys import key_for
from judge.checks.output.explain.shared import (
    RunCases,
    Shared,
    find_rule,
    sentence,
    with_condition,
)
from judge.checks.output.explain.symptoms import symptom
from judge.checks.output.spec import CaseRun, OutputPart
from judge.model import Verdict

RUN_AGAIN = 3  # cases, to see whether their output stays the same
VARIES = "What it prints changes from one run to the next, on the same input"

# Gives a run's answer as far as one mistake goes, or None if the run says nothing about that.
View = Callable[[CaseRun], Answer | None]


@dataclass(frozen=True)
class Runs:
    """A program's runs without their slips of form, and without failures that have a cause."""

    visible: list[CaseRun]
    hidden: list[CaseRun]
    further: Callable[[], list[CaseRun]]  # on new inputs, which are run only if they are needed
    run: RunCases
    has_other_mistakes: bool


@dataclass(frozen=True)
class Mistake:
    key: str
    ending: str  # empty for a wrong answer
    view: View
    wrong: list[Answer]  # on visible cases
    shared: Shared
    sentence: str  # empty if nothing can be said
    hidden: list[CaseRun]  # that it accounts for

    def shows_on(self, run: CaseRun) -> bool:
        answer = self.view(run)
        return answer is not None and answer.is_wrong and self.shared.fits(answer)


class MistakeFinder:
    def __init__(self, part: OutputPart, runs: Runs, tolerance: float) -> None:
        self._part = part
        self._runs = runs
        self._reader = AnswerReader(part.spec.cases, tolerance)
        self._inputs = InputReader(part.spec.cases)

    def mistakes(self) -> list[Mistake]:
        """Return the mistakes, the commonest first. Each visible failure is in at least one."""
        views: list[tuple[str, View]] = []
        failures = [run for run in self._runs.visible if run.result.verdict.is_fault]
        for sort in dict.fromkeys(map(_sort_of, failures)):
            if sort:
                views.append((sort, self._view_of_sort(sort)))
            else:
                views += [("", view) for view in self._views_of_wrong_answers()]
        is_alone = len(views) == 1 and not self._runs.has_other_mistakes
        found = [self._mistake(sort, view, is_alone) for sort, view in views]
        return sorted(found, key=lambda mistake: -len(mistake.wrong))

    def _view_of_sort(self, sort: str) -> View:
        def view(run: CaseRun) -> Answer | None:
            if run.result.verdict is Verdict.PASS or _sort_of(run) == sort:
                return self._reader.read(run)
            return None

        return view

    def _views_of_wrong_answers(self) -> list[View]:
        """Lost decimals are a mistake of their own. Any other may well touch several values."""
        whole = self._view_of_sort("")

        def rounding(run: CaseRun) -> Answer | None:
            answer = whole(run)
            if answer is None or not answer.is_wrong:
                return answer
            places = _rounded_places(answer)
            return answer.overlooking(set(answer.wrong_places) - places) if places else None

        def rest(run: CaseRun) -> Answer | None:
            answer = whole(run)
            if answer is None or not answer.is_wrong:
                return answer
            return answer.overlooking(_rounded_places(answer))

        rounded, right = _divided(rounding, self._runs.visible)
        others, _ = _divided(rest, self._runs.visible)
        if len({answer.wrong_pairs[0][0].value for answer in rounded}) < 2 or not others:
            return [whole]
        slots = {wanted.slot for answer in rounded for wanted, _ in answer.wrong_pairs}
        other_slots = {wanted.slot for answer in others for wanted, _ in answer.wrong_pairs}
        rule = number_rule(ROUNDED_DOWN, rounded, self._inputs)
        if slots & other_slots or not all(map(rule.foretells, [*rounded, *right])):
            return [whole]
        return [rounding, rest]

    def _mistake(self, sort: str, view: View, is_alone: bool) -> Mistake:
        wrong, right = _divided(view, self._runs.visible)
        shared = self._rule(wrong, right)
        if not (sort or shared.is_whole) and self._varies(view, wrong):
            key = key_for(self._part, "varies", {answer.run.case: "" for answer in wrong})
            return Mistake(key, sort, view, wrong, Shared(self._inputs), VARIES, [])
        key = self._key(sort, wrong, shared)
        if not shared.is_whole and not (shared.rule and shared.rule.is_proof):
            further_wrong, further_right = _divided(view, self._further)
            right += further_right
            shared = self._rule(wrong + further_wrong, right)
            shared = with_condition(shared, wrong + further_wrong, right)

        # Hidden cases may take words away, but never add any.
        hidden_wrong, hidden_right = _divided(view, self._runs.hidden)
        said = shared
        if not all(map(shared.fits_rule, hidden_wrong)):
            said = replace(said, rule=None)
        if not all(map(shared.fits_condition, hidden_wrong)):
            said = replace(said, condition=None)
        if said.rule and not all(map(said.rule.foretells, hidden_wrong + hidden_right)):
            said = replace(
                said, is_whole=False, rule=None if said.rule.must_foretell else said.rule
            )
        is_always = is_alone and not (right or hidden_right)
        words = sentence(said, is_always, is_alone and not sort)
        hidden = [answer.run for answer in hidden_wrong if shared.accounts_for(answer)]
        return Mistake(key, ending_of(wrong[0].run), view, wrong, said, words, hidden)

    def _varies(self, view: View, wrong: list[Answer]) -> bool:
        """Whether a wrong answer changes when its case is run again, so that no key can hold it."""
        before = {answer.run.case: answer.deviation() for answer in wrong[:RUN_AGAIN]}
        again, _ = _divided(view, self._runs.run(list(before)))
        return any(answer.deviation() != before[answer.run.case] for answer in again)

    def _rule(self, wrong: list[Answer], right: list[Answer]) -> Shared:
        return find_rule(wrong, right, self._inputs, self._runs.run)

    def _key(self, sort: str, wrong: list[Answer], shared: Shared) -> str:
        if shared.rule and shared.is_whole:  # the rule says all, so more cases leave the key alone
            return key_for(self._part, shared.rule.name)
        name = f"{sort} {shared.name}".strip() or f"fails {wrong[0].run.case.name}"
        facts = {}
        for answer in wrong:
            is_cut_off = answer.run.whole_output is None and ending_of(answer.run)
            facts[answer.run.case] = "" if is_cut_off else answer.deviation()
        return key_for(self._part, name, facts)

    @cached_property
    def _further(self) -> list[CaseRun]:
        if any(run.result.verdict.is_overrun for run in self._runs.visible):
            return []
        return self._runs.further()


def _sort_of(run: CaseRun) -> str:
    """Return how a failure ended or which file is wrong, or "" for a wrong answer as printed."""
    if run.result.verdict is Verdict.WRONG_ANSWER and run.wrong_file:
        return symptom(run, set())
    return ending_of(run)


def _divided(view: View, runs: Sequence[CaseRun]) -> tuple[list[Answer], list[Answer]]:
    """Return the wrong answers and the right ones, the shortest first."""
    wrong: list[Answer] = []
    right: list[Answer] = []
    for run in sorted(runs, key=lambda run: len(run.case.expected)):
        answer = view(run)
        if answer is not None:
            (wrong if answer.is_wrong else right).append(answer)
    return wrong, right


def _rounded_places(answer: Answer) -> set[int]:
    places = set()
    for place, pair in zip(answer.wrong_places, answer.wrong_pairs, strict=True):
        if obeys(ROUNDED_DOWN, *pair, []):
            places.add(place)
    return places
