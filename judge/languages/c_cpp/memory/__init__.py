"""Finds the memory errors and leaks of a C or C++ program."""

from judge.checks.cases.memory import Memory, unchecked
from judge.checks.cases.spec import CaseRun
from judge.checks.session import Session
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.languages.c_cpp.memory import build
from judge.languages.c_cpp.memory.check import MemoryChecker
from judge.model import Program
from judge.programs.builder import Builder
from judge.programs.discover import Candidate

_NO_SANITIZERS = "the program can't be built with the sanitizers on this machine"


class NativeMemory(Memory):
    def check(
        self, session: Session, candidate: Candidate, runs: list[CaseRun], is_strict: bool
    ) -> list[CaseRun]:
        rebuilder = rebuilder_for(session.builder, candidate)
        program = build.build_checked(session.sandbox, rebuilder) if rebuilder else None
        if rebuilder is None or program is None:
            return [unchecked(run, _NO_SANITIZERS) for run in runs]
        if is_strict:
            program = build.with_settings(program, build.EVERY_BLOCK_FREED)
        return MemoryChecker(session, program, rebuilder).check_all(runs)

    def sanitized(self, builder: Builder, candidate: Candidate) -> Program | None:
        rebuilder = rebuilder_for(builder, candidate)
        return build.build_strict(builder.tools.sandbox, rebuilder) if rebuilder else None
