"""Gives each failing run of one program the share of its facts that are right."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from judge.checks.cases.compare import first_difference, same
from judge.checks.cases.facts import form, large
from judge.checks.cases.facts.answers import Answers, Feature, Name, read_answers
from judge.checks.cases.facts.checking import CheckedOutput, FactChecker, Fault
from judge.checks.cases.facts.lines import Line
from judge.checks.cases.facts.outputs import answers_of, outputs_of
from judge.checks.cases.facts.shares import losses
from judge.checks.cases.facts.tokens import Sample
from judge.checks.cases.spec import CaseRun, CasesPart, Facts
from judge.checks.cases.verdict import judge_difference, room_for
from judge.checks.cases.written import is_text
from judge.model import Assignment, Case, Verdict

WHOLE = Feature(Name("output"), 1, is_visible=True)  # where no facts can be told apart
WHOLE_FILE = Feature(Name("file"), 1, is_visible=True)


class FactMarker:
    def __init__(
        self,
        assignment: Assignment,
        part: CasesPart,
        runs: Sequence[CaseRun],
        prompts: Collection[str] = (),
        further: Sequence[CaseRun] = (),
    ) -> None:
        """The program's wording is learnt from `runs`, and from any `further` ones."""
        self._assignment = assignment
        self._part = part
        self._runs = runs
        self._prompts = prompts
        self._further = further
        self._due: dict[Case, Counter[Feature]] = {}
        # Where some case wants another exit status, the status is part of the answer.
        self._is_status_wanted = any(case.exit_status for case in part.spec.cases)

    @cached_property
    def runs(self) -> list[CaseRun]:
        """The runs, each with what it earns."""
        runs = list(map(self.marked, self._runs))
        # Where there is nothing to print, printing nothing is no sign of work.
        if any(run.is_right if run.facts is None else run.facts.has_earned for run in runs):
            return runs
        return [run.earning_nothing() if run.is_right or run.result.share else run for run in runs]

    def marked(self, run: CaseRun) -> CaseRun:
        """Return any run of the program, with its facts."""
        result = run.result
        is_wrong_status = self._is_status_wanted and not result.verdict.ended_well
        if not result.verdict.is_fault or run.whole_output is None or is_wrong_status:
            return run
        checked = self._check(run)
        facts = Facts(losses(checked))
        has_facts = any(each.due for each in checked)
        share = round(max(0, 1 - sum(loss.share for loss in facts.losses)), 9)
        if not has_facts and not result.verdict.ended_well and not run.chose_status:
            share = 0
        is_right = (
            share == 1 and not facts.losses and (result.verdict.ended_well or run.chose_status)
        )
        slips = self._slips(run) if is_right else ()
        own_text = [pair for each in checked for pair in each.own_text]
        facts = replace(
            facts, own_text=own_text, restore=checked[0].restore, has_earned=has_facts and share > 0
        )
        run = replace(
            run, result=replace(result, share=0 if slips else share, slips=slips), facts=facts
        )
        return run.earning_nothing() if self.ignores_input and not self.is_strict else run

    def without_slips(self, run: CaseRun) -> CaseRun:
        """Return any run of the program as it would be in the answers' own words."""
        run = run if run.facts else self.marked(run)
        if run.result.slips:
            result = replace(
                run.result, verdict=Verdict.PASS, message="", difference=None, slips=()
            )
            return CaseRun(run.case, result, run.case.expected, printed=run.output)
        has_ended = run.result.verdict.ended_well or run.chose_status
        if not (run.facts and run.facts.restore and run.case.is_plain and has_ended):
            return run
        if not (run.facts.own_text or self._always_slips):
            return run
        output = run.facts.restore()
        rule = self._assignment.comparison, self._assignment.tolerance
        difference = first_difference(run.case.expected, output, *rule)
        if difference is None:
            return run
        verdict, message = judge_difference(difference)
        result = replace(run.result, verdict=verdict, message=message, difference=difference)
        return replace(run, result=result, output=output[: room_for(run.case)], printed=run.output)

    def facts_due(self, case: Case) -> Counter[Feature]:
        """Count the facts of each feature that a case expects."""
        if case not in self._due:
            self._due[case] = Counter()
            for answers, answer in zip(self.answers, answers_of(case), strict=False):
                if answers.is_telling and not self._is_large(case):
                    self._due[case] += answers.facts_in(answers.lines_of(answer))
        return self._due[case]

    @cached_property
    def ignores_input(self) -> bool:
        """Whether it always gives the same, so that what it gets right is chance."""
        outputs = {tuple(outputs_of(run)) for run in self._evidence}
        answers = {tuple(each.text for each in answers_of(run.case)) for run in self._evidence}
        return len(outputs) == 1 and len(answers) > 1

    @cached_property
    def answers(self) -> list[Answers]:
        cases = (*self._part.spec.known_cases, *(run.case for run in self._further))
        return read_answers(cases, self._assignment.reference, self._part.spec.fact_weights)

    @cached_property
    def is_strict(self) -> bool:
        return not any(each.is_telling for each in self.answers)

    @cached_property
    def _evidence(self) -> list[CaseRun]:
        runs = [*self._runs, *self._further]
        runs = [run for run in runs if run.whole_output is not None and not run.case.has_pattern]
        return [run for run in runs if not self._is_large(run.case)]

    @cached_property
    def _largest_size(self) -> int:
        return large.largest_size(self._part.spec.known_cases)

    def _is_large(self, case: Case) -> bool:
        return large.size_of(case) > self._largest_size

    @cached_property
    def _always_slips(self) -> bool:
        return any(run.result.slips for run in self.runs)

    @cached_property
    def _checkers(self) -> list[FactChecker]:
        texts = [
            list(zip(answers_of(run.case), outputs_of(run), strict=True)) for run in self._evidence
        ]
        checkers = []
        for number, answers in enumerate(self.answers):
            runs = [each[number] for each in texts if len(each) > number]
            checkers.append(FactChecker(answers, runs, self._prompts, self._assignment.tolerance))
        return checkers

    def _check(self, run: CaseRun) -> list[CheckedOutput]:
        if run.case.has_pattern:  # it was met, or else the run would have no `whole_output`
            return [_as_one_fact(WHOLE, "its pattern", "", is_right=not run.wrong_file)]
        checked = []
        texts = zip(answers_of(run.case), outputs_of(run), strict=True)
        for number, (answer, text) in enumerate(texts):
            file = run.case.expected_files[number - 1] if number else None
            answers = self.answers[number] if number < len(self.answers) else None
            if file and (not is_text(file.content) or file.name not in run.written):
                is_right = run.written.get(file.name) in file.contents
                checked.append(_as_one_fact(WHOLE_FILE, "", "", is_right))
            elif self._is_large(run.case):
                others = [each[number] for each in map(outputs_of, self._evidence) if each[number:]]
                is_right = large.is_right(answer.text, text, others, self._assignment.tolerance)
                checked.append(_as_one_fact(WHOLE, answer.text, "", is_right))
            elif answers and answers.is_telling:
                text = _turns_with_facts(run, answers) if run.case.prompts and not file else text
                checked.append(self._checkers[number].check(answer, text))
            elif file is None and answers and answers.is_constant and not self.is_strict:
                checked.append(CheckedOutput())  # the answer is in the files
            else:
                is_right = self._is_right_as_whole(run, answer, text, is_file=bool(file))
                checked.append(
                    _as_one_fact(WHOLE_FILE if file else WHOLE, answer.text, text, is_right)
                )
        if (self.is_strict or self._is_large(run.case)) and any(each.faults for each in checked):
            return [each if each.faults else CheckedOutput() for each in checked]
        return checked

    def _is_right_as_whole(self, run: CaseRun, answer: Sample, text: str, is_file: bool) -> bool:
        if run.case.prompts and not is_file:
            return run.result.difference is None
        rule = self._assignment.comparison, self._assignment.tolerance
        return same(answer.text, text, *rule) or form.is_same_but_for_form(
            answer.text, text, set(answer.given)
        )

    def _slips(self, run: CaseRun) -> tuple[str, ...]:
        slips = [] if run.result.verdict.ended_well else [form.EXIT_STATUS]
        if run.result.difference or run.wrong_file or not slips:
            expected, printed = _differing_texts(run)
            if self._is_large(run.case) and (difference := run.result.difference):
                expected, printed = difference.expected or "", difference.actual or ""
            slip = form.slip_between(expected, printed)
            slips.insert(0, form.WORDING if run.case.prompts and slip == form.EXTRA_TEXT else slip)
        return tuple(slips)


def _differing_texts(run: CaseRun) -> tuple[str, str]:
    """Return the answer that a run's verdict is about, and what the run gave for it."""
    number = run.case.expected_files.index(run.wrong_file.expected) + 1 if run.wrong_file else 0
    return answers_of(run.case)[number].text, outputs_of(run)[number]


def _turns_with_facts(run: CaseRun, answers: Answers) -> str:
    """Blank the turns of a dialogue of which it asks nothing, as anything may be printed there."""
    given = answers_of(run.case)[0].given
    kept = []
    for steps, turn in zip(run.case.prompts, run.turns, strict=False):
        lines = answers.reader.read(
            Sample(given, "\n".join(s for s in steps if isinstance(s, str)))
        )
        has_facts = not all(answers.kinds.of(line).is_frame for line in lines)
        kept.append(turn if has_facts else re.sub(".", " ", turn))
    return "\n".join(kept)


def _as_one_fact(feature: Feature, answer: str, text: str, is_right: bool) -> CheckedOutput:
    checked = CheckedOutput(reached=0 if text else -1)
    if answer.strip() or feature is WHOLE_FILE or not is_right:
        checked.due[feature] = 1
    if not is_right:
        checked.faults.append(Fault(feature, Line(answer, 0, (), (), ()), restored=text))
    return checked
