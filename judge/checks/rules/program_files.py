"""Finds the files that make up a program, so that stray ones don't count."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from judge.checks.rules.outline import CPP, JAVA, PYTHON, C, Outline
from judge.languages.c_cpp.building.includes import Includes
from judge.languages.c_cpp.building.projects import read_projects
from judge.languages.c_cpp.rules.reader import read_cpp
from judge.languages.java.rules.reader import read_java
from judge.languages.language import is_header
from judge.languages.python.rules.reader import read_python
from judge.programs.builder import Builder
from judge.programs.discover import Form
from judge.text import decode

READERS = {C: read_cpp, CPP: read_cpp, JAVA: read_java, PYTHON: read_python}


class ProgramFiles:
    """Outlines each file of a submission at most once, and follows what it needs."""

    def __init__(self, builder: Builder, given_names: tuple[str, ...]) -> None:
        self._sources = builder.sources
        self.own_files = [
            each for each in builder.submission.written_files if each.name not in given_names
        ]
        # A file that only another part provides is not here to build with.
        self.can_build = set(given_names) <= {each.name for each in builder.submission.provided}
        self._includes = Includes(self._sources, read_projects(self._sources))
        self._languages: dict[PurePosixPath, str] = {}
        self._mains: set[PurePosixPath] = set()
        for candidate in builder.candidates:
            if candidate.language and candidate.language.name in READERS:
                self._languages[candidate.file] = candidate.language.name
            if candidate.form is Form.SOURCE:
                self._mains.add(candidate.file)
        self._outlines: dict[tuple[PurePosixPath, str], Outline] = {}

    def all_current(self) -> list[PurePosixPath]:
        """List the student's sources and headers, without old copies."""
        files = []
        for file in self.own_files:
            if file in self._languages or is_header(file):
                files.append(file)
        return [file for file in files if not self._sources.looks_spare(file)] or files

    def named_by(self, callers: Iterable[Path]) -> list[PurePosixPath]:
        """List the student's files that these tests or drivers name, or whose functions they do."""
        words: set[str] = set()
        for caller in callers:
            words.update(re.findall(r"\w+", decode(caller.read_bytes())))
        words.discard("main")
        named: dict[str, PurePosixPath] = {}
        for file in sorted(self.all_current(), key=lambda each: len(each.parts)):
            if file.stem in words:
                named.setdefault(file.name, file)
        if named:
            return list(named.values())
        return [each for each in self.all_current() if words & self._outline(each).exports]

    def reached_from(self, starts: list[PurePosixPath]) -> list[Outline]:
        """Outline these files and all that they need, whether the student's or provided."""
        found: dict[PurePosixPath, Outline] = {}
        waiting = [(file, "") for file in starts]
        while waiting:
            file, language = waiting.pop(0)
            if file not in found:
                found[file] = self._outline(file, language)
                waiting += self._named_files(found[file], starts[0])
            if not waiting:
                waiting += self._linked_file(list(found.values()))
        return list(found.values())

    def _outline(self, file: PurePosixPath, language: str = "") -> Outline:
        language = language or self._languages.get(file, CPP)
        if (file, language) not in self._outlines:
            outline = Outline(file, language)
            if self._sources.is_text(file):
                text = self._sources.original(file).removeprefix("\ufeff")
                READERS[language](outline, text.replace("\r", "\n"))
            else:
                outline.has_code, outline.error_line = True, 1
            self._outlines[file, language] = outline
        return self._outlines[file, language]

    def _named_files(
        self, outline: Outline, main: PurePosixPath
    ) -> list[tuple[PurePosixPath, str]]:
        """List the files that one includes or imports, each with the language to read it in."""
        if outline.language in (C, CPP):
            return [(file, outline.language) for file in self._includes.closure(outline.file)]
        if outline.language == JAVA:
            return []
        modules = [file for file, language in self._languages.items() if language == PYTHON]
        files = []
        for use in outline.imports:
            words = use.name.split(".")
            for count in range(1, len(words) + 1):
                path = "/".join(words[:count])
                endings = (f"/{path}.py", f"/{path}/__init__.py")
                namesakes = [file for file in modules if f"/{file}".endswith(endings)]
                for file in self._sources.nearest_first(outline.file, namesakes)[:1]:
                    if not self._sources.looks_spare(file) or file.parent in main.parents:
                        files.append((file, PYTHON))
        return files

    def _linked_file(self, found: list[Outline]) -> list[tuple[PurePosixPath, str]]:
        """Return the nearest C, C++ or Java source that defines something which is still needed."""
        words: set[str] = set()
        defined: set[str] = set()
        for outline in found:
            words |= outline.words
            defined |= outline.exports
        is_java = found[0].language == JAVA
        taken = {outline.file for outline in found}
        stems = {file.stem for file in taken}
        others = self._sources.nearest_first(found[0].file, list(self._languages))
        # The source that is named like its header goes before another version of it.
        for file in sorted(others, key=lambda each: each.stem not in stems):
            language = self._languages[file]
            if file in taken or language == PYTHON or is_java != (language == JAVA):
                continue
            if found[0].language == PYTHON or (file in self._mains and not is_java):
                continue
            outline = self._outline(file)
            if outline.error_line and file.stem in stems | words and not outline.exports:
                return [(file, language)]
            if outline.exports & defined and file.stem not in stems:
                continue  # another version of a file that is taken
            for name in outline.exports - defined:
                if name.partition(".")[0] in words:
                    return [(file, language)]
        return []
