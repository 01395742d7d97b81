"""The classes that an assignment requires, as they are read from YAML."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from judge.model.records import FrozenRecord, Name

Identifier = Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]

# The groups of results, besides one for each class. Work in another language gets only the last.
GROUPS = PRESENT, USED, WHOLE_PART = "present", "used", "all"

# The types that a member may be asked to have, besides classes, and what each is checked as.
TYPES = {name: name for name in ("bool", "char", "char*", "double", "int", "string", "void")}
TYPES |= dict.fromkeys(("long", "long long", "short", "size_t", "unsigned"), "int")
TYPES |= {"const char*": "char*", "float": "double"}


class RequiredMember(FrozenRecord, frozen=True):
    """A data member has 'type'. A method has 'takes'. A constructor has its class's name."""

    name: Identifier
    access: Literal["public", "private", "any"] = "public"
    also_named: tuple[Identifier, ...] = ()
    type: tuple[Name, ...] = ()  # any one of these; "T[]" is any array or container of T
    takes: tuple[Name, ...] = ()  # one for each argument, with alternatives as in "int|string"
    returns: tuple[Name, ...] = ()  # any one of these; by default anything
    part: str = ""  # needed only when this part is judged


class RequiredClass(FrozenRecord, frozen=True):
    """A class that the program must define and use."""

    name: Identifier
    members: tuple[RequiredMember, ...] = ()
    also_named: tuple[Identifier, ...] = ()
    part: str = ""


@dataclass(frozen=True)
class Contract:
    """One test of a member's behaviour."""

    member: str
    sentence: str
    needs: tuple[str, ...]
    body: str


@dataclass(frozen=True)
class Driver:
    """The contracts, and all the code around them."""

    helpers: str = ""
    contracts: tuple[Contract, ...] = ()


@dataclass(frozen=True)
class ClassesSpec:
    classes: tuple[RequiredClass, ...]
    driver: Driver


def member_key(owner: str, member: RequiredMember) -> str:
    """Return the name by which a driver knows a member, such as Stack_pop."""
    return f"{owner}_{member.name}"
