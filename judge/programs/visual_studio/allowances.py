"""Makes code that builds in Visual Studio build here, and says what that took.

Only the judge's copy changes, and every line keeps its number.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath

from judge.programs.cpp.includes import INCLUDE, Includes
from judge.programs.languages import Language
from judge.programs.sources import Sources
from judge.programs.visual_studio.rules import WINDOWS, Rule, rule_file, rules

_MISSING_HEADER = re.compile(r"fatal error: .*(No such file or directory|file not found)")
_FIRST_ERROR = re.compile(r"(?m)^(?:.*: In .*\n)?.*\berror: .*")  # and the function that it is in
_PLACE = r"^(?P<file>.+?):(?P<line>\d+):\d+: "
# GCC quotes the line and underlines the temporary.
_TEMPORARY = re.compile(
    rf"{_PLACE}error: cannot bind non-const lvalue reference of type '(?P<type>.+?)&'"
    r"( \{aka [^}]*\})? to an rvalue of type '(?P=type)'.*\n"
    r" *\d+ \| (?P<code>.*)\n +\| (?P<indent> *)(?P<underline>~*\^~*)$",
    re.MULTILINE,
)


class Allowances:
    def __init__(self, sources: Sources, includes: Includes) -> None:
        self._sources = sources
        self._includes = includes
        self._applied: dict[PurePosixPath, set[int]] = defaultdict(set)  # indexes of rules

    def flags(self, source: PurePosixPath) -> list[str]:
        return [flag for rule in self._rules_for(source) for flag in rule.flags]

    def prelude(self, source: PurePosixPath) -> str:
        lines = (rule.prelude for rule in self._rules_for(source) if rule.prelude)
        return "".join(line.replace("{windows}", str(WINDOWS)) + "\n" for line in lines)

    def notes(self, source: PurePosixPath) -> list[str]:
        edits = [note for f in self._includes.closure(source) for note in self._sources.notes[f]]
        return edits + [f"{source}: {r.note}" for r in self._rules_for(source) if not r.rewrites]

    def mend(self, source: PurePosixPath, language: Language, messages: str) -> bool:
        """Makes the allowances that the source or its errors call for; says if there were any."""
        before = len(self._applied[source]), self._code(source)
        if _MISSING_HEADER.search(messages):
            for file in self._includes.closure(source):
                self._edit(file, partial(INCLUDE.sub, partial(self._mend_include, source, file)))
        for error in _TEMPORARY.finditer(messages):
            note = "a temporary was passed by non-const reference"
            self._edit_line(source, error, partial(_name_temporary, error), note)
        for index, rule in enumerate(rules()):
            if rule.applies(language.name, before[1], messages):
                self._applied[source].add(index)
                self._rewrite(source, rule, messages)
        return before != (len(self._applied[source]), self._code(source))

    def may_build_in_visual_studio(self, source: PurePosixPath, messages: str) -> bool:
        doubts = rule_file().doubts
        first = "".join(_FIRST_ERROR.findall(messages)[:1]) or messages
        has_project = any(f.suffix.lower() in (".sln", ".vcxproj") for f in self._sources.files)
        if re.search(doubts.dialect_errors, first):
            return True
        from_there = has_project or re.search(doubts.signs_in_source, self._code(source))
        return bool(from_there) and not re.search(doubts.plain_errors, first)

    def _rewrite(self, source: PurePosixPath, rule: Rule, messages: str) -> None:
        if rule.only_at_errors:
            for error in re.finditer(f"{_PLACE}(?:{rule.when_error})", messages, re.MULTILINE):
                self._edit_line(source, error, rule.rewrite, rule.note)
        else:
            for file in self._includes.closure(source):
                self._edit(file, rule.rewrite, rule.note)

    def _edit(self, file: PurePosixPath, change: Callable[[str], str], note: str = "") -> None:
        text = change(self._sources.text(file))
        if text != self._sources.text(file):
            self._sources.rewrite(file, text, note and f"{file}: {note}")

    def _edit_line(
        self, source: PurePosixPath, error: re.Match[str], change: Callable[[str], str], note: str
    ) -> None:
        def change_line(text: str) -> str:
            lines = enumerate(text.split("\n"), start=1)
            return "\n".join(change(s) if n == int(error["line"]) else s for n, s in lines)

        for file in self._includes.closure(source):
            if str(file) == posixpath.normpath(error["file"]):
                self._edit(file, change_line, note)

    def _mend_include(self, source: PurePosixPath, file: PurePosixPath, line: re.Match[str]) -> str:
        name = line["name"]
        if self._includes.as_written(source, file, line) or name.startswith(str(WINDOWS)):
            return line[0]
        if meant := self._includes.as_meant(source, file, line):
            target = f'"{posixpath.relpath(meant, file.parent)}"'
            note = f"{name} was read as {meant}"
        elif stand_in := rule_file().stand_ins.get(name.lower()):
            target, note = f'"{WINDOWS / stand_in}"', f"a stand-in was used for {name}"
        elif line["quote"] == "<" and name != (plain := name.lower().replace("\\", "/")):
            target, note = f"<{plain}>", f"{name} was read as {plain}"
        else:
            return line[0]
        self._sources.notes[file].append(f"{file}: {note}")
        return f"#include {target}"

    def _rules_for(self, source: PurePosixPath) -> list[Rule]:
        return [rules()[index] for index in sorted(self._applied[source])]

    def _code(self, source: PurePosixPath) -> str:
        return "\n".join(self._sources.text(file) for file in self._includes.closure(source))


def _name_temporary(error: re.Match[str], line: str) -> str:
    """Older Visual Studio lets `show(make())` call `show(Item&)`."""
    start = len(error["indent"])
    temporary = error["code"][start : start + len(error["underline"])]
    cast = f"const_cast<{error['type']}&>(static_cast<{error['type']} const&>({temporary}))"
    not_yet_cast = rf"(?<!const&>\()(?<![\w.]){re.escape(temporary)}"
    return re.sub(not_yet_cast, lambda _: cast, line) if temporary.strip() else line
