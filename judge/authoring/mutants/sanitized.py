"""Builds a C or C++ program's edits with sanitizers."""

from collections.abc import Iterable
from dataclasses import replace

from judge.checks.cases.staff_programs import STRICT_FLAGS
from judge.feedback.experiments.build import NATIVE_FLAGS
from judge.feedback.experiments.hosts import Hosts
from judge.feedback.experiments.schemata import Variants
from judge.feedback.experiments.switches import Switches
from judge.languages.c_cpp.building.rebuilder import SANITIZE, Rebuilder

FLAGS = (*SANITIZE, *STRICT_FLAGS, "-fsanitize=return", "-D_GLIBCXX_ASSERTIONS", "-g0")
# The plain build gives a variable without a value an absurd one, so any use of it differs here.
ZEROS = "-ftrivial-auto-var-init=zero"
SETTINGS = {
    "ASAN_OPTIONS": "detect_leaks=0:symbolize=0:exitcode=99",
    "UBSAN_OPTIONS": "halt_on_error=1:symbolize=0:exitcode=99",
}


def sanitized_variants(
    rebuilder: Rebuilder, variants: Variants, numbers: Iterable[int]
) -> Variants | None:
    """Return a build that holds just these edits, or None if the compiler can't make one."""
    edits = {number: variants.edits[number] for number in numbers}
    root = rebuilder.sources.root
    try:
        for index, code in enumerate(variants.files):
            own = {number: edit for number, edit in edits.items() if edit.code is code}
            (root / code.file).write_bytes(Switches(code, index, Hosts(code), own, ()).text)
        steps = []
        for source in rebuilder.objects:
            step = rebuilder.compile(source, (*NATIVE_FLAGS, *FLAGS, ZEROS))
            if step.failure:  # an older compiler lacks that flag
                step = rebuilder.compile(source, (*NATIVE_FLAGS, *FLAGS))
            steps.append(step)
    finally:
        for code in variants.files:
            (root / code.file).write_bytes(code.data)
    if any(step.failure for step in steps):
        return None
    program = rebuilder.as_program(rebuilder.link([step.output for step in steps], FLAGS))
    if program is None:
        return None
    program = replace(program, environment=program.environment | SETTINGS, sanitized=True)
    return replace(variants, edits=edits, program=program)
