"""One verdict for each class, member and contract, from all of a submission's programs.

Parts often have their own copies of the classes. Each copy is held to the members that it has, and
each member must be in at least one.
"""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from judge.checks.classes.contracts import Driver, read_driver
from judge.checks.classes.examine import UNREACHABLE, Examination, Opinion
from judge.checks.classes.locate import Copy, locate
from judge.checks.classes.shape import member_key
from judge.checks.classes.usage import used_classes
from judge.checks.session import Session
from judge.model import Part, Result, Verdict
from judge.model.requirements import RequiredClass

LANGUAGE = "C++"
PRESENT, USED = "present", "used"  # groups that a rubric's levels can name
PASSED: Opinion = Verdict.PASS, ""
_FAULTS = (Verdict.JUDGE_ERROR, Verdict.WRONG_ANSWER, Verdict.CRASH, Verdict.TIME_LIMIT)


def check_classes(session: Session, part: Part) -> list[Result]:
    copies: list[tuple[Copy, str]] = []
    obstacles: list[Opinion] = []
    languages = set()
    for role in (role for role in session.assignment.roles if role.name in session.choices):
        candidates = session.choices[role.name].candidates
        languages |= {session.program(candidate).language for candidate in candidates}
        for candidate in (c for c in candidates if session.program(c).language == LANGUAGE):
            if rebuilder := session.builder.rebuilder(candidate):
                copies.append((locate(rebuilder, part.classes), role.sample.input))
            else:
                program = session.builder.verify_toolchain(candidate)
                obstacles.append((program.failure or Verdict.COMPILE_ERROR, program.message))
        obstacles += [] if candidates else [session.absence(role.name)]
    if languages and LANGUAGE not in languages:
        message = f"Classes are checked only in {LANGUAGE} source, so they are not in the score."
        return [Result(part.name, "all", part.name, Verdict.SKIPPED, message, points=0)]

    copies.sort(key=lambda pair: -len(pair[0].classes))
    driver = read_driver(part)
    # A copy that is all in another program too, as through a shared header, is examined once.
    own = [
        Examination(session, copy, driver, sample)
        for index, (copy, sample) in enumerate(copies)
        if not any(copy.identity <= other.identity for other, _ in copies[:index])
    ]
    panel = _Panel(part, driver, session.sandbox.map(Examination.run, own), obstacles)
    used = _used([copy for copy, _ in copies])
    judged = {p.name for p in session.assignment.parts if not p.role} | {""}
    judged |= {p.name for p in session.assignment.parts if p.role in session.choices} | {
        *session.choices
    }
    results = [
        result
        for required in part.classes
        for result, needed_by in panel.results(required, used)
        if result.verdict is not Verdict.MISSING or {required.part, needed_by} <= judged
    ]
    if any(len(choice.candidates) > 1 for choice in session.choices.values()):
        note = " It is not clear which program is meant."
        return [
            replace(r, verdict=Verdict.REVIEW, message=r.message + note)
            if r.verdict in _FAULTS[1:]
            else r
            for r in results
        ]
    return results


def _used(copies: list[Copy]) -> set[str] | None:
    used: set[str] = set()
    for copy in copies:
        if not used >= copy.classes.keys():
            if (more := used_classes(copy)) is None:
                return None
            used |= more
    return used


class _Panel:
    def __init__(
        self, part: Part, driver: Driver, examined: list[Examination], obstacles: list[Opinion]
    ) -> None:
        self._part = part
        self._driver = driver
        self._examined = examined
        # What is lacking may be in a program that could not be looked at.
        self._obstacle = next((o for o in obstacles if o[0] is not Verdict.MISSING), None)
        self._obstacle = self._obstacle or (obstacles[0] if obstacles and not examined else None)

    def results(
        self, required: RequiredClass, used: set[str] | None
    ) -> Iterator[tuple[Result, str]]:
        """Each with the part that needs it, if only one does."""
        name = required.name
        found = [e.copy.classes[name] for e in self._examined if name in e.copy.classes]
        absent = self._obstacle or (Verdict.MISSING, f"There is no class {name}.")

        def result(group: str, check: str, opinion: Opinion) -> Result:
            is_moot = opinion == (Verdict.SKIPPED, "")
            return Result(self._part.name, group, check, *opinion, points=0 if is_moot else 1)

        if found and not any(each.name in (name, *required.also_named) for each in found):
            misnamed = Verdict.WRONG_ANSWER, f"The class {found[0].name} should be named {name}."
            yield result(name, f"{name} is defined", misnamed), ""
        else:
            yield result(PRESENT, f"{name} is defined", PASSED if found else absent), ""
        if found and not any(each.qualified for each in found):
            absent = Verdict.REVIEW, UNREACHABLE
        if used is None and found:
            use = Verdict.REVIEW, f"This machine's linker can't tell whether {name} is used."
        else:
            unused = self._obstacle or (
                Verdict.WRONG_ANSWER,
                f"The program never uses its class {name}.",
            )
            use = PASSED if name in (used or ()) else unused if found else absent
        yield result(USED, f"{name} is used", use), ""

        for member in required.members:
            key, title = member_key(name, member), f"{name}::{member.name}"
            lacking = (
                absent
                if absent[0] is not Verdict.MISSING or not found
                else (Verdict.MISSING, f"{title} is missing.{self._near(member.name)}")
            )
            shape = self._merge([e.members.get(key) for e in self._examined]) or lacking
            yield result(name, title, shape), member.part
            for contract in (c for c in self._driver.contracts if c.member == key):
                opinion = self._merge([e.contracts.get(contract) for e in self._examined])
                if opinion is None and shape[0] is Verdict.PASS:
                    opinion = (
                        Verdict.REVIEW,
                        f"{title} could not be tried, so a person must read it.",
                    )
                elif opinion is None and shape[0] is Verdict.WRONG_ANSWER:
                    opinion = Verdict.SKIPPED, f"{title} can't be tried as it is."
                yield result(name, f"{title} {contract.sentence}", opinion or shape), member.part

    def _near(self, name: str) -> str:
        asked = {member.name for each in self._part.classes for member in each.members}
        words = sorted({word for each in self._examined for word in each.copy.words} - asked)
        return "".join(f" The code has {word}." for word in get_close_matches(name, words, 1, 0.85))

    def _merge(self, opinions: list[Opinion | None]) -> Opinion | None:
        held = [(o, e.copy) for o, e in zip(opinions, self._examined, strict=True) if o]
        faults = [(opinion, copy) for opinion, copy in held if opinion[0] in _FAULTS]
        if faults:
            (verdict, message), copy = faults[0]
            where = f" (In {copy.rebuilder.main}.)" if len(faults) < len(held) else ""
            return verdict, message + where
        return min((o for o, _ in held), key=lambda o: o[0] is not Verdict.PASS, default=None)
