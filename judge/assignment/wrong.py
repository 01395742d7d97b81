"""Reads an assignment's wrong solutions."""

from dataclasses import replace
from pathlib import Path

from judge.assignment.schema import WrongEntry
from judge.checks.place import Place
from judge.model import WrongSolution
from judge.storage.yamlfile import YamlFile


def read_wrong_solutions(
    items: list[str | WrongEntry], reference: Path | None, source: Place
) -> tuple[WrongSolution, ...]:
    """Each item is a wrong solution, or the name of a file that lists some."""
    solutions = []
    for index, item in enumerate(items):
        place = source.at("wrong", index)
        if isinstance(item, WrongEntry):
            solutions.append(_read_one(item, reference, place))
            continue
        listed = YamlFile(place.path(item), list[WrongEntry])
        for number, entry in enumerate(listed.value):
            in_list = replace(source, file=listed, keys=(number,))
            solutions.append(_read_one(entry, reference, in_list))
    return tuple(solutions)


def _read_one(entry: WrongEntry, reference: Path | None, source: Place) -> WrongSolution:
    if entry.path:
        path = source.at("path").path(entry.path)
    elif reference and entry.edits and entry.name:
        path = reference
    else:
        raise source.error(
            "a wrong solution needs a 'path', or a 'name' and 'edits' of the reference"
        )
    source.require_part(entry.part)
    edits = tuple((edit.file, edit.old, edit.new) for edit in entry.edits)
    return WrongSolution(entry.name or path.stem, entry.sentence, path, edits, entry.part)
