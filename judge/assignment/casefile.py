"""Reads and writes cases in YAML."""

from collections.abc import Sequence
from typing import Any

import yaml

from judge.assignment.schema import CaseEntry, CaseFile, Step
from judge.errors import AssignmentError
from judge.model import Case, Hook
from judge.storage import hooks
from judge.storage.yamlfile import Keys, YamlFile, read_text


def read_cases(file: YamlFile[CaseFile], solver: Hook | None) -> list[Case]:
    if not file.value.cases:
        raise file.error("the list of cases is empty", "cases")
    group = file.value.group or file.path.stem
    entries = enumerate(file.value.cases)
    return [read_case(entry, group, solver, file, ("cases", index)) for index, entry in entries]


def read_case(
    entry: CaseEntry, group: str, solver: Hook | None, file: YamlFile[Any], keys: Keys
) -> Case:
    files = [file.path]

    def refuse(message: str) -> AssignmentError:
        return file.error(f"case '{entry.name}' {message}", *keys)

    def text(key: str, inline: str | None, name: str | None) -> str | None:
        if name is None:
            return inline
        if inline is not None:
            raise refuse(f"has both '{key}' and '{key}_file'")
        if not (path := file.path.parent / name).is_file():
            raise refuse(f"names the {key} file {path}, which does not exist")
        files.append(path)
        return read_text(path)

    given = text("input", entry.input, entry.input_file)
    expected = text("expected", entry.expected, entry.expected_file)
    prompts: tuple[tuple[str, ...], ...] = ()
    if entry.dialogue:
        if given is not None or expected is not None:
            raise refuse("has a 'dialogue', so it takes no 'input' or 'expected'")
        given, expected, prompts = _script(entry.dialogue)
        if not any(prompts):
            raise refuse("has a dialogue with no 'expect', which any program would pass")
    if given is None and expected is None and not entry.arguments:
        raise refuse("has no 'input'")
    if expected is None and solver:
        try:
            expected = hooks.load(solver)(given or "")
        except ValueError as error:
            raise refuse(f"has input that the reference refuses: input {error}") from None
    return Case(
        group,
        entry.name,
        given or "",
        expected or "",
        entry.points,
        entry.hidden,
        tuple(entry.arguments),
        entry.exit_status,
        prompts,
        open_ended=entry.expected_file is not None and lacks_line_end(expected),
        unanswered=expected is None,
        origin=file.place(*keys),
        files=tuple(files),
    )


def lacks_line_end(text: str | None) -> bool:
    return text is not None and text[-1:] not in ("", "\n")


def distinct(cases: Sequence[Case]) -> tuple[Case, ...]:
    seen: dict[tuple[str, str], Case] = {}
    for case in cases:
        first = seen.setdefault((case.group, case.name), case)
        if first is not case:
            raise AssignmentError(
                f"{case.origin}: the name '{case.name}' is taken ({first.origin})"
            )
    return tuple(cases)


def _script(steps: list[Step]) -> tuple[str, str, tuple[tuple[str, ...], ...]]:
    """The lines to type, the dialogue as a person reads it, and what must show in each turn."""
    typed, shown = "", ""
    turns: list[list[str]] = [[]]
    for step in steps:
        if step.expect is not None:
            turns[-1].append(step.expect)
            shown += step.expect.removesuffix("\n") + "\n"
        if step.send is not None:
            turns.append([])
            typed += step.send + "\n"
            shown += f"> {step.send}\n"
    return typed, shown, tuple(map(tuple, turns))


def format_cases(part: str, cases: Sequence[Case], hidden: bool) -> str:
    flag: dict[str, object] = {"hidden": True} if hidden else {}
    entries = [{"name": c.name, "input": c.input, "expected": c.expected} | flag for c in cases]
    document = {"part": part, "cases": entries}
    return yaml.dump(document, Dumper=_BlockDumper, sort_keys=False, allow_unicode=True, width=100)


class _BlockDumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _represent_text(dumper: _BlockDumper, text: str) -> yaml.Node:
    # PyYAML itself falls back to quotes where a block would hide a trailing space.
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_BlockDumper.add_representer(str, _represent_text)
