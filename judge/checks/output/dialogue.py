"""Holds a run to a scripted dialogue."""

import re
from itertools import pairwise

from judge.model import Case, Difference, Run
from judge.text import shorten

LINE_KEPT = 300


def dialogue_fault(case: Case, run: Run, room: int) -> tuple[str, Difference | None, str]:
    """The first step that the program misses, if any, and the start of the transcript."""
    typed = case.input.splitlines()
    turns = [
        run.stdout[start:end].decode(errors="surrogateescape")
        for start, end in pairwise([0, *run.turns, len(run.stdout)])
    ]
    transcript = ""
    for number, prompts in enumerate(case.prompts):
        when = f"after the input {typed[number - 1]!r}" if number else "at the start"
        if number == len(turns):
            fault, wanted, said = "The program stopped reading", f"> {typed[number - 1]}", ""
            fault += f" before the input {typed[number - 1]!r}"
        else:
            transcript += f"> {typed[number - 1]}\n" if number else ""
            said = turns[number]
            transcript += said[:room] + ("" if said[-1:] in ("", "\n") else "\n")
            if not (wanted := _first_missing(prompts, said)):
                continue
            fault = f"The program did not print {shorten(wanted.strip(), 60)!r} {when}"
        line = transcript.count("\n")
        shown = shorten(" / ".join(said.strip().splitlines()), LINE_KEPT)
        difference = Difference(
            line, line, f"{wanted.strip()}\n", f"{shown}\n" if shown else None, None
        )
        return fault, difference, transcript[:room]
    return "", None, transcript[:room]


def _first_missing(prompts: tuple[str, ...], said: str) -> str:
    position = 0
    for prompt in prompts:
        if not (found := _pattern(prompt).search(said, position)):
            return prompt
        position = found.end()
    return ""


def _pattern(prompt: str) -> re.Pattern[str]:
    """Whole words and numbers only, so that 12 is not found in 120, -12 or 12.5."""
    words = prompt.strip()
    before = r"(?<![\w.-])" if words[:1].isdigit() else r"(?<!\w)" if words[:1].isalnum() else ""
    after = r"(?!\w|[.,]\d)" if words[-1:].isalnum() else ""
    return re.compile(before + r"\s+".join(map(re.escape, words.split())) + after)
