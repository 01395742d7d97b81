"""Finds the failed runs of a program that are right in substance, and wrong only in form."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from judge.checks.output.compare import first_difference
from judge.checks.output.form import slips as names
from judge.checks.output.form.slips import Slip
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.output.verdict import judge_difference, room_for
from judge.checks.output.written import is_text
from judge.model import Assignment, Case, Comparison, Verdict
from judge.model.case import NothingMore

if TYPE_CHECKING:
    from judge.checks.output.form.reader import FormReader

MOST_FILE_TEXT = 100_000  # bytes of a case's file that are taken as input

# Slips that are no fault under each comparison, and in a dialogue.
_AT_LINE_ENDS = {names.TRAILING_SPACE, names.CRLF, names.LAST_LINE_END}
_WHITE_SPACE = {*_AT_LINE_ENDS, names.SPACING, names.LINE_BREAKS, names.EMPTY_LINES}
_FORGIVEN = {
    Comparison.EXACT: set(),
    Comparison.LINES: _AT_LINE_ENDS,
    Comparison.TOKENS: _WHITE_SPACE,
}
_MORE_TEXT = {names.EXTRA_TEXT, names.EXTRA_TEXT_AT_END, names.ECHO}
_FORGIVEN_IN_DIALOGUE = _WHITE_SPACE | _MORE_TEXT


class SubstanceJudge:
    """Holds one program to one rewrite, which it learns from the program's runs on a part."""

    def __init__(self, assignment: Assignment, part: OutputPart, runs: list[CaseRun]) -> None:
        self._assignment = assignment
        self._cases = part.spec.cases
        self._runs = runs
        # Where some case wants another exit status, the status is part of the answer.
        self._is_status_form = not any(case.exit_status for case in self._cases)
        self._readers: dict[bool, FormReader] = {}

    @cached_property
    def runs(self) -> list[CaseRun]:
        """The runs, with the slips of each that is right in substance."""
        return list(map(self.with_slips, self._runs))

    def without_slips(self, run: CaseRun) -> CaseRun:
        """Return any run of the program as it would be without its slips of form."""
        if not run.may_be_form or (not self._all_slips and not self._adds_text(run)):
            return run
        if not run.slips:
            run = self.with_slips(run)
        if run.slips:
            result = replace(run.result, verdict=Verdict.PASS, message="", difference=None)
            return CaseRun(run.case, result, run.case.expected, printed=run.output)
        if run.case.prompts or run.case.has_pattern or not run.result.verdict.is_fault:
            return run
        if not self._is_readable(run):
            return replace(run, result=replace(run.result, difference=None))
        output = run.whole_output or ""
        if self._all_slips != {names.EXIT_STATUS}:
            output = self._reader(run.case).restored(run.case, output)
        rule = self._assignment.comparison, self._assignment.tolerance
        difference = first_difference(run.case.expected, output, *rule)
        if difference is None:
            return run  # its mistake lies in the gaps, which restoring has evened out
        verdict, message = judge_difference(difference)
        result = replace(run.result, verdict=verdict, message=message, difference=difference)
        return CaseRun(run.case, result, output[: room_for(run.case)], printed=run.output)

    @cached_property
    def _all_slips(self) -> set[str]:
        keys: set[str] = set()
        for run in self.runs:
            keys.update(run.result.slips)
        return keys

    def _adds_text(self, run: CaseRun) -> bool:
        """Whether it prints words of its own, which a program with no right answer may do too."""
        if run.case.has_pattern:
            return False
        return bool(run.result.difference) and self._reader(run.case).finds_noise

    def _is_readable(self, run: CaseRun) -> bool:
        return run.whole_output is not None and (
            run.result.verdict.ended_well or self._is_status_form
        )

    def with_slips(self, run: CaseRun) -> CaseRun:
        """Return any run of the program, with its slips if it is right in substance."""
        if not (run.result.verdict.is_fault and run.may_be_form and self._is_readable(run)):
            return run
        slips: dict[str, Slip] | None = {}
        if run.result.difference:
            slips = self._slips_in_output(run)
        if slips is None:
            return run
        if run.result.verdict is Verdict.CRASH:
            slips[names.EXIT_STATUS] = Slip(names.EXIT_STATUS)
        return replace(run, result=replace(run.result, slips=tuple(slips)), slips=slips)

    def _slips_in_output(self, run: CaseRun) -> dict[str, Slip] | None:
        found = self._reader(run.case).slips(_as_plain(run.case), run.whole_output or "")
        if found is None:
            return None
        forgiven = _FORGIVEN[self._assignment.comparison]
        if run.case.prompts:
            if _forbids_more(run.case) and not found.keys().isdisjoint(_MORE_TEXT):
                return None
            forgiven = _FORGIVEN_IN_DIALOGUE
        elif run.case.open_ended:
            found = {key: slip for key, slip in found.items() if not slip.only_adds_last_line_end}
        faults = {key: slip for key, slip in found.items() if key not in forgiven}
        return faults or found or {names.SPACING: Slip(names.SPACING)}

    def _reader(self, like: Case) -> "FormReader":
        """Return the reader for dialogues, or the one for other cases."""
        from judge.checks.output.form.learn import Sample  # a program that passes needs neither
        from judge.checks.output.form.reader import FormReader

        is_dialogue = bool(like.prompts)

        def is_alike(case: Case) -> bool:
            return bool(case.prompts) == is_dialogue and not case.has_pattern

        if is_dialogue not in self._readers:
            cases = [_as_plain(case) for case in self._cases if is_alike(case)]
            samples = []
            for run in self._runs:
                if is_alike(run.case) and self._is_readable(run):
                    samples.append(Sample(_as_plain(run.case), run.whole_output or ""))
            tolerance = self._assignment.tolerance
            self._readers[is_dialogue] = FormReader(cases or [like], samples, tolerance)
        return self._readers[is_dialogue]


def _forbids_more(case: Case) -> bool:
    return any(NothingMore() in turn for turn in case.prompts)


def _as_plain(case: Case) -> Case:
    """Return a case whose input is all that the program is given, and whose answer is text."""
    for file in case.input_files:
        if len(file.content) <= MOST_FILE_TEXT and is_text(file.content):
            case = replace(case, input=file.content.decode() + "\n" + case.input)
    if case.arguments:
        case = replace(case, input=" ".join(case.arguments) + "\n" + case.input)
    if not case.prompts:
        return case
    lines = []
    for turn in case.prompts:
        lines += [text.strip() + "\n" for text in turn if isinstance(text, str)]
    return replace(case, expected="".join(lines))
