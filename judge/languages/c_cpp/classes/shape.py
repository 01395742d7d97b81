"""Asks the compiler which members a class has, at what access and of what type."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

from judge.checks.classes.spec import TYPES, RequiredMember, member_key
from judge.languages.c_cpp.classes.locate import ClassSet, FoundClass
from judge.model import Judgement, Verdict
from judge.programs.toolchain import CompileResult

PROBE = Path(__file__).with_name("probe.h")
_ANSWERS = re.compile(rb"@@answers([01]*)@@")


@dataclass(frozen=True)
class Spelling:
    """One name under which a class may have a required member."""

    owner: FoundClass
    member: RequiredMember
    name: str

    @property
    def key(self) -> str:
        return member_key(self.owner.required.name, self.member)

    @property
    def title(self) -> str:
        """Return the member's full name as the program spells it."""
        return f"{self.owner.name}::{self.name}"

    @property
    def is_constructor(self) -> bool:
        return self.member.name == self.owner.required.name


class MemberFacts(NamedTuple):
    """What the compiler says about one spelling."""

    exists: bool
    is_usable: bool  # it can be read, or called with the required arguments
    fits: bool  # and its type or result is the required one


def possible_spellings(class_set: ClassSet) -> list[Spelling]:
    """List each name under which each member may exist, the better names first."""
    spellings = []
    for found in class_set.classes.values():
        for member in found.required.members if found.qualified else ():
            names = [found.name]
            if member.name != found.required.name:
                names = class_set.spellings([member.name, *member.also_named])
            spellings += [Spelling(found, member, name) for name in names]
    return spellings


def judge_shape(spelling: Spelling, fits: bool, is_public: bool) -> Judgement:
    """Judge a member that exists: its type, then its name, then its access."""
    member = spelling.member
    if not fits:
        return Verdict.WRONG_ANSWER, _describe_misfit(spelling)
    if not spelling.is_constructor and spelling.name not in (member.name, *member.also_named):
        return Verdict.WRONG_ANSWER, f"{spelling.title} should be named {member.name}."
    if is_public and member.access == "private":
        return Verdict.WRONG_ANSWER, f"{spelling.title} is public; it should be private."
    if not is_public and member.access == "public":
        return Verdict.WRONG_ANSWER, f"{spelling.title} is not public; it should be public."
    return Verdict.PASS, ""


def _describe_misfit(spelling: Spelling) -> str:
    member = spelling.member
    if member.type:
        return f"{spelling.title} is not of the type {' or '.join(member.type)}."
    arguments = ", ".join(member.takes).replace("|", " or ")
    if spelling.is_constructor:
        return f"{spelling.owner.name} has no constructor {member.name}({arguments})."
    form = f"{' or '.join(member.returns)} {member.name}({arguments})".strip()
    return f"{spelling.title} does not have the form {form}."


class Questions:
    """Questions about each spelling, as C++ that leaves its answers in the object file."""

    def __init__(self, class_set: ClassSet, asked: Sequence[Spelling]) -> None:
        self._class_set = class_set
        self._asked = asked

    def compile(self, more_code: str = "", flags: Sequence[str] = ()) -> CompileResult:
        """Compile the host with the questions after it, and then any more code."""
        class_set, questions = self._class_set, self._code()
        lines = [class_set.prologue(), "#undef main"]
        if "std::string" in questions:
            lines.append("#include <string>")
        lines += [PROBE.read_text(), "namespace judged {", questions, "}", more_code]
        return class_set.rebuilder.compile_around(
            class_set.host, "#define main judged_main", "\n".join(lines), ["-w", "-O0", *flags]
        )

    def answers(self, compiled: CompileResult) -> dict[Spelling, MemberFacts]:
        """Read the answers from what `compile` made. There are none if it failed."""
        found = None if compiled.failure else _ANSWERS.search(compiled.output.read_bytes())
        if found is None:
            return {}
        bits = (digit == "1" for digit in found[1].decode())
        return {each: MemberFacts(not next(bits), next(bits), next(bits)) for each in self._asked}

    def _code(self) -> str:
        """Write the questions, and an array with a '0' or '1' for each of a spelling's three."""
        lines = []
        characters = [f"'{character}'" for character in "@@answers"]
        for number, spelling in enumerate(self._asked):
            lines.append(f"struct Named{number} {{ int {spelling.name}; }};")
            for alternatives in self._questions(spelling, number):
                values = ["false"]
                for expression in alternatives:
                    name = f"question_{len(lines)}"
                    lines.append(f"JUDGED_QUESTION({name}, {expression})")
                    values.append(f"decltype({name}<{spelling.owner.required.name}>(0))::value")
                characters.append(f"({' || '.join(values)}) ? '1' : '0'")
        lines.append(f"extern const char answers[] = {{{', '.join(characters)}, '@', '@'}};")
        return "\n".join(lines)

    def _questions(self, spelling: Spelling, number: int) -> list[list[str]]:
        """Ask if it is absent, if it is usable, and if it fits. Any one expression means yes."""
        member = spelling.member
        is_absent, wanted_types = [], ["void"]
        if not spelling.is_constructor:
            is_absent.append(f"(void)&Both<T, Named{number}>::{spelling.name}, std::true_type()")
            wanted_types = self._cpp_types(member.type or member.returns or ["void"])
        is_usable, fits = [], []
        for use in self._uses(spelling):
            is_usable.append(f"(void)({use}), std::true_type()")
            fits += [f"Fits<Plain<decltype({use})>, {wanted}>()" for wanted in wanted_types]
        return [is_absent, is_usable, fits]

    def _uses(self, spelling: Spelling) -> list[str]:
        """Write each way to use the member of a class T, one for each choice of argument types."""
        target = f"some<T>().{spelling.name}"
        if spelling.is_constructor:
            target = "::new T"
        elif spelling.member.type:
            return [target]
        choices = [self._cpp_types(taken.split("|")) for taken in spelling.member.takes]
        uses = []
        for types in product(*choices):
            arguments = ", ".join(f"some<{cpp_type}>()" for cpp_type in types)
            uses.append(f"{target}({arguments})")
        return uses

    def _cpp_types(self, names: Sequence[str]) -> list[str]:
        """Turn an assignment's type names into C++. A class that the program lacks gives none."""
        classes = self._class_set.classes
        types = []
        for name in map(str.strip, names):
            if name.endswith("[]"):
                types += [f"Array<{element}>" for element in self._cpp_types([name[:-2]])]
            elif name == "string":
                types += ["std::string", "char*"]
            elif name in TYPES:
                types.append(TYPES[name])
            elif name in classes and classes[name].qualified:
                types.append(name)
        return types
