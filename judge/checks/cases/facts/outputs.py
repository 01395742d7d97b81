"""Takes a case and a run as texts: what is printed comes first, and then each expected file."""

from functools import lru_cache
from pathlib import Path

from judge.checks.cases.facts.tokens import Sample, words_and_numbers
from judge.checks.cases.spec import CaseRun
from judge.checks.cases.staff_programs import code_of
from judge.checks.cases.written import is_text
from judge.model import Case
from judge.text import from_bytes

FLOOD_FACTOR = 4  # times the lines of a case
MOST_GIVEN = 200_000  # characters of input, in which an answer's values are looked for


def answers_of(case: Case) -> list[Sample]:
    """List the texts that a case expects. A file that is not text is left empty."""
    given = [*case.arguments, case.input]
    given += [file.content.decode() for file in case.input_files if is_text(file.content)]
    words = _given_words("\n".join(given)[:MOST_GIVEN])
    printed = case.expected
    if case.prompts:
        steps = [step for turn in case.prompts for step in turn if isinstance(step, str)]
        printed = "".join(f"{step.strip()}\n" for step in steps)
    files = [file.content if is_text(file.content) else b"" for file in case.expected_files]
    return [Sample(words, text) for text in (printed, *map(from_bytes, files))]


def outputs_of(run: CaseRun) -> list[str]:
    """List what a run gave for each of those texts."""
    before = {file.name: file.content for file in run.case.input_files}
    texts = [run.whole_output or ""]
    if run.result.verdict.is_overrun:  # the rest of a flood has nothing new
        most = FLOOD_FACTOR * (run.case.expected.count("\n") + run.case.input.count("\n") + 20)
        texts = ["\n".join(texts[0].split("\n", most)[:most])]
    for file in run.case.expected_files:
        content = run.written.get(file.name, b"")
        is_untouched = content == before.get(file.name) and content not in file.contents
        texts.append("" if is_untouched or not is_text(file.content) else from_bytes(content))
    return texts


@lru_cache(maxsize=1)
def reference_text(reference: Path | None) -> str:
    return code_of(reference).replace("\\n", "\n") if reference else ""


_given_words = lru_cache(maxsize=512)(words_and_numbers)
