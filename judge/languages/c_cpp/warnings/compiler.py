"""Asks the compiler of C or C++ for its warnings, and builds with chosen values in variables."""

import re
from dataclasses import replace

from judge.feedback.warnings.warning import CodeWarning, Place, place_at
from judge.languages.c_cpp.building.rebuilder import Rebuilder
from judge.model import Program
from judge.source.syntax import Replace

_WARN = ("-Wno-error", "-fdiagnostics-parseable-fixits", "-Wformat", "-Wuninitialized")
_DIAGNOSTIC = re.compile(r"(?m)^(?=\S.*: (?:warning|error): )")
_PLACE = re.compile(r"(.+?):(\d+):\d+: warning: ")
_UNSET = re.compile(r"'([^']+)' (?:is|may be) (?:used )?uninitialized")
_DECLARED = re.compile(r"(?m)^(.+?):(\d+):\d+: note: .* declared here")
_FIX = re.compile(r'(?m)^fix-it:"(?:\./)?(.+)":\{(\d+):(\d+)-\2:(\d+)\}:"([^"\\]*)"$')


class Compiler:
    """Compiles one program again. Each method costs a compile of each of its sources."""

    def __init__(self, rebuilder: Rebuilder) -> None:
        self._rebuilder = rebuilder
        self._sources = rebuilder.sources
        self._own = {str(file): file for file in rebuilder.sources.files}
        self._said = ""  # by the first build

    def filled_with(self, filling: str) -> Program | None:
        """Build with "zero" or a "pattern" in each variable that is given no value."""
        flags = [*_WARN, f"-ftrivial-auto-var-init={filling}"]
        steps = [self._rebuilder.compile(source, flags) for source in self._rebuilder.objects]
        self._said = self._said or "\n".join(step.messages for step in steps)
        if any(step.failure for step in steps):
            return None
        return self._rebuilder.as_program(self._rebuilder.link([step.output for step in steps]))

    def unset_variables(self) -> list[tuple[str, Place]]:
        """Return the variables that may be used without a value. It takes optimising to tell."""
        found = []
        for source in self._rebuilder.objects:
            said = self._rebuilder.compile(source, [*_WARN, "-O2", "-Wall"]).messages
            for warning in _DIAGNOSTIC.split(said):
                name = _UNSET.search(warning.partition("\n")[0])
                place = _DECLARED.search(warning) or _PLACE.match(warning)
                if name and place and place[1] in self._own and name[1].isidentifier():
                    file = self._own[place[1]]
                    found.append((name[1], place_at(self._sources, file, int(place[2]))))
        return list(dict.fromkeys(found))

    def wrong_formats(self) -> list[CodeWarning]:
        """Return what `filled_with` was told of formats that don't fit their arguments."""
        places: dict[tuple[str, int], Place] = {}
        for name, number, start, end, text in dict.fromkeys(_FIX.findall(self._said)):
            if name not in self._own or "%" not in text:
                continue
            file, line = self._own[name], int(number)
            offset = _start_of_line(self._sources.text(file), line) - 1
            place = places.get((name, line)) or place_at(self._sources, file, line)
            edit = Replace(offset + int(start), offset + int(end), text)
            places[name, line] = replace(place, edits=(*place.edits, edit))
        if not places:
            return []
        sentence = "A format of printf or scanf does not fit the type of its argument"
        advice = "An int takes %d, and a long long %lld. A double takes %f, but %lf in scanf."
        return [CodeWarning("wrong-format", sentence, tuple(places.values()), advice)]


def _start_of_line(text: str, line: int) -> int:
    lines = text.encode(errors="replace").split(b"\n")
    return sum(len(each) + 1 for each in lines[: line - 1])
