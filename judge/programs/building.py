"""What a language says about finding and building its programs."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from judge.languages.language import Ability, Language, languages
from judge.languages.tools import fill
from judge.model import Program
from judge.programs.data_files import with_data
from judge.programs.toolchain import failed
from judge.source.sources import Sources, once_per_file

if TYPE_CHECKING:
    from judge.programs.builder import Builder
    from judge.programs.discover import Candidate

Texts = dict[PurePosixPath, bytes]
Rebuilt = tuple[Program | None, str]  # the program, or else None and the compiler's messages


@dataclass(frozen=True)
class Project:
    """What one target of an IDE's project file is built from. Only paths that exist are listed."""

    folder: PurePosixPath
    sources: tuple[PurePosixPath, ...]
    include_folders: tuple[PurePosixPath, ...]


class Building(Ability):
    """Finds and builds programs. By default, the commands of language.yaml get the main file."""

    module = "building"
    # The starts of flags such as -Wall, which the judge's minimal program need not satisfy.
    style_flags: tuple[str, ...] = ()

    def projects(self, sources: Sources) -> list[Project]:
        """Read the submission's project files."""
        return []

    def has_entry(self, sources: Sources, file: PurePosixPath) -> bool:
        """Say whether a source has a place at which a program starts."""
        return re.search(self.language.entry, sources.code(file)) is not None

    def uses(self, sources: Sources, file: PurePosixPath, other: "Candidate") -> bool:
        """Say whether a source imports or calls another one directly."""
        return other.language is self.language and other.file.stem in imported_words(sources, file)

    def is_driver(self, sources: Sources, provided: "Candidate", found: list["Candidate"]) -> bool:
        """Say whether a provided source is the program that runs the student's code.

        An entry is not enough to go by, as a library often has one to show or test itself.
        """
        if not provided.is_program or provided.file.stem.lower() == "main":
            return provided.is_program
        others = [each for each in found if each.language is self.language and each is not provided]
        if any(self.uses(sources, each.file, provided) for each in others):
            return False
        own = [each for each in others if each.file not in sources.provided]
        uses_own = any(self.uses(sources, provided.file, each) for each in own)
        return uses_own or not any(each.is_program for each in others)

    def build_all(self, builder: "Builder", mains: list[PurePosixPath]) -> list[Program]:
        """Build a program from each main file. Raise JudgeError if the machine can't."""
        return builder.tools.sandbox.map(lambda main: self.build(builder, main), mains)

    def build(self, builder: "Builder", main: PurePosixPath) -> Program:
        """Return one program, or its failure."""
        language, sources, tools = self.language, builder.sources, builder.tools
        output = tools.new_output("program")
        flags = tools.flags(language)
        command = fill(language.compile, source=f"./{main}", flags=flags, output=output)
        step = tools.run(language, command, output)
        program = Program(
            str(main),
            language.name,
            fill(language.run, source=sources.root / main, output=output),
            language.environment,
            readable=(sources.root, output.parent),
            runtime=language.runtime,
            notes=tuple(sources.notes[main]),
        )
        if step.failure:
            return failed(program, step.failure, step.messages)
        files = [main]
        for file in files:
            others = [each for each in builder.found if each.file not in files]
            files += [each.file for each in others if self.uses(sources, file, each)]
        return with_data(program, sources, files, language)

    def build_with(
        self, builder: "Builder", candidate: "Candidate", texts: Texts, flags: Sequence[str]
    ) -> Rebuilt:
        """See `Builder.build_with`. By default the program is built in a copy of the submission."""
        root = builder.new_output("copy")
        for file in builder.submission.files:
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            if file in texts:
                (root / file).write_bytes(texts[file])
            else:
                shutil.copy(builder.sources.root / file, root / file)
        other = builder.for_copy(replace(builder.submission, root=root), root.with_name("build"))
        all_flags = {self.language.name: (*builder.tools.flags(self.language), *flags)}
        other.tools.rules = replace(other.tools.rules, flags=other.tools.rules.flags | all_flags)
        same = [each for each in other.candidates if each.file == candidate.file]
        [program] = other.build(same or [other.library_candidate() or candidate])
        return None if program.failure else program, program.message

    def library(self, builder: "Builder") -> "Candidate | None":
        """Make a program that does nothing, of the student's files that have no entry."""
        return None

    def package_paths(self, names: Sequence[str]) -> list[Path]:
        """List the files and folders of an assignment's `packages`, and of all that they need."""
        return []


@cache
def building(language: Language) -> Building:
    """Return a language's way of building."""
    return language.ability(Building)


def package_paths(names: Sequence[str]) -> list[Path]:
    """List the paths of an assignment's `packages`. Raise JudgeError if one is not installed."""
    return [path for each in languages() if names for path in building(each).package_paths(names)]


@once_per_file
def imported_words(sources: Sources, file: PurePosixPath) -> set[str]:
    """Collect the words of a source's imports, which its language's `imports` matches."""
    language = sources.language(file)
    if not (language and language.imports):
        return set()
    lines = re.findall(language.imports, sources.code(file, literals=True))
    return set(re.findall(r"\w+", " ".join(lines)))
