"""Finds the files that make up a program, so that stray ones don't count."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from judge.checks.rules.ability import Constructs, constructs_of
from judge.checks.rules.outline import FileOutline
from judge.checks.rules.reader import Context, FileReader
from judge.languages.language import is_header, language_of
from judge.programs.builder import Builder
from judge.programs.discover import Form
from judge.text import decode


class ProgramFiles:
    """Outlines each file of a submission at most once, and follows what it needs."""

    def __init__(self, builder: Builder, given_names: tuple[str, ...]) -> None:
        self.builder = builder
        self.sources = builder.sources
        written = builder.submission.written_files
        self.own_files = [each for each in written if each.name not in given_names]
        # A file that only another part provides is not here to build with.
        self.can_build = set(given_names) <= {each.name for each in builder.submission.provided}
        self.languages = {
            each.file: each.language
            for each in builder.candidates
            if each.language and each.language.has(Constructs.module)
        }
        self._mains = {each.file for each in builder.candidates if each.form is Form.SOURCE}
        self._outlines: dict[tuple[PurePosixPath, str], FileOutline] = {}

    def all_current(self) -> list[PurePosixPath]:
        """List the student's sources and headers, without old copies."""
        files = [each for each in self.own_files if each in self.languages or is_header(each)]
        return [file for file in files if not self.sources.looks_spare(file)] or files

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

    def reached_from(self, starts: list[PurePosixPath]) -> list[FileOutline]:
        """Outline these files and all that they need, whether the student's or provided."""
        found: dict[PurePosixPath, FileOutline] = {}
        waiting = [self._outline(file) for file in starts]
        while waiting:
            outline = waiting.pop(0)
            if outline.file not in found:
                found[outline.file] = outline
                named = constructs_of(outline.language).imported_files(outline, starts[0], self)
                waiting += [self._outline(file, outline.language) for file in named]
            if not waiting:
                waiting += self._linked(list(found.values()))
        return list(found.values())

    def _outline(self, file: PurePosixPath, language: str = "") -> FileOutline:
        if not language:
            own = self.languages.get(file) or language_of(file)
            assert own is not None
            language = own.name
        if (file, language) not in self._outlines:
            constructs = constructs_of(language)
            outline = FileOutline(file, language, constructs.module_of(file), True, error_line=1)
            if self.sources.is_text(file):
                text = self.sources.original(file).removeprefix("\ufeff").replace("\r", "\n")
                root = constructs.parse(text)
                outline.has_code, outline.error_line = constructs.holds_work(root), 0
                FileReader(outline, root).read(Context(namespace=outline.module))
            self._outlines[file, language] = outline
        return self._outlines[file, language]

    def _linked(self, found: list[FileOutline]) -> list[FileOutline]:
        """Return the nearest source that defines something which is still needed, if one does."""
        constructs = constructs_of(found[0].language)
        words = {word for outline in found for word in outline.words}
        defined = {name for outline in found for name in outline.exports}
        stems = {outline.file.stem for outline in found}
        barred = {outline.file for outline in found}
        barred |= set() if constructs.links_programs else self._mains
        folder = constructs.language.folder if constructs.has_shared_top_level else None
        others = [
            f for f, each in self.languages.items() if each.folder == folder and f not in barred
        ]
        # The source that is named like its header goes before another version of it.
        others = self.sources.nearest_first(found[0].file, others)
        for file in sorted(others, key=lambda each: each.stem not in stems):
            outline = self._outline(file)
            if outline.error_line and file.stem in stems | words and not outline.exports:
                return [outline]
            if outline.exports & defined and file.stem not in stems:
                continue  # another version of a file that is taken
            if any(name.partition(".")[0] in words for name in outline.exports - defined):
                return [outline]
        return []
