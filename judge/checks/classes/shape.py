"""Asks the compiler which members a class has, at what access and of what type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from judge.checks.classes.locate import Copy, Found
from judge.model.requirements import TYPES, RequiredMember
from judge.programs.toolchain import Step

PROBE = Path(__file__).with_name("probe.h")
_ANSWERS = re.compile(rb"@@answers([01]*)@@")


@dataclass(frozen=True)
class Spelling:
    """One name under which a class may have a required member."""

    owner: Found
    member: RequiredMember
    name: str

    @property
    def key(self) -> str:
        return member_key(self.owner.required.name, self.member)

    @property
    def is_constructor(self) -> bool:
        return self.member.name == self.owner.required.name


def member_key(owner: str, member: RequiredMember) -> str:
    """As a driver names it."""
    return f"{owner}_{member.name}"


def spellings(copy: Copy) -> list[Spelling]:
    return [
        Spelling(found, member, name)
        for found in copy.classes.values()
        if found.qualified
        for member in found.required.members
        for name in ([found.name] if member.name == found.required.name else copy.spellings(member))
    ]


class Survey:
    """Questions about each spelling, as C++ that leaves its answers in the object file."""

    def __init__(self, copy: Copy, asked: Sequence[Spelling]) -> None:
        self._copy = copy
        self._asked = asked

    def compile(self, more: str = "", flags: Sequence[str] = ()) -> Step:
        copy = self._copy
        lines = [
            f"typedef {f.qualified} {name};" for name, f in copy.classes.items() if f.qualified
        ]
        answers = []
        for number, spelling in enumerate(self._asked):
            lines.append(f"struct Named{number} {{ int {spelling.name}; }};")
            for topic, questions in enumerate(self._questions(spelling, number)):
                ids = [f"question_{number}_{topic}_{index}" for index in range(len(questions))]
                lines += [
                    f"JUDGED_QUESTION({id}, {q})" for id, q in zip(ids, questions, strict=True)
                ]
                values = [f"decltype({id}<{spelling.owner.required.name}>(0))::value" for id in ids]
                answers.append(f"({' || '.join(values) or 'false'}) ? '1' : '0'")
        text = [*map(repr, "@@answers"), *answers, "'@'", "'@'"]
        lines.append(f"extern const char answers[] = {{{', '.join(text)}}};")
        strings = "#include <string>" if "std::string" in "".join(lines) else ""
        after = "\n".join(
            [
                copy.prologue(),
                "#undef main",
                strings,
                PROBE.read_text(),
                "namespace judged {",
                *lines,
                "}",
                more,
            ]
        )
        return copy.rebuilder.compile_around(
            copy.host, "#define main judged_main", after, ["-w", "-O0", *flags]
        )

    def answers(self, compiled: Step) -> dict[Spelling, tuple[bool, bool, bool]] | None:
        """For each: whether it exists, can be used as asked, and has a type that fits."""
        found = None if compiled.failure else _ANSWERS.search(compiled.output.read_bytes())
        if found is None:
            return None
        bits = iter(bit == ord("1") for bit in found[1])
        return {each: (not next(bits), next(bits), next(bits)) for each in self._asked}

    def _questions(self, spelling: Spelling, number: int) -> Iterator[list[str]]:
        member, name = spelling.member, spelling.name
        lists = [
            ", ".join(f"some<{cpp}>()" for cpp in types)
            for types in product(*(self._types(taken.split("|")) for taken in member.takes))
        ]
        if spelling.is_constructor:
            uses, wanted = [f"::new T({arguments})" for arguments in lists], ["void"]
        elif member.type:
            uses, wanted = [f"some<T>().{name}"], self._types(member.type)
        else:
            uses = [f"some<T>().{name}({arguments})" for arguments in lists]
            wanted = self._types(member.returns or ["void"])
        absent = f"(void)&Both<T, Named{number}>::{name}, std::true_type()"
        yield [] if spelling.is_constructor else [absent]
        yield [f"(void)({use}), std::true_type()" for use in uses]
        yield [f"Fits<Plain<decltype({use})>, {cpp}>()" for use in uses for cpp in wanted]

    def _types(self, names: Sequence[str]) -> list[str]:
        """In C++. A type that the program lacks gives nothing."""
        found = []
        for name in map(str.strip, names):
            if name.endswith("[]"):
                found += [f"Array<{cpp}>" for cpp in self._types([name[:-2]])]
            elif name == "string":
                found += ["std::string", "char*"]
            elif name in TYPES:
                found.append(TYPES[name])
            elif name in self._copy.classes and self._copy.classes[name].qualified:
                found.append(name)
        return found
