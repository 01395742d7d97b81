"""The interface between the engine and a language.

A language is a folder beside this file. Its `language.yaml` holds the keys of `Language`, which are
enough to find, build and run a program. Each further ability is a module of that folder, under one
of the names in `ABILITIES`. The engine reaches a language in no other way. docs/development.md
says where each ability's base class is.
"""

from functools import cache
from importlib import import_module
from pathlib import Path, PurePath
from typing import ClassVar, TypeVar

from msgspec import field
from msgspec.structs import replace

from judge.model import Runtime
from judge.model.records import Record
from judge.storage.yamlfile import YamlFile

FOLDER = Path(__file__).parent
EXECUTABLE = "executable"  # the "language" of a binary or a script

# Each module's name, and what it adds. The `Ability` with that `module` says what it must hold.
ABILITIES = {
    "building": "programs of several files",
    "crashes": "the cause and line of a crash",
    "syntax": "reading statements and variables",
    "slips": "slips of its own, for repairs",
    "schemata": "trying edits, to find a mistake's line",
    "typos": "repairing typos",
    "warnings": "the compiler's warnings",
    "rules": "`forbid` and `require`",
    "unit_tests": "unit tests",
    "memory": "memory checks",
    "classes": "required classes",
    "style": "style checks",
    "preludes": "setting chance and time in a game",
}


class Ability:
    """Something that a language may be able to do. Each lies beside the code that uses it.

    Its methods say what happens in a language that lacks it. A language's module overrides them in
    a subclass.
    """

    module: ClassVar[str]

    def __init__(self, language: "Language") -> None:
        self.language = language


SomeAbility = TypeVar("SomeAbility", bound=Ability)


class Language(Record, kw_only=True, eq=False):
    """How to recognise, build and run one language. `tools.fill` completes its commands."""

    name: str
    folder: str = ""  # is set when it is read
    lacks: list[str] = field(default_factory=list)  # abilities that it does not share in its folder
    suffixes: list[str]
    suffixes_if: dict[str, str] = field(default_factory=dict)  # where the code matches
    header_suffixes: list[str] = field(default_factory=list)  # of code that is only included
    grammar: str = ""  # tree-sitter's
    lexer: str = ""  # Pygments's
    kattis_name: str = ""
    older_version: str = ""  # matches code for a version of the language that is not run
    optimised_flags: list[str] = field(default_factory=list)  # for contests and teachers' tools
    package_file: str = ""  # makes its folder a package
    package_line: str = ""  # matches where a file says what package it is in
    diagnostic: str = ""  # matches a build error that is not written as "file:line: error: ..."
    has_semicolons: bool = True  # at the ends of its statements, and not just line ends
    entry: str  # matches in a file that is a program; a syntax tree without errors overrules it
    imports: str = ""  # matches an import; a file that no other imports is a program too
    interpreter: str = ""  # matches the command on a #! line
    compile: list[str]
    flags_if_accepted: list[str] = field(default_factory=list)
    link: list[str] = field(default_factory=list)
    precompiled: list[str] = field(default_factory=list)  # headers, the largest first
    run: list[str]
    opens_files: str = ""  # matches in code that may open a file; by default all code may
    replaces_input: str = ""  # matches in code that reads a file in place of standard input
    environment: dict[str, str] = field(default_factory=dict)
    runtime: Runtime = field(default_factory=Runtime)
    # A program that prints "ok". If it fails too, a failure is the machine's.
    probe_file: str
    probe: str

    def has(self, module: str) -> bool:
        """Say whether its folder has one of the `ABILITIES`."""
        path = FOLDER / self.folder / module
        exists = path.with_suffix(".py").is_file() or (path / "__init__.py").is_file()
        return exists and module not in self.lacks

    def ability(self, kind: type[SomeAbility]) -> SomeAbility:
        """Return its own subclass of an ability, or else the ability as it is."""
        if not self.has(kind.module):
            return kind(self)
        # It is imported only now, so that a run does not pay for the languages that it never meets.
        module = import_module(f"judge.languages.{self.folder}.{kind.module}")
        classes = [each for each in vars(module).values() if isinstance(each, type)]
        subclasses = [each for each in classes if issubclass(each, kind)]
        return max(subclasses, key=lambda each: len(each.__mro__))(self)


@cache
def languages() -> list[Language]:
    """Read every folder's language.yaml."""
    found = []
    for file in sorted(FOLDER.glob("*/language.yaml")):
        for language in YamlFile(file, list[Language]).value:
            found.append(replace(language, folder=file.parent.name))
    return found


def language_named(name: str) -> Language | None:
    """Return the language of a `Program`. A binary or a script has none."""
    return next((each for each in languages() if each.name == name), None)


def language_of(file: PurePath) -> Language | None:
    """Return the language of a source file or a header, going by its suffix alone."""
    suffix = file.suffix.lower()
    for language in languages():
        if suffix in language.suffixes or suffix in language.header_suffixes:
            return language
    return None


def is_header(file: PurePath) -> bool:
    return any(file.suffix.lower() in each.header_suffixes for each in languages())


def languages_with(kind: type[Ability]) -> tuple[str, ...]:
    """Name the languages that have an ability."""
    return tuple(sorted(each.name for each in languages() if each.has(kind.module)))


def package_files() -> set[str]:
    """Name the files that make their folder a package."""
    return {each.package_file for each in languages() if each.package_file}


def optimised_flags() -> dict[str, tuple[str, ...]]:
    """Return the flags of each language that has some, sorted, as stored results hash them."""
    flags = {each.name: tuple(each.optimised_flags) for each in languages() if each.optimised_flags}
    return dict(sorted(flags.items()))
