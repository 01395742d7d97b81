"""Sorts a part's failures into distinct mistakes, each with an example and perhaps a cause."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from judge.checks.output.explain.answers import AnswerReader, values
from judge.checks.output.explain.crashes import Tracer, ending_of
from judge.checks.output.explain.diagnose import Cause, Diagnosis
from judge.checks.output.explain.examples import example_finding
from judge.checks.output.explain.form_findings import form_findings
from judge.checks.output.explain.keys import for_this_code_alone, key_for, shows_no_work
from judge.checks.output.explain.mistakes import VARIES, Mistake, MistakeFinder, Runs
from judge.checks.output.explain.search import Search
from judge.checks.output.explain.symptoms import (
    describe,
    ignores_its_input,
    symptom,
    vocabulary_of,
)
from judge.checks.output.explain.trials import TrialRunner, size
from judge.checks.output.explain.twins import failed_by_reference, find_twin, prints_the_same
from judge.checks.output.explain.warnings.proof import Proven, Prover, run_briefly
from judge.checks.output.further import further_cases
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.output.substance import SubstanceJudge
from judge.checks.session import Session
from judge.model import Case, Finding, Hook, Misreading, Verdict
from judge.storage import hooks
from judge.text import key_from

FURTHER_CASES = 24  # on which a sentence is tried
MOST_TRACES = 20  # of hidden cases


def explain_form(
    session: Session, part: OutputPart, runs: list[CaseRun], substance: SubstanceJudge
) -> list[Finding]:
    """Return the findings on one part's slips of form."""
    if not any(run.slips for run in runs):
        return []
    program = session.program(session.choices[part.role].candidates[0])
    visible = [run for run in runs if not run.case.hidden]
    return form_findings(
        runs, TrialRunner(session, program, part, visible, substance.with_slips).shrink
    )


def explain(
    session: Session, part: OutputPart, all_runs: list[CaseRun], substance: SubstanceJudge
) -> list[Finding]:
    """Return the findings on one part's mistakes of substance, the most important first."""
    visible = [run for run in all_runs if run.output is not None and not run.case.hidden]
    visible = [run for run in visible if not run.memory_fault]  # these have their own findings
    if not any(run.result.verdict.is_fault and not run.slips for run in visible):
        return []
    hidden = []
    for run in all_runs:
        has_run = run.result.verdict.is_fault or run.result.verdict is Verdict.PASS
        if run.case.hidden and has_run and not run.memory_fault:
            hidden.append(run)
    return _Explainer(session, part, substance, visible, hidden).explain()


class _Explainer:
    def __init__(
        self,
        session: Session,
        part: OutputPart,
        substance: SubstanceJudge,
        visible: list[CaseRun],
        hidden: list[CaseRun],
    ) -> None:
        """Hidden failures never help to name a cause. One that is named may account for them."""
        self._session = session
        self._part = part
        self._substance = substance
        self._runs = list(map(substance.without_slips, visible))
        self._hidden = list(map(substance.without_slips, hidden))
        self._candidate = session.choices[part.role].candidates[0]
        self._program = session.program(self._candidate)
        self._runner = TrialRunner(
            session, self._program, part, self._runs, substance.without_slips
        )
        self._tracer = Tracer(session, self._candidate)

    def explain(self) -> list[Finding]:
        """Try the surest source of a cause first. Each leaves to the next what it can't explain."""
        failures = _failures(self._runs)
        findings = list(map(self._apart_from_stubs, self._by_twin(failures)))
        if findings:
            failures = _without(findings, failures)
        else:
            findings, failures = self._by_misreadings(failures)
        if failures:
            warned = self._by_warnings(failures)
            findings, failures = findings + warned, _without(warned, failures)
        if failures:
            findings += list(map(self._apart_from_stubs, self._by_behaviour(failures, findings)))
        return findings

    def _apart_from_stubs(self, finding: Finding) -> Finding:
        """Output that a stub has too, such as none at all, is no evidence of a shared mistake."""
        is_noise = finding.message == VARIES and self._runs == _failures(self._runs)
        if is_noise or shows_no_work(self._runs):
            return for_this_code_alone(finding, self._session)
        return finding

    def _by_twin(self, failures: list[CaseRun]) -> list[Finding]:
        twin = find_twin(self._runner, self._runs)
        if twin is None:
            return []
        failed = [run.case for run in failures + _failures(self._hidden)]
        unfair = failed_by_reference(self._session, self._part, failed)

        def accounts_for(run: CaseRun) -> bool:
            return run.case not in unfair and prints_the_same(twin, run, self._runner.assignment)

        explained = list(filter(accounts_for, failures))
        if not explained:
            return []
        finding = self._finding(self._small_example(explained), explained)
        finding = self._with_hidden(finding, accounts_for)
        return [replace(finding, cause=twin.name, key=twin.name, message=twin.sentence)]

    def _by_misreadings(self, failures: list[CaseRun]) -> tuple[list[Finding], list[CaseRun]]:
        """Return the findings that the assignment's catalogue gives, and the other failures."""
        spec = self._part.spec
        if not (spec.misreadings and spec.predictor):
            return [], failures
        diagnosis = Diagnosis(self._runner, Search(self._runner, spec.misreadings, spec.predictor))
        causes = diagnosis.causes(failures)
        if not causes:
            return [], failures
        findings = []
        for cause in sorted(causes, key=_importance):
            known = cause.misreading
            finding = self._finding(cause.example, cause.explains)
            finding = replace(finding, message=known.sentence, advice=known.advice)
            finding = self._with_hidden(finding, partial(diagnosis.foretells, known))
            findings.append(
                replace(
                    finding,
                    cause=known.cause,
                    key=_key(known, spec.misreadings),
                    also_fails=known.also_fails,
                )
            )
        return findings, [run for run in failures if not diagnosis.explains(run)]

    def _by_warnings(self, failures: list[CaseRun]) -> list[Finding]:
        prover = Prover(self._session, self._part, self._candidate, self._runs + self._hidden)
        return [self._from_warning(proven) for proven in prover.warnings(failures)]

    def _from_warning(self, proven: Proven) -> Finding:
        visible = [run for run in proven.explains if not run.case.hidden]
        example = self._small_example(visible)
        finding = example_finding(example, _in_order_of(self._runs, visible))
        finding = self._with_lead_up(finding, example)
        warning = proven.warning
        rows: list[tuple[str, str]] = []
        for place in warning.places:
            rows += [("at", str(place.location)), ("", place.code)]
        return replace(
            finding,
            message=warning.sentence,
            advice=warning.advice,
            cause=warning.cause,
            key=key_for(self._part, warning.cause, proven.facts),
            checks=tuple(run.result.check for run in proven.explains),
            context=(*finding.context, *rows),
            locations=tuple(place.location for place in warning.places),
        )

    def _by_behaviour(self, failures: list[CaseRun], earlier: list[Finding]) -> list[Finding]:
        if not earlier and ignores_its_input(self._runs):
            return [self._for_ignoring_input(failures)]
        right = [run for run in self._runs if run.result.verdict is Verdict.PASS]
        runs = Runs(
            visible=failures + right,
            hidden=_without(earlier, self._hidden),
            # On a new input, there is no telling a failure from one that has its cause already.
            further=(lambda: []) if earlier else self._run_further_cases,
            run=self._run_briefly,
            has_other_mistakes=bool(earlier),
        )
        finder = MistakeFinder(self._part, runs, self._session.assignment.tolerance)
        return [self._from_mistake(mistake, runs.hidden) for mistake in finder.mistakes()]

    def _for_ignoring_input(self, failures: list[CaseRun]) -> Finding:
        example = min(failures, key=size)
        finding = self._finding(example, failures)
        finding = self._with_hidden(finding, lambda run: run.output == example.output)
        items = AnswerReader(self._part.spec.cases, 0).items(example.output or "")
        key = key_from(f"ignores its input and prints {' '.join(map(str, values(items)))}")
        if len(self._session.assignment.roles) > 1:  # parts that were hardly begun are one finding
            key = "ignores-its-input"
        message = "It prints the same for every input"
        if any(run.output != example.output for run in self._hidden):
            message = describe(example)
        return replace(finding, message=message, key=key)

    def _from_mistake(self, mistake: Mistake, hidden: list[CaseRun]) -> Finding:
        example = self._example_of(mistake)
        explained = [answer.run for answer in mistake.wrong]
        finding = self._finding(example, _in_order_of(self._runs, explained))
        message = mistake.sentence or describe(example)
        if mistake.sentence and (mistake.ending or not example.case.is_plain):
            message = f"{example.result.message.removesuffix('.')}. {mistake.sentence}"
        elif not mistake.sentence and _is_one_of_several(message, explained):
            message += ", for example"
        accounted = mistake.hidden
        if example.result.verdict is Verdict.CRASH and not mistake.shared.rule:
            accounted = self._crashes_like(example, hidden) or accounted
        rule = mistake.shared.rule
        return replace(
            finding,
            message=message,
            advice=rule.advice if rule else "",
            key=mistake.key,
            checks=(*finding.checks, *(run.result.check for run in accounted)),
        )

    def _example_of(self, mistake: Mistake) -> CaseRun:
        """Return a small run that shows this mistake, and if possible no other."""
        first = min(mistake.wrong, key=lambda answer: (bool(answer.overlooked), size(answer.run)))
        vocabulary = vocabulary_of(self._runs)

        def shows_it(run: CaseRun) -> bool:
            if not mistake.shows_on(run):
                return False
            if mistake.sentence and not mistake.ending and not first.overlooked:
                answer = mistake.view(run)
                return answer is not None and not answer.overlooked
            return symptom(run, vocabulary) == symptom(first.run, vocabulary)

        example = self._runner.shrink(first.run, shows_it)
        difference = (mistake.view(example) or first).first_difference()
        return replace(example, result=replace(example.result, difference=difference))

    def _small_example(self, explained: list[CaseRun]) -> CaseRun:
        """Shrink the smallest run, unless a smaller one might be failing for another reason."""
        smallest = min(explained, key=size)
        if len(explained) < len(_failures(self._runs)):
            return smallest
        verdict = smallest.result.verdict
        return self._runner.shrink(smallest, lambda run: run.result.verdict is verdict)

    def _crashes_like(self, example: CaseRun, hidden: list[CaseRun]) -> list[CaseRun]:
        """Return the hidden runs that stop in the same way at the same line."""
        trace = self._tracer.trace(example.case)
        if trace is None or trace.location is None:
            return []
        alike = [run for run in hidden if ending_of(run) == ending_of(example)]
        found = []
        for run in alike[:MOST_TRACES]:
            other = self._tracer.trace(run.case)
            if other and other.location == trace.location:
                found.append(run)
        return found

    def _run_further_cases(self) -> list[CaseRun]:
        return self._run_briefly(further_cases(self._session, self._part, FURTHER_CASES))

    def _run_briefly(self, cases: Sequence[Case]) -> list[CaseRun]:
        runs = run_briefly(self._session, self._program, self._part, cases)
        return list(map(self._substance.without_slips, runs))

    def _finding(self, example: CaseRun, explained: list[CaseRun]) -> Finding:
        finding = example_finding(example, explained)
        if example.result.verdict is Verdict.CRASH:
            return self._with_trace(finding, example)
        return self._with_lead_up(finding, example)

    def _with_hidden(self, finding: Finding, accounts_for: Callable[[CaseRun], bool]) -> Finding:
        """Add the hidden cases that the mistake fails, so that forgiving it gives them back."""
        hidden = [run.result.check for run in _failures(self._hidden) if accounts_for(run)]
        return replace(finding, checks=(*finding.checks, *hidden))

    def _with_trace(self, finding: Finding, example: CaseRun) -> Finding:
        trace = self._tracer.trace(example.case)
        if trace is None:
            return finding
        rows = list(finding.context)
        if trace.error:
            rows.append(("error", trace.error))
        if trace.location is None:
            return replace(finding, context=tuple(rows))
        rows += [("at", str(trace.location)), ("", trace.code)]
        return replace(finding, context=tuple(rows), locations=(trace.location,))

    def _with_lead_up(self, finding: Finding, example: CaseRun) -> Finding:
        """Add the rows with which the assignment shows what leads up to the wrong line."""
        locator, case = self._part.spec.locator, example.case
        if locator is None or finding.difference is None or case.has_files or case.has_pattern:
            return finding
        try:
            rows = hooks.load(locator)(case.input, case.expected, finding.difference.expected_line)
            return replace(finding, context=tuple(rows))
        except ValueError:
            return finding  # input that the assignment does not allow is shown as it is


def _failures(runs: list[CaseRun]) -> list[CaseRun]:
    return [run for run in runs if run.result.verdict.is_fault]


def _is_one_of_several(description: str, runs: list[CaseRun]) -> bool:
    """Whether words on an example would be untrue of some of the runs that it stands for."""
    if len(runs) > 1 and description.startswith("It prints '"):
        return True
    is_on_output = description.startswith(
        ("The program prints", "The output ends", "The output goes")
    )
    return is_on_output and any(describe(run) != description for run in runs)


def _without(findings: list[Finding], runs: list[CaseRun]) -> list[CaseRun]:
    """Return the runs that none of the findings accounts for."""
    explained = {check for finding in findings for check in finding.checks}
    return [run for run in runs if run.result.check not in explained]


def _in_order_of(all_runs: list[CaseRun], some: list[CaseRun]) -> list[CaseRun]:
    cases = {run.case for run in some}
    return [run for run in all_runs if run.case in cases]


def _key(found: Misreading, catalogue: Hook) -> str:
    """Return the cause's name. Where it has variants, each has a key of its own."""
    if found.vague or _sentences_by_cause(catalogue).get(found.cause) == {found.sentence}:
        return found.cause
    return key_from(found.sentence)


@cache
def _sentences_by_cause(catalogue: Hook) -> dict[str, set[str]]:
    sentences: dict[str, set[str]] = {}
    for each in hooks.load(catalogue)():
        sentences.setdefault(each.cause, set()).add(each.sentence)
    return sentences


def _importance(cause: Cause) -> tuple[bool, int]:
    return cause.misreading.cosmetic, -len(cause.explains)
