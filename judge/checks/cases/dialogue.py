"""Holds a run to a scripted dialogue."""

import re
from itertools import pairwise
from typing import NamedTuple

from judge.checks.cases.patterns import as_shown, in_one_line
from judge.checks.cases.spec import CaseRun
from judge.model import Case, Difference, Run, Verdict
from judge.model.case import NothingMore, Pattern, Prompt
from judge.patterns import end_of_first_match
from judge.text import from_bytes, shorten

NOTHING_MORE = "(nothing more)"
LEAST_ANSWERS = 4  # fewer may all be fixed lines
TURNS_READ = 100


class DialogueCheck(NamedTuple):
    fault: str  # the first step that the program misses; empty if it misses none
    difference: Difference | None
    transcript: str
    says_too_much: bool = False


def check_dialogue(case: Case, run: Run, room: int) -> DialogueCheck:
    """Look for each turn's prompts in what was printed. Keep `room` characters of transcript."""
    typed = case.input.split("\n")
    bounds = pairwise([0, *run.turns, len(run.stdout)])
    turns = [from_bytes(run.stdout[start:end]) for start, end in bounds]
    transcript = ""
    for number, prompts in enumerate(case.prompts):
        last_typed = typed[number - 1]
        if number == len(turns):
            fault = f"The program stopped reading before the input {last_typed!r}"
            difference = _difference(transcript, f"> {last_typed}", said="")
            return DialogueCheck(fault, difference, transcript[:room])

        when = "at the start"
        if number > 0:
            when = f"after the input {last_typed!r}"
            transcript += f"> {last_typed}\n"
        said = turns[number]
        transcript += said[:room]
        if said and not said.endswith("\n"):
            transcript += "\n"
        wanted, rest = _first_missing(prompts, said)
        if wanted is not None:
            says_too_much = isinstance(wanted, NothingMore)
            difference = _difference(transcript, as_read(wanted), rest if says_too_much else said)
            fault = f"The program {_fault(wanted, rest)} {when}"
            return DialogueCheck(fault, difference, transcript[:room], says_too_much)
    return DialogueCheck("", None, transcript[:room])


def doubt_about_passes(runs: list[CaseRun]) -> str:
    """Say why the passes prove nothing, if the program prints most answers whatever is typed.

    Other text may stand around what a step expects, so such a program passes every dialogue.
    """
    # What was typed, the answers that were then due, and what was printed.
    turns: list[tuple[str, tuple[Prompt, ...], str]] = []
    for run in runs:
        if run.case.prompts and run.result.verdict is Verdict.PASS:
            # The last text before a line is typed is its prompt, and no answer.
            answers = [*(each[:-1] for each in run.case.prompts[1:-1]), run.case.prompts[-1]]
            turns += zip(run.case.input.split("\n"), answers, run.turns[1:], strict=False)
    turns = [turn for turn in turns if turn[1]][:TURNS_READ]
    texts = sorted({each for _, due, _ in turns for each in due if isinstance(each, str)})
    if len(texts) < LEAST_ANSWERS or len({typed for typed, _, _ in turns}) < LEAST_ANSWERS:
        return ""
    for _, due, said in turns:
        undue = [text for text in texts if text not in due and _whole_words(text).search(said)]
        if 2 * len(undue) < len(texts):
            return ""
    return (
        "Whatever is typed, the program also prints most of the answers that are due at other "
        "times, so its passes prove nothing. A person should look at it."
    )


def as_read(prompt: Prompt) -> str:
    """Return a prompt as a person reads it in a transcript."""
    if isinstance(prompt, NothingMore):
        return NOTHING_MORE
    if isinstance(prompt, Pattern):
        return as_shown(prompt.text)
    return prompt


def _fault(wanted: Prompt, rest: str) -> str:
    if isinstance(wanted, NothingMore):
        return f"printed {shorten(rest.strip(), 60)!r} where nothing more may come"
    if isinstance(wanted, Pattern):
        return f"printed nothing that matches {shorten(as_read(wanted), 60)}"
    return f"did not print {shorten(wanted.strip(), 60)!r}"


def _difference(transcript: str, wanted: str, said: str) -> Difference:
    line = transcript.count("\n")
    return Difference(line, line, f"{wanted.strip()}\n", in_one_line(said), slip=None)


def _first_missing(prompts: tuple[Prompt, ...], said: str) -> tuple[Prompt | None, str]:
    """Return the first prompt that is not met, and what was printed after those before it."""
    position = 0
    for prompt in prompts:
        end = _end_of(prompt, said, position)
        if end is None:
            return prompt, said[position:]
        position = end
    return None, ""


def _end_of(prompt: Prompt, said: str, position: int) -> int | None:
    """Return where the prompt ends, at its first place from `position` on."""
    if isinstance(prompt, NothingMore):
        return None if said[position:].strip() else len(said)
    if isinstance(prompt, Pattern):
        end = end_of_first_match(prompt.text, said[position:])
        return None if end is None else position + end
    found = _whole_words(prompt).search(said, position)
    return found.end() if found else None


def _whole_words(prompt: str) -> re.Pattern[str]:
    """Match whole words and numbers only, so that 12 is not found in 120, -12 or 12.5."""
    words = prompt.strip()
    pattern = r"\s+".join(map(re.escape, words.split()))
    if words[:1].isdigit():
        pattern = r"(?<![\w.-])" + pattern
    elif words[:1].isalnum():
        pattern = r"(?<!\w)" + pattern
    if words[-1:].isalnum():
        pattern += r"(?!\w|[.,]\d)"
    return re.compile(pattern)
