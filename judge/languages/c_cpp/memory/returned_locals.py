"""Finds the function that returns a reference to a local variable, where a null pointer is blamed.

GCC makes such a function return null, so a sanitizer names what the student never wrote. The
compiler's warning gives the place, and a copy that returns lasting memory shows if it is the cause.
"""

import re
import signal
from functools import cached_property
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.checks.cases.running import run_case
from judge.checks.cases.spec import MemoryFault
from judge.checks.session import Session
from judge.languages.c_cpp.building.rebuilder import Rebuilder
from judge.model import Case, Location, Program
from judge.source.syntax import text_of, walk
from judge.text import to_bytes

MOST_BUILDS = 4
_WARN = ("-Wno-error", "-Wreturn-local-addr", "-fsyntax-only")
_WARNING = re.compile(r"(?m)^(?:\./)?(.+?):(\d+):\d+: warning: (.*) \[-Wreturn-local-addr\]$")
# Each gives lasting memory in place of an expression. Zeros are enough to pass for an address.
_LASTING_OBJECT = "*new auto({})"
_LASTING_ADDRESS = "(__typeof__(&*({})))__builtin_calloc(1, 1 << 20)"


class ReturnedLocals:
    def __init__(self, session: Session, rebuilder: Rebuilder) -> None:
        self._session = session
        self._rebuilder = rebuilder

    def cause_of(self, fault: MemoryFault, case: Case) -> MemoryFault:
        """Return the fault behind a null pointer, if it is a returned local, or else `fault`."""
        if fault.key != "null-pointer":
            return fault
        for cause, repaired in self._suspects:
            run = run_case(self._session.sandbox, self._session.assignment, repaired, case)
            if run.exit_status != -signal.SIGSEGV:
                return cause
        return fault

    @cached_property
    def _suspects(self) -> list[tuple[MemoryFault, Program]]:
        """Each such return, with a program in which it and those before it are put right."""
        sources = self._rebuilder.sources
        texts: dict[PurePosixPath, bytes] = {}
        suspects = []
        for file, value, is_reference in self._returned_values()[:MOST_BUILDS]:
            text = texts.get(file) or to_bytes(sources.text(file))
            lasting = (_LASTING_OBJECT if is_reference else _LASTING_ADDRESS).format(text_of(value))
            texts[file] = text[: value.start_byte] + to_bytes(lasting) + text[value.end_byte :]
            repaired, _ = self._rebuilder.with_texts(texts, ["-w"])
            if repaired is None:
                break
            what = "a reference to" if is_reference else "the address of"
            error = f"a function returns {what} a local variable, which ends with that function"
            line = value.start_point[0]
            code = sources.text(file).split("\n")[line].strip()
            cause = MemoryFault("use-after-scope", error, Location(str(file), line + 1), code)
            suspects.append((cause, repaired))
        return suspects

    def _returned_values(self) -> list[tuple[PurePosixPath, Node, bool]]:
        """List what is returned where the compiler warns, the last in each file first."""
        rebuilder = self._rebuilder
        said = "\n".join(rebuilder.compile(source, _WARN).messages for source in rebuilder.objects)
        warned = {(name, int(line)): words for name, line, words in _WARNING.findall(said)}
        found = []
        for file in rebuilder.own_files if warned else ():
            for node in walk(rebuilder.sources.tree(file)):
                words = warned.get((str(file), node.start_point[0] + 1))
                if words and node.type == "return_statement" and node.named_children:
                    found.append((file, node.named_children[0], "reference" in words))
        return sorted(found, key=lambda each: -each[1].start_byte)
