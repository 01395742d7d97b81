"""Recognises work that has the visible answers written into it, and fails on other inputs."""

from collections import Counter
from typing import TYPE_CHECKING

from judge.checks.output.cases import run_briefly, spread
from judge.checks.output.facts.outputs import answers_of, reference_text
from judge.checks.output.facts.tokens import words_and_numbers
from judge.checks.output.spec import CaseRun, OutputPart
from judge.checks.session import Session
from judge.model import Case, Program, Result, Verdict
from judge.submission.provided import is_code
from judge.text import listing, plural

if TYPE_CHECKING:
    from judge.checks.output.facts.marker import FactMarker

GROUP = "fitted"
LEAST_CASES = 2
MOST_CASES = 12  # that are looked for
MOST_CASE_SIZE = 5000  # characters, beyond which nobody writes a case out
FURTHER_CASES = 8
COMMON = {"0", "1", "2", "-1", "10", "100"}  # in any program


def doubt_about_fitting(
    session: Session,
    program: Program,
    part: OutputPart,
    runs: list[CaseRun],
    marker: "FactMarker | None",
) -> Result | None:
    """Return a result that asks for a person, if there is evidence of both."""
    right = [run for run in runs if run.is_right and not run.case.hidden]
    hidden = [run for run in runs if run.case.hidden and run.output is not None]
    if len(right) < LEAST_CASES or (hidden and not _mostly_fail(hidden)):
        return None
    cases = spread([run.case for run in right if _is_small(run.case)], MOST_CASES)
    written = _written_in(session, part, cases)
    if len(written) < LEAST_CASES or 2 * len(written) <= len(cases):
        return None
    others, what = hidden, "hidden case"
    if not hidden:
        from judge.checks.output.further import further_cases

        others = run_briefly(session, program, part, further_cases(session, part, FURTHER_CASES))
        others, what = list(map(marker.marked, others)) if marker else others, "new input"
    if not _mostly_fail(others):
        return None
    failed = sum(not run.is_right for run in others)
    message = (
        f"The source holds values from {len(written)} of {len(cases)} visible cases that it "
        f"gets right ({listing(written, 3)}), and it fails {failed} of "
        f"{plural(len(others), what)}. A person should look at how it finds its answers."
    )
    return Result(part.name, GROUP, GROUP, Verdict.REVIEW, message, points=0)


def _is_small(case: Case) -> bool:
    return len(case.input) + len(case.expected) < MOST_CASE_SIZE


def _mostly_fail(runs: list[CaseRun]) -> bool:
    return 2 * sum(not run.is_right for run in runs) > len(runs)


def _written_in(session: Session, part: OutputPart, cases: list[Case]) -> list[str]:
    """Name each case whose own input or answer is all in the source, with one value of it."""
    small = {*cases, *spread(list(filter(_is_small, part.spec.cases)), MOST_CASES)}
    sources = session.builder.sources
    code = "\n".join(
        sources.text(file) for file in session.submission.written_files if is_code(file)
    )
    in_source = set(words_and_numbers(code.replace("\\n", "\n")))
    inputs, answers = {}, {}
    for case in small:
        samples = answers_of(case)
        inputs[case] = set(samples[0].given)
        answers[case] = {
            w for each in samples for w in words_and_numbers(each.text) if not w.isalpha()
        }
    counts = Counter(word for case in small for word in inputs[case] | answers[case])
    usual = {word for word in counts if 2 * counts[word] > len(small)} | COMMON
    usual |= set(words_and_numbers(reference_text(session.assignment.reference)))
    found = []
    for case in cases:
        for values in (answers[case] - usual, inputs[case] - usual):
            if values and values <= in_source:
                found.append(f"{max(sorted(values), key=len)} from '{case.name}'")
                break
    return found
