"""Holds a run to a scripted dialogue."""

import re
from itertools import pairwise
from typing import NamedTuple

from judge.model import Case, Difference, Run
from judge.text import from_bytes, shorten

LINE_KEPT = 300


class DialogueCheck(NamedTuple):
    fault: str  # the first step that the program misses; empty if it misses none
    difference: Difference | None
    transcript: str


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
        wanted = _first_missing(prompts, said)
        if wanted:
            fault = f"The program did not print {shorten(wanted.strip(), 60)!r} {when}"
            return DialogueCheck(fault, _difference(transcript, wanted, said), transcript[:room])
    return DialogueCheck("", None, transcript[:room])


def _difference(transcript: str, wanted: str, said: str) -> Difference:
    line = transcript.count("\n")
    actual = None
    if said.strip():
        actual = shorten(" / ".join(said.strip().splitlines()), LINE_KEPT) + "\n"
    return Difference(line, line, f"{wanted.strip()}\n", actual, slip=None)


def _first_missing(prompts: tuple[str, ...], said: str) -> str:
    position = 0
    for prompt in prompts:
        found = _pattern(prompt).search(said, position)
        if not found:
            return prompt
        position = found.end()
    return ""


def _pattern(prompt: str) -> re.Pattern[str]:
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
