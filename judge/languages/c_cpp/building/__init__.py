"""Finds and builds C and C++ programs."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from judge.languages.c_cpp.building.library import EMPTY_MAIN, LANGUAGE, plan_library
from judge.languages.c_cpp.building.native import native_builder
from judge.languages.c_cpp.building.outline import declared_in, find_mains
from judge.languages.c_cpp.building.projects import read_projects
from judge.languages.c_cpp.building.provided import is_driver
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.languages.language import language_named
from judge.model import Program
from judge.programs.builder import Builder
from judge.programs.building import Building, Project, Rebuilt, Texts
from judge.programs.discover import Candidate, Form
from judge.source.sources import Sources


class NativeBuilding(Building):
    """A C or C++ program is a source with a main function, and the sources that it links with."""

    style_flags = ("-W", "-pedantic", "--pedantic", "-ansi", "-std=")

    def projects(self, sources: Sources) -> list[Project]:
        return read_projects(sources)

    def has_entry(self, sources: Sources, file: PurePosixPath) -> bool:
        if sources.tree(file).has_error:  # code that does not compile is a program too
            return super().has_entry(sources, file)
        return bool(find_mains(sources.tree(file)))

    def uses(self, sources: Sources, file: PurePosixPath, other: Candidate) -> bool:
        if other.is_program or not other.language or other.language.folder != self.language.folder:
            return False
        code = sources.code(file, literals=True)
        if re.search(rf"(?<!\w){re.escape(other.file.stem)}\.h(h|pp|xx)?\b", code):
            return True
        return not declared_in(sources, other.file).isdisjoint(re.findall(r"\b(\w+)\s*\(", code))

    def is_driver(self, sources: Sources, provided: Candidate, found: list[Candidate]) -> bool:
        return is_driver(sources, provided, found)

    def build_all(self, builder: Builder, mains: list[PurePosixPath]) -> list[Program]:
        return native_builder(builder).build(mains)

    def build_with(
        self, builder: Builder, candidate: Candidate, texts: Texts, flags: Sequence[str]
    ) -> Rebuilt:
        # Of a program that builds as it is, only the sources that change are compiled again.
        if rebuilder := builder.kept(candidate, lambda: rebuilder_for(builder, candidate)):
            return rebuilder.with_texts(texts, flags)
        return super().build_with(builder, candidate, texts, flags)

    def library(self, builder: Builder) -> Candidate | None:
        native, language = native_builder(builder), language_named(LANGUAGE)
        plan = plan_library(builder.sources, builder.candidates, native.includes)
        if not (plan and language):
            return None
        native.add_library(language, *plan)
        return Candidate(EMPTY_MAIN, Form.SOURCE, language, spare=False)
