"""Gives one result for each class, member and contract, from all of a submission's programs.

Programs often have their own copies of the classes. Each copy is held to the members that it has,
and each member must be in at least one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from judge.checks.classes.contracts import Contract
from judge.checks.classes.spec import RequiredClass, RequiredMember, member_key
from judge.languages.c_cpp.classes.examine import UNREACHABLE, Examination
from judge.languages.c_cpp.classes.harness import MOOT
from judge.languages.c_cpp.classes.locate import FoundClass, is_well_named
from judge.languages.c_cpp.classes.programs import Programs
from judge.model import Judgement, Result, Verdict

PRESENT, USED = "present", "used"  # groups that a rubric's levels can name
STUDENT_FAULTS = (Verdict.WRONG_ANSWER, Verdict.CRASH, Verdict.TIME_LIMIT)


@dataclass(frozen=True)
class ResultMaker:
    """Holds all that was learnt about a submission's classes, and makes results of it."""

    part: str
    classes: tuple[RequiredClass, ...]
    contracts: tuple[Contract, ...]
    programs: Programs
    examinations: list[Examination]
    usage: dict[str, Judgement]  # of each class that is in a program that builds

    def results(self, judged_parts: set[str]) -> list[Result]:
        """List the results. Something that only an unjudged part needs may be missing."""
        results = []
        for required in self.classes:
            for result, needed_by in self._class_results(required):
                is_needed = {required.part, needed_by} - {""} <= judged_parts
                if is_needed or result.verdict is not Verdict.MISSING:
                    results.append(result)
        return results

    def _class_results(self, required: RequiredClass) -> Iterator[tuple[Result, str]]:
        """Yield a class's results, each with the part that needs it, if only one does."""
        name = required.name
        yield self._presence(required), ""
        yield self._result(USED, f"{name} is used", self._use(required)), ""
        for member in required.members:
            key, title = member_key(name, member), f"{name}::{member.name}"
            shape = self._merge([each.members.get(key) for each in self.examinations])
            shape = shape or self._member_absence(required, member)
            yield self._result(name, title, shape), member.part
            for contract in self.contracts:
                if contract.member == key:
                    judgement = self._contract_judgement(contract, title, shape)
                    yield self._result(name, f"{title} {contract.sentence}", judgement), member.part

    def _result(self, group: str, check: str, judgement: Judgement) -> Result:
        if judgement == MOOT or (group == USED and judgement[0] is Verdict.SKIPPED):
            return Result(self.part, group, check, *judgement, points=0)
        return Result(self.part, group, check, *judgement)

    def _copies(self, required: RequiredClass) -> list[FoundClass]:
        """List the class as each program that builds defines it."""
        copies = [each.class_set.classes.get(required.name) for each in self.examinations]
        return list(filter(None, copies))

    def _class_absence(self, required: RequiredClass) -> Judgement:
        return self.programs.obstacle or (Verdict.MISSING, f"There is no class {required.name}.")

    def _presence(self, required: RequiredClass) -> Result:
        name, check = required.name, f"{required.name} is defined"
        copies = self._copies(required)
        if name in self.programs.unbuilt_classes:
            copies.append(self.programs.unbuilt_classes[name])
        if not copies:
            return self._result(PRESENT, check, self._class_absence(required))
        if any(map(is_well_named, copies)):
            return self._result(PRESENT, check, (Verdict.PASS, ""))
        # It is there, so this failure is not counted in the group of those that are not.
        message = f"The class {copies[0].name} should be named {name}."
        return self._result(name, check, (Verdict.WRONG_ANSWER, message))

    def _use(self, required: RequiredClass) -> Judgement:
        use = self.usage.get(required.name)
        if use is None:
            return self._class_absence(required)
        if use[0] is Verdict.WRONG_ANSWER:
            return self.programs.obstacle or use
        return use

    def _member_absence(self, required: RequiredClass, member: RequiredMember) -> Judgement:
        copies = self._copies(required)
        if copies and not any(copy.qualified for copy in copies):
            return UNREACHABLE
        if self.programs.obstacle or not copies:
            return self._class_absence(required)
        message = f"{required.name}::{member.name} is missing."
        for word in get_close_matches(member.name, self._unasked_words(), n=1, cutoff=0.85):
            message += f" The code has {word}."
        return Verdict.MISSING, message

    def _unasked_words(self) -> list[str]:
        """List the words of the code that are not the name of a required member."""
        words: set[str] = set()
        for examination in self.examinations:
            words |= examination.class_set.words
        for required in self.classes:
            words -= {member.name for member in required.members}
        return sorted(words)

    def _contract_judgement(self, contract: Contract, title: str, shape: Judgement) -> Judgement:
        judgement = self._merge([each.contracts.get(contract) for each in self.examinations])
        if judgement is not None:
            return judgement
        if shape[0] is Verdict.PASS:
            return Verdict.REVIEW, f"{title} could not be tried, so a person must read it."
        if shape[0] is Verdict.WRONG_ANSWER:
            return Verdict.SKIPPED, f"{title} can't be tried as it is."
        return shape

    def _merge(self, judgements: list[Judgement | None]) -> Judgement | None:
        """Make one judgement of each examination's. A fault in any copy counts."""
        held, faults = [], []
        for judgement, examination in zip(judgements, self.examinations, strict=True):
            if judgement is not None:
                held.append(judgement)
                if judgement[0] in (Verdict.JUDGE_ERROR, *STUDENT_FAULTS):
                    faults.append((judgement, examination.class_set.rebuilder.main))
        if not faults:
            return min(held, key=_precedence, default=None)
        (verdict, message), main = faults[0]
        if len(faults) < len(held):
            message += f" (In {main}.)"
        return verdict, message


def _precedence(judgement: Judgement) -> int:
    """Put first a run that needs review, then a pass, and then a copy that showed nothing."""
    if judgement[0] is Verdict.REVIEW and judgement != UNREACHABLE:
        return 0
    if judgement[0] is Verdict.PASS:
        return 1
    return 2
