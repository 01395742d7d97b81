"""Reads from a file's name which part it is meant for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from judge.model import RequiredProgram
from judge.submission.spare import words

# Up to this length, a part's name is a label such as A or Q1, and not a description.
_LABEL_LENGTH = 2


class Certainty(IntEnum):
    """How clearly a name points to a part."""

    MENTION = 1  # hw1_b.py: a lone letter may mean anything
    LABEL = 2  # b.py
    PART = 3  # partB.py
    DESCRIPTION = 4  # is_even.py or hw1_IsEven.py, for the part is_even


@dataclass(frozen=True)
class Naming:
    """The part that a name points to."""

    role: RequiredProgram
    certainty: Certainty


def read_name(name: str, roles: Sequence[RequiredProgram]) -> Naming | None:
    """Return the part that a file's stem or a folder's name points to, if there is just one."""
    namings = []
    for role in roles:
        certainty = _certainty(name, role.name)
        if certainty:
            namings.append(Naming(role, certainty))
    # merge_sort.py is for the part merge_sort, and not for the part sort.
    longest = [naming for naming in namings if not _is_inside_another(naming, namings)]
    clear = [naming for naming in longest if naming.certainty >= Certainty.LABEL]
    for found in (longest, clear):
        if len(found) == 1:
            return found[0]
    return None


def _certainty(name: str, role: str) -> Certainty | None:
    role_text = _squeezed(role)
    label = re.sub(r"^part(?=.{1,2}$)", "", role_text)  # a part may itself be called 'Part A'
    if not label:
        return None
    if len(label) > _LABEL_LENGTH:
        if _squeezed(name) == label or _has_words(name, label):
            return Certainty.DESCRIPTION
        return None
    if _has_words(name, f"part{label}"):
        return Certainty.PART
    if _squeezed(name) == label:
        return Certainty.LABEL
    if len(words(label)) == 1:
        name = re.sub(r"(?<![A-Za-z])[A-Za-z]\d+", "", name)  # a1 and a2 are assignments 1 and 2
    if _has_words(name, label):
        return Certainty.MENTION
    return None


def _squeezed(name: str) -> str:
    """Return only the letters and digits, so that is_even, IsEven and 'is even' are alike."""
    return re.sub(r"[\W_]", "", name).casefold()


def _has_words(name: str, squeezed: str) -> bool:
    """Say whether some words of the name, one after the other, spell this."""
    name_words = words(name)
    for start in range(len(name_words)):
        for end in range(start + 1, len(name_words) + 1):
            if "".join(name_words[start:end]) == squeezed:
                return True
    return False


def _is_inside_another(naming: Naming, namings: list[Naming]) -> bool:
    own = _squeezed(naming.role.name)
    for other in namings:
        longer = _squeezed(other.role.name)
        if own != longer and own in longer:
            return True
    return False
