"""The style that an assignment requires, as it is read from YAML."""

from typing import Annotated

from msgspec import Meta

from judge.model.records import Count, FrozenRecord


class Style(FrozenRecord, frozen=True):
    """The cpplint categories that count, each with the rule in words."""

    rules: Annotated[dict[str, str], Meta(min_length=1)]
    allowed: Count = 0  # kinds of fault that cost nothing
    line_length: Count = 120
