"""The base types of all that is read from YAML, and the kinds of value that several of them use."""

from typing import Annotated

from msgspec import Meta, Struct

Name = Annotated[str, Meta(min_length=1)]
Points = Annotated[float, Meta(ge=0, le=1_000_000)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class Record(Struct, forbid_unknown_fields=True):
    """Keys with values. A key that is not listed is refused."""


class FrozenRecord(Struct, frozen=True, forbid_unknown_fields=True):
    """A record that is used as it stands, long after it was read."""
