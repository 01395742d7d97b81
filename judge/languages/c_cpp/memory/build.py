"""Builds a program again, so that it reports its memory errors and leaks."""

import shutil
from dataclasses import replace
from pathlib import Path

from judge.checks.session import Session
from judge.languages.c_cpp.building.rebuilder import Rebuilder
from judge.model import Program, Runtime

ERROR_STATUS = 213  # with which a sanitizer ends the program
LEAK_FINDER = Path(__file__).with_name("leaks.c")
_SANITIZE = ("-fsanitize=address,bounds", "-fno-omit-frame-pointer", "-w")
_COMPILE = (*_SANITIZE, "-g1", "-D_GLIBCXX_SANITIZE_VECTOR")
_LINK = (*_SANITIZE, "-Wl,--wrap=main,--wrap=mmap,--wrap=mmap64", "-std=gnu11", "-O1")
_ADDRESS_OPTIONS = (
    "detect_leaks=0",
    "detect_odr_violation=0",
    "detect_stack_use_after_return=1",
    "allocator_may_return_null=1",
    "handle_sigfpe=0",  # that is no error of memory
    "quarantine_size_mb=64",
    f"exitcode={ERROR_STATUS}",
)
_SETTINGS = {
    "ASAN_OPTIONS": ":".join(_ADDRESS_OPTIONS),
    "UBSAN_OPTIONS": f"halt_on_error=1:print_stacktrace=1:exitcode={ERROR_STATUS}",
}


def build_checked(session: Session, rebuilder: Rebuilder) -> Program | None:
    """Return the program with its checks, or None if it can't be built so."""
    # Global arrays in C are guarded only with the first, but one in a header needs the second.
    for flags in ([*_COMPILE, "-fno-common"], [*_COMPILE]):
        program = _build(session, rebuilder, flags)
        if program:
            environment = program.environment | _SETTINGS
            return replace(program, environment=environment, runtime=Runtime(), sanitized=True)
    return None


def with_every_block_freed(program: Program) -> Program:
    """Return a program for which a block is a leak even if one of its globals still leads to it."""
    return replace(program, environment=program.environment | {"MEMORY_CHECK_STRICT": "1"})


def with_whole_stacks(program: Program) -> Program:
    """Return a slower program, which finds its own line behind a library function's allocation."""
    options = _SETTINGS["ASAN_OPTIONS"] + ":fast_unwind_on_malloc=0"
    return replace(program, environment=program.environment | {"ASAN_OPTIONS": options})


def _build(session: Session, rebuilder: Rebuilder, flags: list[str]) -> Program | None:
    steps = session.sandbox.map(
        lambda source: rebuilder.compile_around(source, "", "", flags), rebuilder.objects
    )
    if any(step.failure for step in steps):
        return None
    objects = [step.output for step in steps]
    finder = shutil.copy(LEAK_FINDER, objects[0].parent)  # where the compiler may read it
    link_flags = [*_LINK, "-x", "c", str(finder), "-x", "none", "-ldl"]
    return rebuilder.as_program(rebuilder.link(objects, link_flags))
