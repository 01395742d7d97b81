"""Finds and builds Java programs."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from judge.languages.java.building.build import JavaBuild
from judge.languages.java.building.outline import outline_of
from judge.model import Program
from judge.programs.builder import Builder
from judge.programs.building import Building, Rebuilt, Texts
from judge.programs.discover import Candidate
from judge.source.sources import Sources
from judge.text import decode

_STANDARD_IMPORT = re.compile(r"\bimport\s+javax?\.[\w.]*\.(\w+)\s*;")


class JavaBuilding(Building):
    """A Java program is a file with a main method, and the files whose types it uses."""

    style_flags = ("-W", "-Xlint", "-Xdoclint")

    def has_entry(self, sources: Sources, file: PurePosixPath) -> bool:
        if sources.tree(file).has_error:  # code that does not compile is a program too
            return super().has_entry(sources, file)
        return bool(outline_of(sources, file).mains)

    def uses(self, sources: Sources, file: PurePosixPath, other: Candidate) -> bool:
        if other.language is not self.language:
            return False
        user = outline_of(sources, file)
        types = user.words.intersection(outline_of(sources, other.file).top_types) - user.all_types
        return bool(types and types.difference(_STANDARD_IMPORT.findall(sources.code(file))))

    def build(self, builder: Builder, main: PurePosixPath) -> Program:
        flags = builder.tools.flags(self.language)
        return JavaBuild(builder.sources, main, self.language, builder.tools, flags).build()[0]

    def build_with(
        self, builder: Builder, candidate: Candidate, texts: Texts, flags: Sequence[str]
    ) -> Rebuilt:
        tools = builder.tools
        sources = Sources(builder.submission, {file: decode(texts[file]) for file in texts})
        own = tools.flags(self.language)
        if flags:  # with the judge's own code added, the assignment's warnings must not count
            own = [each for each in own if not each.startswith(self.style_flags)]
        build = JavaBuild(sources, candidate.file, self.language, tools, [*own, *flags])
        program, messages = build.build()
        return None if program.failure else program, messages
