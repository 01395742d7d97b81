"""Reads what the C and C++ libraries and the sanitizers say when a program dies."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from judge.checks import obstacles as system
from judge.checks.crashes import Crashes, ErrorKind, Tracer

if TYPE_CHECKING:
    from judge.checks.session import Session
    from judge.programs.discover import Candidate

_SYSTEM_ERROR = r"what\(\): +filesystem error: .*"


class NativeCrashes(Crashes):
    kinds: ClassVar[Mapping[ErrorKind, str]] = {
        ErrorKind.BAD_INDEX: "out_of_range|_M_range_check",
        ErrorKind.UNREADABLE_NUMBER: "stoi",
    }
    # A sanitizer's last line has only a process id, which differs in each run.
    summary = r"^SUMMARY: (\w+Sanitizer: [\w-]+)"
    failed_assertion = r"^(?:\S+: )?([^:\n]+):(\d+): .*Assertion "
    out_of_memory = r"what\(\): +std::bad_alloc"
    any_error = r"Sanitizer\b"

    obstacles_before_start: ClassVar[Mapping[str, str]] = {
        "The sanitizer that the program was built with can't start on this machine.": (
            r"^==\d+==.*(?:ReserveShadowMemoryRange failed|Shadow memory range interleaves)"
            r"|^FATAL: \w+Sanitizer: unexpected memory mapping"
        ),
    }
    obstacles: ClassVar[Mapping[str, str]] = {
        system.LACKS_LOCALE: (
            r"what\(\): +locale::facet::_S_create_c_locale name not valid"
            r"|\w+_byname.* failed to construct for "
        ),
        system.DENIED_FILE: _SYSTEM_ERROR + system.DENIED,
        system.REFUSED_CALL: _SYSTEM_ERROR + system.REFUSED,
    }

    def tracer(self, session: "Session", candidate: "Candidate") -> Tracer | None:
        from judge.languages.c_cpp.crashes.sanitized import sanitized_tracer

        return sanitized_tracer(session, candidate)
