"""Builds a program again with sanitizers."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from judge.languages.c_cpp.building.rebuilder import SANITIZE, Rebuilder
from judge.model import Program, Runtime
from judge.sandbox.pool import Sandbox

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
    "handle_sigfpe=0",  # that is not a memory error
    "quarantine_size_mb=64",
    f"exitcode={ERROR_STATUS}",
)
_SETTINGS = {
    "ASAN_OPTIONS": ":".join(_ADDRESS_OPTIONS),
    "UBSAN_OPTIONS": f"halt_on_error=1:print_stacktrace=1:exitcode={ERROR_STATUS}",
}
# With this a block is a leak even if one of the program's variables still leads to it.
EVERY_BLOCK_FREED = {"MEMORY_CHECK_STRICT": "1"}
# This is slower, but finds the program's own line behind a library function's allocation.
WHOLE_STACKS = {"ASAN_OPTIONS": _SETTINGS["ASAN_OPTIONS"] + ":fast_unwind_on_malloc=0"}

# Beyond the usual sanitizers, these stop at an overflow, as no answer may rest on one.
STRICT_FLAGS = ("-fsanitize=signed-integer-overflow,shift,float-cast-overflow",)
# Nobody reads that build's reports, and naming the lines in one takes longer than many runs.
_QUIET_SETTINGS = {
    "ASAN_OPTIONS": "detect_leaks=0:symbolize=0",
    "UBSAN_OPTIONS": "halt_on_error=1:symbolize=0",
}


def build_checked(sandbox: Sandbox, rebuilder: Rebuilder) -> Program | None:
    """Return a program that reports its memory errors and leaks, if it can be built."""
    # Global arrays in C are guarded only with the first, but one in a header needs the second.
    for flags in ([*_COMPILE, "-fno-common"], _COMPILE):
        if objects := _compile(sandbox, rebuilder, flags):
            finder = shutil.copy(LEAK_FINDER, objects[0].parent)  # where the compiler may read it
            linked = rebuilder.link(objects, [*_LINK, "-x", "c", str(finder), "-x", "none", "-ldl"])
            if program := rebuilder.as_program(linked):
                return with_settings(replace(program, runtime=Runtime()), _SETTINGS)
    return None


def build_strict(sandbox: Sandbox, rebuilder: Rebuilder) -> Program | None:
    """Return a program that stops at undefined behaviour, if it can be built."""
    flags = [*SANITIZE, *STRICT_FLAGS, "-g0", "-w"]
    objects = _compile(sandbox, rebuilder, flags)
    program = rebuilder.as_program(rebuilder.link(objects, flags)) if objects else None
    return program and with_settings(program, _QUIET_SETTINGS)


def with_settings(program: Program, settings: dict[str, str]) -> Program:
    return replace(program, environment=program.environment | settings, sanitized=True)


def _compile(sandbox: Sandbox, rebuilder: Rebuilder, flags: Sequence[str]) -> list[Path]:
    """Return the object files, or none if a source does not compile."""
    steps = sandbox.map(
        lambda source: rebuilder.compile_around(source, "", "", flags), rebuilder.objects
    )
    return [] if any(step.failure for step in steps) else [step.output for step in steps]
