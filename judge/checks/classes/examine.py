"""What one copy of the classes shows about each member and each contract."""

import re
from dataclasses import dataclass, field

from judge.checks.classes.contracts import Contract, Driver, run_contract
from judge.checks.classes.locate import Copy
from judge.checks.classes.shape import Spelling, Survey, spellings
from judge.checks.session import Session
from judge.errors import AssignmentError
from judge.model import Program, Verdict
from judge.programs.toolchain import Step, first_errors

Opinion = tuple[Verdict, str]
UNREACHABLE = "The judge's code does not build with these classes, so a person must read them."
OPEN = ["-fno-access-control"]
MOST_BUILDS = 4


@dataclass
class Examination:
    """It has no opinion on what the copy lacks."""

    session: Session
    copy: Copy
    driver: Driver
    sample: str
    members: dict[str, Opinion] = field(default_factory=dict)  # by key
    contracts: dict[Contract, Opinion] = field(default_factory=dict)

    def run(self) -> "Examination":
        asked = spellings(self.copy)
        survey = Survey(self.copy, asked)
        outside = survey.answers(survey.compile()) if asked else {}
        if outside is None:
            self.members = {each.key: (Verdict.REVIEW, UNREACHABLE) for each in asked}
            return self
        present = {each.key: each for each in reversed(asked) if outside[each][0]}
        public = {key for key, each in present.items() if outside[each][1]}
        if present:
            self._look_inside(present, public)
        return self

    def _look_inside(self, present: dict[str, Spelling], public: set[str]) -> None:
        """Hopes at first that all is well. What is not is left out of the next build."""
        survey = Survey(self.copy, list(present.values()))
        usable, sound = set(present), set(present)
        dropped: set[Contract] = set()
        for attempt in range(MOST_BUILDS):
            chosen = [
                c
                for c in self.driver.contracts
                if c.member in sound and usable >= {*c.needs} and c not in dropped
            ]
            code = self.driver.code(self.copy, {k: present[k].name for k in sorted(usable)}, chosen)
            compiled = survey.compile(code if chosen else "", OPEN)
            if attempt == 0:
                inside = survey.answers(compiled) or survey.answers(survey.compile("", OPEN))
                for key, each in present.items():
                    _, can_use, fits = inside[each] if inside else (True, False, False)
                    self.members[key] = (
                        _shape(each, fits, key in public)
                        if inside
                        else (Verdict.REVIEW, UNREACHABLE)
                    )
                    sound -= set() if fits else {key}
                    usable -= set() if fits or (can_use and not each.member.type) else {key}
                if sound != set(present):
                    continue
            linked = compiled if compiled.failure or not chosen else self._link(compiled)
            if chosen and (program := self.copy.rebuilder.as_program(linked)):
                self._run_contracts(program, chosen, present)
                return
            undefined = {key for key in usable if _is_undefined(present[key], linked)}
            for key in undefined:
                self.members[key] = (
                    Verdict.WRONG_ANSWER,
                    f"{title(present[key])} is declared, but never defined.",
                )
            blamed = {
                chosen[int(n)] for n in re.findall(r"(?m)^contract-(\d+):\d", linked.messages)
            }
            if self.session.options.own_program and chosen and not undefined:
                error = first_errors(linked.messages).partition("\n")[0].partition("error: ")[2]
                where = "".join(f" in '{contract.sentence}'" for contract in list(blamed)[:1])
                raise AssignmentError(f"The driver does not build{where}: {error}")
            if not (undefined or blamed):
                return
            usable, sound, dropped = usable - undefined, sound - undefined, dropped | blamed

    def _link(self, compiled: Step) -> Step:
        rebuilder = self.copy.rebuilder
        others = [
            o for f, o in rebuilder.objects.items() if f not in (self.copy.host, rebuilder.main)
        ]
        return rebuilder.link_briefly([compiled.output, *others])

    def _run_contracts(
        self, program: Program, chosen: list[Contract], present: dict[str, Spelling]
    ) -> None:
        for number, contract in enumerate(chosen):
            verdict, message = run_contract(self.session, program, number, self.sample)
            if verdict is Verdict.WRONG_ANSWER:
                message += "."
            elif verdict is Verdict.REVIEW:
                continue
            elif verdict not in (Verdict.PASS, Verdict.SKIPPED, Verdict.JUDGE_ERROR):
                verdict = verdict if verdict is Verdict.TIME_LIMIT else Verdict.CRASH
                did = "crashed" if verdict is Verdict.CRASH else "did not return"
                subject = title(present[contract.member])
                message = f"{subject} {did} in the check '{contract.sentence}'. {message}"
            self.contracts[contract] = verdict, message


def title(spelling: Spelling) -> str:
    return f"{spelling.owner.name}::{spelling.name}"


def _shape(spelling: Spelling, fits: bool, is_public: bool) -> Opinion:
    member, name = spelling.member, title(spelling)
    arguments = ", ".join(member.takes).replace("|", " or ")
    if not fits and member.type:
        fault = f"{name} is not of the type {' or '.join(member.type)}."
    elif not fits and spelling.is_constructor:
        fault = f"{spelling.owner.name} has no constructor {member.name}({arguments})."
    elif not fits:
        form = f"{' or '.join(member.returns)} {member.name}({arguments})".strip()
        fault = f"{name} does not have the form {form}."
    elif not spelling.is_constructor and spelling.name not in (member.name, *member.also_named):
        fault = f"{name} should be named {member.name}."
    elif member.access != "any" and is_public != (member.access == "public"):
        fault = (
            f"{name} is {'public' if is_public else 'not public'}; it should be {member.access}."
        )
    else:
        return Verdict.PASS, ""
    return Verdict.WRONG_ANSWER, fault


def _is_undefined(spelling: Spelling, linked: Step) -> bool:
    pattern = rf"undefined reference to .(\w+::)*{spelling.owner.name}::{spelling.name}\b"
    return bool(re.search(pattern, linked.messages))
