"""Reads YAML into typed values. Text stays as typed, and every refusal has a file and line."""

import base64
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import yaml

from judge.errors import AssignmentError
from judge.storage.complaints import Keys, reword
from judge.text import decode, from_bytes

Value = TypeVar("Value")


class YamlFile(Generic[Value]):
    """A file's value, and the line of everything in it."""

    def __init__(self, path: Path, form: type[Value]) -> None:
        self.path = path
        self._lines: dict[Keys, int] = {(): 1}
        root = self._parse()
        try:
            # Not strict, because the parser leaves numbers and booleans as text.
            self.value = msgspec.convert(self._plain(root, ()), form, strict=False)
        except RecursionError:
            raise self.error("an alias refers to itself") from None
        except msgspec.ValidationError as error:
            message, keys = reword(str(error), form)
            raise self.error(message, *keys) from None

    def place(self, *keys: str | int) -> str:
        """Return the file and line of the value at these keys, or of the nearest one above it."""
        while keys not in self._lines:
            keys = keys[:-1]
        return f"{self.path}, line {self._lines[keys]}"

    def error(self, message: str, *keys: str | int) -> AssignmentError:
        return AssignmentError(f"{self.place(*keys)}: {message}")

    def _parse(self) -> yaml.Node:
        text = read_text(self.path)
        try:
            # Some editors save no last line end, which would take one off the last value.
            root: yaml.Node | None = yaml.compose(text.removesuffix("\n") + "\n", yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            problem = ", ".join(filter(None, [error.context, error.problem]))
            if "\t" in "".join(text.split("\n")[line : line + 1]):
                problem += " (indent with spaces, not tabs)"
            elif "mapping values" in problem:
                problem += " (put text that holds ': ' in quotes)"
            raise AssignmentError(f"{self.path}, line {line + 1}: bad YAML: {problem}") from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n")
            raise AssignmentError(f"{self.path}, line {line + 1}: {error.reason}") from None
        if root is None:
            raise AssignmentError(f"{self.path} is empty")
        return root

    def _plain(self, node: yaml.Node, keys: Keys) -> Any:
        self._lines.setdefault(keys, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*keys, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            mapping = {}
            for key_node, value in node.value:
                key = str(key_node.value)
                first = self._lines.get((*keys, key))
                self._lines[*keys, key] = key_node.start_mark.line + 1
                if first is not None:
                    raise self.error(f"the key '{key}' is repeated from line {first}", *keys, key)
                mapping[key] = self._plain(value, (*keys, key))
            return mapping
        if node.tag == "tag:yaml.org,2002:binary":
            try:
                return from_bytes(base64.b64decode("".join(node.value.split()), validate=True))
            except ValueError:
                raise self.error("this value is not valid base64", *keys) from None
        if "\ufffd" in node.value:
            raise self.error("this value is not valid text; save the file as UTF-8", *keys)
        return node.value


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:  # quicker than read_bytes, for many small files
            return file.read()
    except OSError as error:
        raise AssignmentError(f"Can't read {path}: {error.strerror}") from None
