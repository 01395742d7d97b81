"""Says in words what a group of failures share, where no case contradicts it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from judge.checks.output.explain.answers import Answer
from judge.checks.output.explain.conditions import Condition, find_condition
from judge.checks.output.explain.first_time import first_time_rules, wrong_queries
from judge.checks.output.explain.inputs import Given, InputReader, queries_of
from judge.checks.output.explain.item_rules import item_rules
from judge.checks.output.explain.last_line_end import last_line_end_rule
from judge.checks.output.explain.order_rules import order_rules
from judge.checks.output.explain.rule import Rule
from judge.checks.output.spec import CaseRun
from judge.model import Case

RunCases = Callable[[Sequence[Case]], list[CaseRun]]


@dataclass(frozen=True)
class Shared:
    """How the wrong answers are wrong, and on which inputs. Either may be unknown."""

    inputs: InputReader
    rule: Rule | None = None
    is_whole: bool = False  # whether the rule foretells every answer, the right ones too
    condition: Condition | None = None
    by_query: bool = False  # whether the condition is on each query of a run
    is_enough: bool = False  # whether every input that meets the condition goes wrong

    @property
    def name(self) -> str:
        return " ".join(each.name for each in (self.rule, self.condition) if each)

    def fits(self, answer: Answer) -> bool:
        """Whether a wrong answer does not contradict this."""
        return self.fits_rule(answer) and self.fits_condition(answer)

    def fits_rule(self, answer: Answer) -> bool:
        return self.rule is None or (answer.is_readable and self.rule.explains(answer))

    def fits_condition(self, answer: Answer) -> bool:
        if self.condition is None:
            return True
        wrong = [self.inputs.read(answer.run.case)]
        if self.by_query:
            wrong, _ = _by_query([answer], self.inputs)
        return bool(wrong) and all(map(self.condition.holds, wrong))

    def accounts_for(self, answer: Answer) -> bool:
        """Whether this is evidence enough that a further wrong answer has the same cause."""
        if not self.fits(answer):
            return False
        if self.rule and self.is_whole:
            return self.rule.foretells(answer)
        if self.rule:
            return self.rule.is_proof or self.condition is not None
        return self.is_enough


def find_rule(
    wrong: list[Answer], right: list[Answer], inputs: InputReader, run: RunCases
) -> Shared:
    """Return the first rule that enough wrong answers obey, and that none breaks."""
    if not all(answer.is_readable for answer in wrong):
        return Shared(inputs)
    right = [answer for answer in right if answer.is_readable]
    for rule in _rules(wrong, inputs, run):
        if all(map(rule.explains, wrong)) and _support(rule, wrong) >= rule.fewest:
            is_whole = all(map(rule.foretells, [*wrong, *right]))
            if is_whole or not rule.must_foretell:
                return Shared(inputs, rule, is_whole)
    return Shared(inputs)


def with_condition(shared: Shared, wrong: list[Answer], right: list[Answer]) -> Shared:
    """Add the sort of input that the wrong answers have, or else that their wrong queries have."""
    if shared.is_whole or any(answer.run.case.input_files for answer in wrong):
        return shared
    inputs = shared.inputs
    wrong_inputs = [inputs.read(answer.run.case) for answer in wrong]
    right_inputs = [inputs.read(answer.run.case) for answer in right]
    condition = find_condition(wrong_inputs, right_inputs)
    by_query = condition is None and all(map(_has_wrong_query, wrong))
    if by_query:
        wrong_inputs, right_inputs = _by_query([*wrong, *right], inputs)
        condition = find_condition(wrong_inputs, right_inputs)
    if condition is None:
        return shared
    is_enough = not any(map(condition.holds, right_inputs))
    return replace(shared, condition=condition, by_query=by_query, is_enough=is_enough)


def _has_wrong_query(answer: Answer) -> bool:
    return bool(queries_of(answer.run.case)) and any(wrong_queries(answer))


def sentence(shared: Shared, is_always: bool, is_only_mistake: bool) -> str:
    """Return what is shared in words, or "" if nothing is."""
    rule, condition = shared.rule, shared.condition
    clause = ""
    if rule:
        clause = rule.clause.replace("{always}", "always " if is_always else "")
    if condition:
        start = "It goes wrong" if is_only_mistake else "This mistake shows"
        when = f"{start} only when {condition.clause}"
        if shared.by_query:
            when = when.replace("the input", "the query").replace(
                "number is", "number of the query is"
            )
        return f"{when}, and then {clause}" if clause else when
    stands_alone = is_always or shared.is_whole or clause.startswith(("each", "only the value"))
    if rule and not (stands_alone or rule.is_proof):
        return f"Where it goes wrong, {clause}"
    return clause[:1].upper() + clause[1:]


def _rules(wrong: list[Answer], inputs: InputReader, run: RunCases) -> Iterator[Rule]:
    yield last_line_end_rule(run)
    if not wrong[0].run.result.verdict.ended_well:
        return
    yield from first_time_rules(wrong, run)
    yield from order_rules(wrong)
    yield from item_rules(wrong, inputs)


def _support(rule: Rule, wrong: list[Answer]) -> int:
    """Count the different answers that are wrong."""
    if rule.counts_inputs:
        return len({answer.run.case for answer in wrong})
    different = set()
    for answer in wrong:
        places = answer.wrong_places
        different.add(tuple(answer.wanted[at].value for at in places) or answer.run.case.expected)
    return len(different)


def _by_query(answers: list[Answer], inputs: InputReader) -> tuple[list[Given], list[Given]]:
    """Return the queries that were answered wrongly, and those that were answered rightly."""
    wrong: list[Given] = []
    right: list[Given] = []
    for answer in answers:
        for query, is_wrong in zip(
            queries_of(answer.run.case), wrong_queries(answer), strict=False
        ):
            (wrong if is_wrong else right).append(inputs.read(query))
    return wrong, right
