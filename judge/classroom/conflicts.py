"""Tells when two people have changed the same entry."""

from collections.abc import Mapping

from judge.classroom.sheet import amount
from judge.errors import Refusal

Fields = Mapping[str, str]  # an entry's values as a person types them; empty text means none


class Conflict(Refusal):
    """An entry is no longer what its editor saw. Nothing was written."""


def is_same(one: str, other: str) -> bool:
    """Compare two values, whichever way their numbers and line ends are written."""
    if amount(one) is not None:
        return amount(one) == amount(other)
    return one.strip().splitlines() == other.strip().splitlines()


def require_unchanged(entry: str, now: Fields, new: Fields, seen: Fields | None) -> None:
    """Raise Conflict if a field that is to be set is neither as it was seen nor as it is wanted."""
    if seen is None:
        return
    for name, wanted in new.items():
        present, before = now.get(name, ""), seen.get(name, "")
        if not is_same(present, before) and not is_same(present, wanted):
            raise Conflict(
                f"The {name} of {entry} was changed meanwhile, from {_quoted(before)} to "
                f"{_quoted(present)}. Your change was not saved."
            )


def _quoted(text: str) -> str:
    return f"'{text}'" if text else "nothing"
