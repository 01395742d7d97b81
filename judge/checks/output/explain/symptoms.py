"""Describes one failure, where nothing more is known of its cause."""

from collections import Counter
from itertools import takewhile

from judge.checks.output.explain.examples import as_printed
from judge.checks.output.form.atoms import NUMBER, WORD, Token, atoms, words_in
from judge.checks.output.form.frame import SAMPLE_LENGTH
from judge.checks.output.spec import CaseRun
from judge.model import Verdict
from judge.text import quoted_apart, shared_start


def vocabulary_of(runs: list[CaseRun]) -> set[str]:
    """Return the words that several lines of the answers have. Others are data, such as a name."""
    counts: Counter[str] = Counter()
    for run in runs:
        for line in run.case.expected[:SAMPLE_LENGTH].splitlines():
            counts.update(set(words_in(line)))
    return {word for word, count in counts.items() if count > 1}


def ignores_its_input(runs: list[CaseRun]) -> bool:
    """Whether it always prints the same, as a program does that was hardly begun."""
    if any(run.case.expected_files or run.case.has_pattern for run in runs):
        return False
    outputs = {run.output for run in runs}
    answers = {run.case.expected for run in runs}
    all_ended = all(run.result.verdict.ended_well for run in runs)
    return all_ended and len(outputs) == 1 and all(outputs) and len(answers) > 2


def symptom(run: CaseRun, vocabulary: set[str]) -> str:
    """Return words that are the same for failures of one sort."""
    result, difference = run.result, run.result.difference
    if run.wrong_file and result.verdict is Verdict.WRONG_ANSWER:
        if difference is None:
            return run.wrong_file.fault
        return f"file {run.wrong_file.expected.name} {difference.slip or 'differs'}"
    if difference is None or result.verdict is not Verdict.WRONG_ANSWER:
        return result.message.partition(".")[0]
    if run.case.pattern is not None:
        return "does not match"
    if difference.slip:
        return difference.slip
    if difference.expected is None:
        return "goes on"
    if difference.actual is None:
        return "ends early"
    # Lines that differ only in their data are of one sort.
    printed = vocabulary.intersection(words_in(difference.actual))
    wanted = vocabulary.intersection(words_in(difference.expected))
    return f"{sorted(printed)} for {sorted(wanted)}"


def describe(example: CaseRun) -> str:
    """Return a sentence on how the example goes wrong."""
    difference = example.result.difference
    is_wrong_answer = example.result.verdict is Verdict.WRONG_ANSWER
    says_it_all = example.case.prompts or example.case.has_pattern or example.wrong_file
    if difference is None or not is_wrong_answer or says_it_all:
        return example.result.message
    if difference.slip:
        return f"The output differs only in {difference.slip}, which here is part of the answer"
    if not example.output:
        return "The program prints no answer" if example.printed else "The program prints nothing"
    if difference.actual is None:
        return "The output ends too early"
    if difference.expected is None:
        return "The output goes on after its end"

    printed = example.printed or example.output
    right, wrong = _first_wrong_values(difference.expected, difference.actual)
    if right and wrong and wrong in printed:
        return _sentence(right, wrong)
    line = as_printed(difference, printed).actual or ""
    return _sentence(difference.expected.strip(), line.strip())


def _first_wrong_values(wanted_line: str, printed_line: str) -> tuple[str, str]:
    """Return the number or phrase that each line has where they first differ, if it has one."""
    wanted, printed = list(atoms(wanted_line)), list(atoms(printed_line))
    start = shared_start([atom.text for atom in wanted], [atom.text for atom in printed])
    return _value_at(wanted_line, wanted[start:]), _value_at(printed_line, printed[start:])


def _value_at(line: str, rest: list[Token]) -> str:
    """Return the number, or the words in a row, that these atoms of the line start with."""
    if rest and rest[0].kind == NUMBER:
        return rest[0].text
    words = list(takewhile(lambda atom: atom.kind == WORD, rest))
    if not words:
        return ""
    return line[words[0].start : words[-1].end]


def _sentence(wanted: str, printed: str) -> str:
    if wanted == printed:
        return "A line differs in its white space"
    return "It prints {} where {} is expected".format(*quoted_apart(printed, wanted))
