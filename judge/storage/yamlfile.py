"""Reads YAML into typed values. Text stays as typed, and every refusal has a file and line."""

import re
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import yaml

from judge.errors import AssignmentError
from judge.text import decode, suggestion

T = TypeVar("T")
Keys = tuple[str | int, ...]

_TYPE_WORDS = {
    "str": "text",
    "float": "a number",
    "int": "a whole number",
    "bool": "true or false",
    "array": "a list",
    "object": "keys with values",
}


class Record(msgspec.Struct, forbid_unknown_fields=True):
    """The base of every type that is read from YAML."""


class YamlFile(Generic[T]):
    def __init__(self, path: Path, form: type[T]) -> None:
        self.path = path
        self._lines: dict[Keys, int] = {(): 1}
        root = self._parse()
        try:
            # Not strict, because the parser leaves numbers and booleans as text.
            self.value = msgspec.convert(self._plain(root, ()), form, strict=False)
        except RecursionError:
            raise self.error("an alias refers to itself") from None
        except msgspec.ValidationError as error:
            raise self._reword(str(error), form) from None

    def place(self, *keys: str | int) -> str:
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
        if "\ufffd" in node.value:
            raise self.error("this value is not valid text; save the file as UTF-8", *keys)
        return node.value

    def _reword(self, complaint: str, form: type[T]) -> AssignmentError:
        message, _, where = complaint.partition(" - at `$")
        keys = [name or int(index) for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", where)]
        if unknown := re.search(r"unknown field `(.*)`", message, re.DOTALL):
            hint = suggestion(unknown[1], [field.name for field in _type_at(form, keys).fields])
            return self.error(f"unknown key '{unknown[1]}'. {hint}", *keys, unknown[1])
        if invalid := re.search(r"Invalid enum value '(.*)'", message):
            hint = suggestion(invalid[1], _type_at(form, keys).values)
            return self.error(f"'{invalid[1]}' is not a choice for '{keys[-1]}'. {hint}", *keys)
        if "matching regex" in message:
            return self.error("this value holds a character that is not allowed here", *keys)
        if missing := re.search(r"missing required field `(.*)`", message):
            return self.error(f"the key '{missing[1]}' is missing", *keys)
        message = re.sub(r"`([\w |]+)`", lambda found: _in_words(found[1]), message)
        subject = next((f"'{key}'" for key in reversed(keys) if isinstance(key, str)), "the file")
        return self.error(f"in {subject}: {message[0].lower()}{message[1:]}", *keys)


def _in_words(types: str) -> str:
    return " or ".join(_TYPE_WORDS.get(name, name) for name in types.split(" | ") if name != "null")


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise AssignmentError(f"Can't read {path}: {error.strerror}") from None


def _type_at(form: Any, keys: list[str | int]) -> Any:
    """Of several allowed types, the one that has keys or choices."""
    info: Any = msgspec.inspect.type_info(form)
    for key in [*keys, None]:
        options = getattr(info, "types", [info])
        info = next((t for t in options if hasattr(t, "fields") or hasattr(t, "values")), info)
        if isinstance(key, int):
            info = info.item_type
        elif key is not None:
            info = next(field.type for field in info.fields if field.name == key)
    return info
