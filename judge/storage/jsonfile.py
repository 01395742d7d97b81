"""Stores typed values as JSON."""

import json
from typing import TypeVar

import msgspec

Value = TypeVar("Value")


def to_json(value: object) -> bytes:
    """Python's own writer, as msgspec's refuses text that holds a program's stray bytes."""
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()


def from_json(data: bytes, form: type[Value]) -> Value:
    """Read what `to_json` wrote. Raises ValueError if it is not of this form."""
    try:
        return msgspec.convert(json.loads(data), form)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None
