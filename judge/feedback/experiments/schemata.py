"""A program in which edits can be switched on, and how to talk to it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.model import Program, Run
from judge.source.code import Code
from judge.source.edit import Change, Edit, Insert

SETTING = "JUDGE_TRIAL"  # the environment variable for a single trial
PLACES_IN_FILE = 65536  # a place is the file's number times this, plus the line
Choice = tuple[int, ...]  # the numbers of the edits that are on


@dataclass(frozen=True)
class Trial:
    choice: Choice
    most_steps: int  # statements, so that an endless loop is stopped soon, and alike everywhere
    is_traced: bool = False

    def __str__(self) -> str:
        return " ".join(map(str, [self.most_steps, int(self.is_traced), *self.choice]))


@dataclass(frozen=True)
class Trace:
    """What a traced run reached."""

    places: frozenset[int]
    steps: int  # to within a half

    @classmethod
    def of(cls, run: Run) -> "Trace":
        places = re.findall(rb"@reached (\d{1,9})\n", run.stderr)
        steps = re.findall(rb"@steps (\d{1,12})\n", run.stderr)
        return cls(frozenset(map(int, places)), max(map(int, steps), default=0))


@dataclass(frozen=True)
class Variants:
    files: Sequence[Code]
    edits: dict[int, Edit]  # those that could be built
    program: Program
    # Where starting is dear, it also takes many trials on its input. See batches.py.
    takes_batches: bool = False

    def program_for(self, trial: Trial) -> Program:
        return replace(self.program, environment=self.program.environment | {SETTING: str(trial)})


def places_of(files: Sequence[Code], edit: Edit) -> set[int]:
    """Return the places of which a run must reach one, for the edit to make any difference."""
    first = files.index(edit.code) * PLACES_IN_FILE
    return {first + line for change in edit.switched for line in _lines_of(edit.code, change)}


def _lines_of(code: Code, change: Change) -> range:
    if isinstance(change, Insert):
        statement = change.body.owner
        if change.body.statements:
            statement = change.body.statements[max(0, change.index - 1)]
    else:
        statement = code.statement_at(code.root.descendant_for_byte_range(change.start, change.end))
    if statement is None:  # a first value outside any function, on which any line may depend
        return range(code.line_at(len(code.data)) + 1)
    start = code.line_at(statement.node.start_byte)
    if not code.is_python or statement.bodies:
        return range(start, start + 1)
    return range(start, code.line_at(statement.node.end_byte) + 1)
