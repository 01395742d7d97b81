"""Puts msgspec's complaints about a value into a teacher's words."""

import re
from typing import Any

import msgspec

from judge.text import suggestion

Keys = tuple[str | int, ...]  # the way from the top of a file down to one value

_TYPE_WORDS = {
    "str": "text",
    "float": "a number",
    "int": "a whole number",
    "bool": "true or false",
    "array": "a list",
    "object": "keys with values",
}


def reword(complaint: str, form: type[Any]) -> tuple[str, Keys]:
    """Return what is wrong with a value that should be of this form, and where in it."""
    message, _, where = complaint.partition(" - at `$")
    steps = re.findall(r"\.(\w+)|\[(\d+)\]", where)
    keys: Keys = tuple(name or int(index) for name, index in steps)

    unknown = re.search(r"unknown field `(.*)`", message, re.DOTALL)
    if unknown:
        known = [field.name for field in _type_at(form, keys).fields]
        return f"unknown key '{unknown[1]}'. {suggestion(unknown[1], known)}", (*keys, unknown[1])
    invalid = re.search(r"Invalid enum value '(.*)'", message)
    if invalid:
        hint = suggestion(invalid[1], _type_at(form, keys).values)
        return f"'{invalid[1]}' is not a choice for '{keys[-1]}'. {hint}", keys
    if "matching regex" in message:
        return "this value holds a character that is not allowed here", keys
    missing = re.search(r"missing required field `(.*)`", message)
    if missing:
        return f"the key '{missing[1]}' is missing", keys

    message = re.sub(r"`([\w |]+)`", _types_in_words, message)
    subject = "the file"
    for key in keys:
        if isinstance(key, str):
            subject = f"'{key}'"
    return f"in {subject}: {message[0].lower()}{message[1:]}", keys


def _types_in_words(found: re.Match[str]) -> str:
    names = found[1].split(" | ")
    return " or ".join(_TYPE_WORDS.get(name, name) for name in names if name != "null")


def _type_at(form: Any, keys: Keys) -> Any:
    """Return msgspec's description of the type that is wanted at these keys."""
    info = _with_keys_or_choices(msgspec.inspect.type_info(form))
    for key in keys:
        if isinstance(key, int):
            inner = info.item_type
        else:
            inner = next(field.type for field in info.fields if field.name == key)
        info = _with_keys_or_choices(inner)
    return info


def _with_keys_or_choices(info: Any) -> Any:
    """Of several allowed types, pick the one that a complaint about a name can be about."""
    for option in getattr(info, "types", []):
        if hasattr(option, "fields") or hasattr(option, "values"):
            return option
    return info
