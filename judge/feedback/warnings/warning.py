"""Something in a program that is often a mistake, and how to try whether it is one here."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.model import Location
from judge.source.sources import Sources
from judge.source.syntax import Replace


@dataclass(frozen=True)
class Place:
    location: Location
    code: str  # on that line
    edits: tuple[Replace, ...] = ()  # that would put it right


@dataclass(frozen=True)
class CodeWarning:
    cause: str
    sentence: str
    places: tuple[Place, ...]
    advice: str = ""


def place_at(sources: Sources, file: PurePosixPath, line: int, *edits: Replace) -> Place:
    code = "".join(sources.text(file).split("\n")[line - 1 : line])
    return Place(Location(str(file), line), code.strip(), edits)


def line_of(node: Node) -> int:
    return node.start_point[0] + 1
