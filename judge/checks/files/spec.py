"""The files that an assignment requires, as they are read from YAML."""

from typing import Annotated

from msgspec import Meta, field

from judge.model.records import Count, FrozenRecord, Name


class RequiredFile(FrozenRecord, frozen=True):
    """A file that must be handed in. Any one that matches will do."""

    name: Name
    patterns: Annotated[tuple[Name, ...], Meta(min_length=1)]
    prefer: tuple[Name, ...] = ()  # if any match these too, the others do not count
    words: Count = 0  # at least
    header: dict[str, tuple[Name, ...]] = field(default_factory=dict)
    note: str = ""
