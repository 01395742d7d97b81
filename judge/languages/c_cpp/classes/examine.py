"""Judges the members and the contracts of one program's classes.

The classes are compiled twice more: with access control, to learn what is public, and without it,
to learn the types and to build the driver.
"""

import re
from dataclasses import dataclass, field

from judge.checks.classes.contracts import Contract, Driver
from judge.checks.session import Session
from judge.errors import AssignmentError
from judge.languages.c_cpp.classes.harness import UNCLEAR, Harness
from judge.languages.c_cpp.classes.locate import ClassSet
from judge.languages.c_cpp.classes.shape import Spelling, Survey, judge_shape, possible_spellings
from judge.model import Judgement, Program, Verdict
from judge.programs.toolchain import CompileResult, first_errors

UNREACHABLE: Judgement = (
    Verdict.REVIEW,
    "The judge's code does not build with these classes, so a person must read them.",
)
NO_ACCESS_CONTROL = ["-fno-access-control"]
MOST_BUILDS = 4


@dataclass
class Examination:
    """What one program's classes show. It has no entry for what they lack."""

    class_set: ClassSet
    members: dict[str, Judgement] = field(default_factory=dict)  # by key
    contracts: dict[Contract, Judgement] = field(default_factory=dict)


class Examiner:
    """Examines one program's classes."""

    def __init__(
        self, session: Session, class_set: ClassSet, driver: Driver, sample_input: str
    ) -> None:
        self._session = session
        self._class_set = class_set
        self._harness = Harness(session, driver.helpers, sample_input)
        self._examination = Examination(class_set)
        self._present: dict[str, Spelling] = {}  # each member that exists, by key
        self._public: set[str] = set()
        self._usable: set[str] = set()  # the members that a driver may use
        self._contracts = list(driver.contracts)  # that are still worth building

    def run(self) -> Examination:
        """Find the members, judge their shapes, and run their contracts."""
        self._find_members()
        if self._present:
            program = self._build_driver()
            if program is not None:
                self._run_contracts(program)
        return self._examination

    def _find_members(self) -> None:
        """Learn which members exist, under what names, and which are public."""
        asked = possible_spellings(self._class_set)
        if not asked:
            return
        survey = Survey(self._class_set, asked)
        answers = survey.answers(survey.compile())
        for spelling in asked:
            if answers is None:
                self._examination.members[spelling.key] = UNREACHABLE
            elif answers[spelling].exists and spelling.key not in self._present:
                self._present[spelling.key] = spelling
                if answers[spelling].is_usable:
                    self._public.add(spelling.key)
        self._usable = set(self._present)
        self._drop_contracts_of(set())

    def _build_driver(self) -> Program | None:
        """Build the driver; drop the members and contracts that fail, and retry."""
        survey = Survey(self._class_set, list(self._present.values()))
        for attempt in range(MOST_BUILDS):
            # One compile gives both the shapes and the driver, unless something is wrong.
            step = survey.compile(self._driver_code(), NO_ACCESS_CONTROL)
            if attempt == 0 and not self._judge_shapes(survey, step):
                continue
            if not self._contracts:
                return None
            if not step.failure:
                step = self._link(step)
            if not step.failure:
                return self._class_set.rebuilder.as_program(step)
            if not self._drop_causes(step):
                return None
        return None

    def _driver_code(self) -> str:
        if not self._contracts:
            return ""
        macros = {key: self._present[key].name for key in sorted(self._usable)}
        has_main = self._class_set.host == self._class_set.rebuilder.main
        return self._harness.code(self._contracts, macros, has_main)

    def _judge_shapes(self, survey: Survey, compiled: CompileResult) -> bool:
        """Judge each member's type, name and access. Return whether all the types fit."""
        answers = survey.answers(compiled) or survey.answers(survey.compile("", NO_ACCESS_CONTROL))
        if answers is None:
            self._examination.members = dict.fromkeys(self._present, UNREACHABLE)
            self._contracts = []
            return True
        misfits = set()
        for key, spelling in self._present.items():
            answer = answers[spelling]
            self._examination.members[key] = judge_shape(spelling, answer.fits, key in self._public)
            if not answer.fits:
                misfits.add(key)
                # A method with the wrong result can still serve other members' contracts.
                if spelling.member.type or not answer.is_usable:
                    self._usable.discard(key)
        self._drop_contracts_of(misfits)
        return not misfits

    def _drop_contracts_of(self, members: set[str]) -> None:
        """Drop these members' contracts, and those that need a member that can't be used."""
        kept = []
        for contract in self._contracts:
            if contract.member not in members and self._usable >= {
                contract.member,
                *contract.needs,
            }:
                kept.append(contract)
        self._contracts = kept

    def _link(self, compiled: CompileResult) -> CompileResult:
        rebuilder = self._class_set.rebuilder
        objects = [compiled.output]
        for source, file in rebuilder.objects.items():
            if source not in (self._class_set.host, rebuilder.main):
                objects.append(file)
        return rebuilder.link(objects)

    def _drop_causes(self, failed: CompileResult) -> bool:
        """Drop the members and contracts that a failed build names. Return whether it named any."""
        undefined = {key for key in self._usable if _is_undefined(self._present[key], failed)}
        numbers = re.findall(r"(?m)^contract-(\d+):\d", failed.messages)
        blamed = [self._contracts[int(number)] for number in numbers]
        if self._session.options.own_program and not undefined:
            raise self._driver_error(failed, blamed)
        for key in undefined:
            message = f"{self._present[key].title} is declared, but never defined."
            self._examination.members[key] = Verdict.WRONG_ANSWER, message
        self._usable -= undefined
        self._contracts = [contract for contract in self._contracts if contract not in blamed]
        self._drop_contracts_of(undefined)
        return bool(undefined or blamed)

    def _driver_error(self, failed: CompileResult, blamed: list[Contract]) -> AssignmentError:
        first_line = first_errors(failed.messages).partition("\n")[0]
        error = self._harness.without_secret(first_line.partition("error: ")[2])
        if blamed:
            return AssignmentError(f"The driver does not build in '{blamed[0].sentence}': {error}")
        return AssignmentError(f"The driver does not build: {error}")

    def _run_contracts(self, program: Program) -> None:
        for number, contract in enumerate(self._contracts):
            judgement = self._harness.run_contract(program, number)
            if judgement != UNCLEAR:
                self._examination.contracts[contract] = self._put_in_words(contract, judgement)

    def _put_in_words(self, contract: Contract, judgement: Judgement) -> Judgement:
        """Make a whole sentence of a contract's outcome, and name the member if it broke down."""
        verdict, message = judgement
        if verdict in (Verdict.PASS, Verdict.SKIPPED, Verdict.REVIEW, Verdict.JUDGE_ERROR):
            return judgement
        if verdict is Verdict.WRONG_ANSWER:
            return verdict, f"{message}."
        title = self._present[contract.member].title
        ending = f"in the check '{contract.sentence}'. {message}"
        if verdict is Verdict.CRASH:
            return verdict, f"{title} crashed {ending}"
        if verdict is not Verdict.TIME_LIMIT:
            verdict = Verdict.CRASH
        return verdict, f"{title} did not return {ending}"


def _is_undefined(spelling: Spelling, linked: CompileResult) -> bool:
    pattern = rf"undefined (reference to .|symbol: )(\w+::)*{spelling.title}\b"
    return bool(re.search(pattern, linked.messages))
