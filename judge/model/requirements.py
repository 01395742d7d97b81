"""What an assignment may ask for besides output. These are read from YAML as they stand."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Name = Annotated[str, Meta(min_length=1)]
Identifier = Annotated[str, Meta(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]
Points = Annotated[float, Meta(ge=0, le=1_000_000)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]

# The types that a member may be asked to have, besides classes, and what each is checked as.
TYPES = {name: name for name in ("bool", "char", "char*", "double", "int", "string", "void")}
TYPES |= dict.fromkeys(("long", "long long", "short", "size_t", "unsigned"), "int")
TYPES |= {"const char*": "char*", "float": "double"}


class Requirement(Struct, frozen=True, forbid_unknown_fields=True):
    """A mapping in the YAML, in which an unknown key is refused."""


class RequiredMember(Requirement, frozen=True):
    """A data member has 'type'. A method has 'takes'. A constructor has its class's name."""

    name: Identifier
    access: Literal["public", "private", "any"] = "public"
    also_named: tuple[Identifier, ...] = ()
    type: tuple[Name, ...] = ()  # any one of these; "T[]" is any array or container of T
    takes: tuple[Name, ...] = ()  # one for each argument, with alternatives as in "int|string"
    returns: tuple[Name, ...] = ()  # any one of these; by default anything
    part: str = ""  # needed only when this part is judged


class RequiredClass(Requirement, frozen=True):
    """A C++ class that the program must define and use."""

    name: Identifier
    members: tuple[RequiredMember, ...] = ()
    also_named: tuple[Identifier, ...] = ()
    part: str = ""


class RequiredFile(Requirement, frozen=True):
    """A file that must be handed in. Any one that matches will do."""

    name: Name
    patterns: Annotated[tuple[Name, ...], Meta(min_length=1)]
    prefer: tuple[Name, ...] = ()  # if any match these too, the others do not count
    words: Count = 0  # at least
    header: dict[str, tuple[Name, ...]] = {}  # each item of its opening comment, with its labels
    note: str = ""  # added to the result's message


class Style(Requirement, frozen=True):
    """The cpplint categories that count, each with the rule in words."""

    rules: Annotated[dict[str, str], Meta(min_length=1)]
    allowed: Count = 0  # kinds of fault that cost nothing
    line_length: Count = 120


class Level(Requirement, frozen=True):
    """Reached with at most this many failures among the criterion's checks, or one group."""

    failures: Count
    group: str = ""


class Criterion(Requirement, frozen=True):
    """A row of a rubric. It earns weight x level / top level."""

    name: Name
    weight: Points
    parts: Annotated[tuple[Name, ...], Meta(min_length=1)]
    levels: Annotated[tuple[Level, ...], Meta(min_length=1)]  # from the top down to level 1
    counts: Literal["checks", "parts"] = "checks"
