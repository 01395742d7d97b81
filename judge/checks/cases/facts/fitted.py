"""Recognises work that has the visible answers written into it, and fails on other inputs."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from judge.checks.cases.dialogue import doubt_about_passes
from judge.checks.cases.facts.outputs import answers_of, reference_text
from judge.checks.cases.facts.tokens import is_number, words_and_numbers
from judge.checks.cases.running import run_briefly, spread
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.model import Case
from judge.submission.provided import is_code
from judge.text import listing, plural, shorten

if TYPE_CHECKING:
    from judge.checks.cases.facts.marker import FactMarker

GROUP = "fitted"
LEAST_CASES = 2
MOST_CASES = 12  # that are looked for
MOST_CASE_SIZE = 5000  # characters, beyond which nobody writes a case out
FURTHER_CASES = 8
COMMON = {"0", "1", "2", "-1", "10", "100"}  # in any program
_STATEMENT = re.compile(r"(?m)^(?=.*[^\W\d_]).*\d.*")  # a line with words and a number


class Values(NamedTuple):
    own: dict[Case, list[set[str]]]  # that set a case apart: in its answer, its input and its lines
    known: set[str]  # that are in any case, or in the reference


def doubt_about_fitting(
    session: Session, part: CasesPart, runs: list[CaseRun], marker: "FactMarker | None"
) -> str:
    """Say why a person should look at how the program finds its answers, if one should."""
    if doubt := doubt_about_passes(runs):
        return doubt
    right = [run for run in runs if run.is_right and not run.case.hidden]
    hidden = [run for run in runs if run.case.hidden and run.output is not None]
    if len(right) < LEAST_CASES or (hidden and not _mostly_fail(hidden)):
        return ""
    cases = spread([run.case for run in right if _is_small(run.case)], MOST_CASES)
    values = _values_of(session, part, cases)
    sources, files = (
        session.builder.sources,
        list(filter(is_code, session.submission.written_files)),
    )
    in_text = _values_in(map(sources.text, files), values)  # most sources then need no parsing
    if sum(bool(_held(each, in_text)) for each in values.own.values()) < LEAST_CASES:
        return ""
    written = _written_in(
        values, _values_in((sources.code(each, literals=True) for each in files), values)
    )
    if not written:
        return ""
    others, what = hidden, "hidden case"
    if not hidden:
        from judge.checks.cases.inputs.further import further_cases

        program = session.program(session.choices[part.role].candidates[0])
        others = run_briefly(session, program, part, further_cases(session, part, FURTHER_CASES))
        others, what = list(map(marker.marked, others)) if marker else others, "new input"
    if not _mostly_fail(others):
        return ""
    failed = sum(not run.is_right for run in others)
    return (
        f"The source holds values from {len(written)} of {len(cases)} visible cases that it "
        f"gets right ({listing(written, 3)}), and it fails {failed} of "
        f"{plural(len(others), what)}. A person should look at how it finds its answers."
    )


def _is_small(case: Case) -> bool:
    return len(case.input) + len(case.expected) < MOST_CASE_SIZE


def _mostly_fail(runs: list[CaseRun]) -> bool:
    return 2 * sum(not run.is_right for run in runs) > len(runs)


def _values_of(session: Session, part: CasesPart, cases: list[Case]) -> Values:
    small = {*cases, *spread(list(filter(_is_small, part.spec.cases)), MOST_CASES)}
    inputs, answers, lines = {}, {}, {}
    for case in small:
        samples = answers_of(case)
        inputs[case] = set(samples[0].given)
        answers[case] = {w for w in _words_in(each.text for each in samples) if not w.isalpha()}
        lines[case] = {line.strip() for each in samples for line in _STATEMENT.findall(each.text)}
    counts = Counter(word for case in small for word in inputs[case] | answers[case] | lines[case])
    usual = {word for word in counts if 2 * counts[word] > len(small)} | COMMON
    usual |= _words_in([reference_text(session.assignment.reference)])
    own = {case: [each[case] - usual for each in (answers, inputs, lines)] for case in cases}
    return Values({case: own[case] for case in own if any(own[case])}, usual | set(counts))


def _written_in(values: Values, in_source: set[str]) -> list[str]:
    """Name each case that is in the source, with one value of it, if most of them are."""
    held = {case: found for case, own in values.own.items() if (found := _held(own, in_source))}
    # A table that the task calls for has many values that are in no case.
    others = list(filter(is_number, in_source - values.known))
    is_own_table = len(others) >= len(set().union(*held.values()))
    different = set(map(frozenset, held.values()))  # one answer for all cases is only a stub
    if len(different) < LEAST_CASES or 2 * len(held) <= len(values.own) or is_own_table:
        return []
    longest = {case: shorten(max(sorted(found), key=len), 40) for case, found in held.items()}
    return [f"{value!r} in the case {case.name}" for case, value in longest.items()]


def _held(own: list[set[str]], in_source: set[str]) -> set[str]:
    """Return what the source has of a case's answer or input, if that is at least half of it."""
    for values in own:
        found = values & in_source
        if found and (found == values or len(found) >= max(2, len(values) / 2)):
            return found
    return set()


def _values_in(texts: Iterable[str], values: Values) -> set[str]:
    """Return the words and numbers of a source, and the cases' whole lines that it has."""
    code = "\n".join(texts)
    lines = {line for *_, lines in values.own.values() for line in lines}
    return _words_in([code]) | {line for line in lines if line in code}


def _words_in(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in words_and_numbers(text.replace("\\n", "\n"))}
