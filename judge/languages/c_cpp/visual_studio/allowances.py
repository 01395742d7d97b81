"""Makes code that builds with another compiler build here, and says what that took.

Only the judge's copy changes, and every line keeps its number. All `messages` are in GCC's words.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath

from judge.languages.c_cpp.building.includes import INCLUDE_LINE, Includes, read_include
from judge.languages.c_cpp.visual_studio.rules import (
    WINDOWS,
    Rule,
    first_error,
    is_from_clang,
    rule_file,
    rules,
)
from judge.languages.language import Language
from judge.programs.toolchain import Toolchain
from judge.source.sources import Sources

_MISSING_HEADER = re.compile(r"fatal error: .*No such file or directory")
_PLACE = r"^(?P<file>.+?):(?P<line>\d+):\d+: "
# GCC quotes the line and underlines the temporary.
_TEMPORARY = re.compile(
    rf"{_PLACE}error: cannot bind non-const lvalue reference of type '(?P<type>.+?)&'"
    r"( \{aka [^}]*\})? to an rvalue of type '(?P=type)'.*\n"
    r" *\d+ \| (?P<code>.*)\n +\| (?P<indent> *)(?P<underline>~*\^~*)$",
    re.MULTILINE,
)


class Allowances:
    """Keeps the allowances that were made for each C or C++ source of a submission."""

    def __init__(self, sources: Sources, includes: Includes, tools: Toolchain) -> None:
        self._sources = sources
        self._includes = includes
        self._tools = tools
        # By the rule's position in the list of rules, and its note.
        self._applied: dict[PurePosixPath, dict[tuple[int, str], Rule]] = defaultdict(dict)

    def flags(self, source: PurePosixPath) -> list[str]:
        """List the flags to compile a source with."""
        flags = []
        for rule in self._rules_for(source):
            flags += rule.flags
            if rule.standard:
                flags.append(f"-std={rule.standard}")
        return flags

    def prelude(self, source: PurePosixPath) -> str:
        """Return the code that the compiler must read before a source."""
        lines = [rule.prelude + "\n" for rule in self._rules_for(source) if rule.prelude]
        return "".join(lines).replace("{windows}", str(WINDOWS))

    def notes(self, source: PurePosixPath) -> list[str]:
        """List a sentence for each allowance that was made for a source or its headers."""
        notes = []
        for file in self._includes.closure(source):
            notes += self._sources.notes[file]
        for rule in self._rules_for(source):
            if not rule.rewrites:  # a rewrite leaves its note with the file that it changed
                notes.append(f"{source}: {rule.note}")
        return notes

    def mend(self, source: PurePosixPath, language: Language, messages: str) -> bool:
        """Make the allowances that a source or its errors call for. Say whether there were any."""
        rules_before = len(self._applied[source])
        code_before = self._code(source)
        if _MISSING_HEADER.search(messages):
            self._mend_includes(source)
        for error in _TEMPORARY.finditer(messages):
            note = "a temporary was passed by non-const reference"
            self._edit_line(source, error, partial(_name_temporary, error), note)
        for position, entry in enumerate(rules()):
            if entry.standard and self._tools.fixes_version(language):
                continue
            for rule in entry.called_for(language.name, code_before, messages):
                self._applied[source][position, rule.note] = rule
                self._rewrite(source, rule, messages)
        return len(self._applied[source]) > rules_before or self._code(source) != code_before

    def try_last_resort(
        self, source: PurePosixPath, language: Language, messages: str, compiles: Callable[[], bool]
    ) -> bool:
        """Try the newest standard on a source, and keep it only if the source then compiles."""
        if self._tools.fixes_version(language):
            return False
        for entry in rule_file().last_resorts:
            key = (len(rules()), entry.note)
            is_new = f"-std={entry.standard}" not in self.flags(source)
            if is_new and entry.called_for(language.name, "", first_error(messages)):
                self._applied[source][key] = entry
                if compiles():
                    return True
                del self._applied[source][key]
        return False

    def other_compiler(self, source: PurePosixPath, messages: str) -> str:
        """Name a compiler that may accept what has failed here, or return "" for a sure error."""
        doubts = rule_file().doubts
        error = first_error(messages)
        if re.search(doubts.dialect_errors, error):
            return "Visual Studio"
        if re.search(doubts.plain_errors, error):
            return ""
        suffixes = {file.suffix.lower() for file in self._sources.files}
        if suffixes & {".sln", ".vcxproj"} or re.search(doubts.signs_in_source, self._code(source)):
            return "Visual Studio"
        quoted_error = first_error(messages, with_quote=True)
        if is_from_clang(messages) and not re.search(doubts.plain_clang_errors, quoted_error):
            return "GCC or Visual Studio"
        return ""

    def _rules_for(self, source: PurePosixPath) -> list[Rule]:
        """List the rules that apply to a source. Of those that set a standard, the last does."""
        applied = self._applied[source]
        found = [applied[key] for key in sorted(applied)]
        overruled = [rule for rule in found if rule.standard][:-1]
        return [rule for rule in found if rule not in overruled]

    def _code(self, source: PurePosixPath) -> str:
        return "\n".join(self._sources.text(file) for file in self._includes.closure(source))

    def _rewrite(self, source: PurePosixPath, rule: Rule, messages: str) -> None:
        if rule.only_at_errors:
            for error in re.finditer(f"{_PLACE}(?:{rule.when_error})", messages, re.MULTILINE):
                self._edit_line(source, error, rule.rewrite, rule.note)
            return
        for file in self._includes.closure(source):
            self._replace_text(file, rule.rewrite(self._sources.text(file)), rule.note)

    def _edit_line(
        self, source: PurePosixPath, error: re.Match[str], change: Callable[[str], str], note: str
    ) -> None:
        """Change the line that an error names, if it is in the submission."""
        index = int(error["line"]) - 1
        for file in self._includes.closure(source):
            lines = self._sources.text(file).split("\n")
            if str(file) == posixpath.normpath(error["file"]) and 0 <= index < len(lines):
                lines[index] = change(lines[index])
                self._replace_text(file, "\n".join(lines), note)

    def _replace_text(self, file: PurePosixPath, text: str, note: str) -> None:
        if text != self._sources.text(file):
            self._sources.rewrite(file, text, f"{file}: {note}")

    def _mend_includes(self, source: PurePosixPath) -> None:
        for file in self._includes.closure(source):
            text = self._sources.text(file)
            mended = INCLUDE_LINE.sub(partial(self._mended_include, source, file), text)
            if mended != text:
                self._sources.rewrite(file, mended)

    def _mended_include(
        self, source: PurePosixPath, file: PurePosixPath, line: re.Match[str]
    ) -> str:
        """Return an #include line that names the file that was meant, or a stand-in."""
        include = read_include(line)
        name = include.name
        if self._includes.as_written(source, file, include) or name.startswith(str(WINDOWS)):
            return line[0]
        meant = self._includes.as_meant(source, file, include)
        stand_in = rule_file().stand_ins.get(name.lower())
        portable = name.lower().replace("\\", "/")
        if meant is not None:
            target = f'"{posixpath.relpath(meant, file.parent)}"'
            note = f"{name} was read as {meant}"
        elif stand_in is not None:
            target = f'"{WINDOWS / stand_in}"'
            note = f"a stand-in was used for {name}"
        elif not include.quoted and name != portable and _is_system_header(portable):
            target = f"<{portable}>"
            note = f"{name} was read as {portable}"
        else:
            return line[0]
        self._sources.notes[file].append(f"{file}: {note}")
        return f"#include {target}"


def _is_system_header(name: str) -> bool:
    """Say whether a header is surely in lower case. A library's, like SFML/Audio.hpp, is not."""
    return "/" not in name or name.startswith(("bits/", "sys/"))


def _name_temporary(error: re.Match[str], line: str) -> str:
    """Cast the underlined temporary. Older Visual Studio lets `show(make())` call `show(Item&)`."""
    start = len(error["indent"])
    temporary = error["code"][start : start + len(error["underline"])]
    if not temporary.strip():
        return line
    cast = f"const_cast<{error['type']}&>(static_cast<{error['type']} const&>({temporary}))"
    not_yet_cast = rf"(?<!const&>\()(?<![\w.]){re.escape(temporary)}"
    return re.sub(not_yet_cast, lambda _: cast, line)
