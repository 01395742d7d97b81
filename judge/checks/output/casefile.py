"""Reads cases from YAML. docs/assignments.md describes each key."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field

from judge.checks.output.datafile import lacks_line_end, read_data
from judge.checks.source import Source
from judge.errors import AssignmentError
from judge.model import Case, Hook
from judge.model.records import Name, Points, Record
from judge.storage import hooks
from judge.storage.yamlfile import YamlFile


class Step(Record):
    """Text that the program must print, a line to type, or first one and then the other."""

    expect: Name | None = None
    send: Annotated[str, Meta(max_length=1000, pattern=r"^[^\x00-\x08\x0a-\x1f]*$")] | None = None


class CaseEntry(Record):
    """One run of a program."""

    name: Name
    input: str | None = None
    input_file: str | None = None
    expected: str | None = None
    expected_file: str | None = None
    dialogue: list[Step] = field(default_factory=list)
    arguments: list[Annotated[str, Meta(pattern=r"^[^\x00]*$")]] = field(default_factory=list)
    exit_status: Annotated[int, Meta(ge=0, le=255)] = 0
    points: Points = 1
    hidden: bool = False


class CaseFile(Record):
    """Cases for one part."""

    part: Name
    cases: list[CaseEntry]
    group: str = ""


def read_cases(file: YamlFile[CaseFile], solver: Hook | None) -> list[Case]:
    """Return the cases of a case file. The solver supplies the answers that they lack."""
    source = Source(file).at("cases")
    if not file.value.cases:
        raise source.error("the list of cases is empty")
    group = file.value.group or file.path.stem
    cases = []
    for index, entry in enumerate(file.value.cases):
        cases.append(read_case(entry, group, solver, source.at(index)))
    return cases


def read_case(entry: CaseEntry, group: str, solver: Hook | None, source: Source) -> Case:
    """Return one case. Without a solver, a case that has no answer is left `unanswered`."""
    case = Case(
        group=group,
        name=entry.name,
        input="",
        expected="",
        hidden=entry.hidden,
        arguments=tuple(entry.arguments),
        exit_status=entry.exit_status,
        points=entry.points,
        origin=source.place,
    )
    files = [source.file.path]
    try:
        given = _text("input", entry.input, entry.input_file, source.folder, files)
        expected = _text("expected", entry.expected, entry.expected_file, source.folder, files)
        case = replace(case, files=tuple(files))
        if entry.dialogue:
            if given is not None or expected is not None:
                raise ValueError("has a 'dialogue', so it takes no 'input' or 'expected'")
            return _with_dialogue(case, entry.dialogue)
        if given is None and expected is None and not entry.arguments:
            raise ValueError("has no 'input'")
        case = replace(case, input=given or "")
        if expected is None:
            return _with_answer(case, solver)
    except ValueError as error:
        raise source.error(f"case {case.label} {error}") from None
    open_ended = entry.expected_file is not None and lacks_line_end(expected)
    return replace(case, expected=expected, open_ended=open_ended)


def require_distinct(cases: Sequence[Case]) -> tuple[Case, ...]:
    """Return the cases, or refuse two of one name in one group."""
    seen: dict[tuple[str, str], Case] = {}
    for case in cases:
        first = seen.setdefault((case.group, case.name), case)
        if first is not case:
            raise AssignmentError(f"{case.origin}: the name {case.label} is taken ({first.origin})")
    return tuple(cases)


def _text(
    key: str, inline: str | None, name: str | None, folder: Path, files: list[Path]
) -> str | None:
    """Return the text that is given inline or in a file. The file is added to `files`."""
    if name is None:
        return inline
    if inline is not None:
        raise ValueError(f"has both '{key}' and '{key}_file'")
    path = folder / name
    if not path.is_file():
        raise ValueError(f"names the {key} file {path}, which does not exist")
    files.append(path)
    return read_data(path)


def _with_answer(case: Case, solver: Hook | None) -> Case:
    if solver is None:
        return replace(case, unanswered=True)
    try:
        return replace(case, expected=hooks.load(solver)(case.input))
    except ValueError as error:
        if case.hidden:  # the complaint may quote the input
            raise ValueError("has input that the reference refuses") from None
        raise ValueError(f"has input that the reference refuses: input {error}") from None


def _with_dialogue(case: Case, steps: list[Step]) -> Case:
    """Fill in the lines to type, the dialogue as a person reads it, and each turn's prompts."""
    typed = ""
    shown = ""
    turns: list[list[str]] = [[]]
    for step in steps:
        if step.expect is not None:
            turns[-1].append(step.expect)
            shown += step.expect.removesuffix("\n") + "\n"
        if step.send is not None:
            turns.append([])
            typed += step.send + "\n"
            shown += f"> {step.send}\n"
    if not any(step.expect and step.expect.strip() for step in steps):
        raise ValueError("has a dialogue with no 'expect', which any program would pass")
    return replace(case, input=typed, expected=shown, prompts=tuple(map(tuple, turns)))
