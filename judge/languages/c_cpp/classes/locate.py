"""Finds where a program defines each required class, and how it spells the members."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from judge.checks.classes.spec import RequiredClass, RequiredMember
from judge.languages.c_cpp.building.library import EMPTY_MAIN
from judge.languages.c_cpp.building.rebuilder import Rebuilder
from judge.languages.c_cpp.classes.declarations import (
    Declarations,
    TypeDefinition,
    read_declarations,
)
from judge.source.sources import Sources

Files = dict[PurePosixPath, Declarations]


@dataclass(frozen=True)
class FoundClass:
    """A required class, as a program defines it."""

    required: RequiredClass
    name: str  # as the program spells it
    qualified: str  # empty where it can't be named from outside, as inside a function
    file: PurePosixPath
    is_alias: bool = False


@dataclass(frozen=True)
class ClassSet:
    """The required classes of one program that builds."""

    rebuilder: Rebuilder
    classes: dict[str, FoundClass]  # by the required name
    host: PurePosixPath  # the source to which the judge adds its code
    files: Files
    words: frozenset[str]

    @property
    def identity(self) -> frozenset[tuple[str, PurePosixPath]]:
        """Return each class with its file. Programs that share a header share these."""
        return frozenset((name, found.file) for name, found in self.classes.items())

    def spellings(self, member: RequiredMember) -> list[str]:
        """List the accepted names that the code holds, and then slips such as get_name."""
        accepted = (member.name, *member.also_named)
        names = list(accepted)
        if not self._pastes_names():
            names = [name for name in accepted if name in self.words]
        slips = sorted(word for word in self.words if is_like(word, accepted))
        return list(dict.fromkeys(names + slips))

    def prologue(self) -> str:
        """Return the code that follows the host: it includes the classes, and drops the macros."""
        included = list(self.rebuilder.closure(self.host))
        lines = []
        for found in self.classes.values():
            if found.file not in included:
                included += self.rebuilder.closure(found.file)
                lines.append(f'#include "{self.rebuilder.sources.root / found.file}"')
        for path, file in self.files.items():
            for macro in file.macros:
                # One that starts with an underscore may be a setting of the standard library.
                if path in included and macro[0].isalpha():
                    lines.append(f"#undef {macro}")
        return "\n".join(lines)

    def _pastes_names(self) -> bool:
        """Tell whether a macro may make names that stand nowhere in the code."""
        return any("##" in "".join(file.macros.values()) for file in self.files.values())


def locate(rebuilder: Rebuilder, required: tuple[RequiredClass, ...]) -> ClassSet:
    """Find the required classes in the files of a program that builds."""
    paths = []
    for source in rebuilder.objects:
        paths += rebuilder.closure(source)
    files = read_files(rebuilder.sources, paths)
    words = frozenset[str]().union(*(file.words for file in files.values()))
    parsed = find_classes(files, required)
    classes = {}
    for each in required:
        found = parsed.get(each.name)
        if found is None or not found.qualified:
            found = _ask_compiler(rebuilder, files, each) or found
        if found is not None:
            classes[each.name] = found
    return ClassSet(rebuilder, classes, _choose_host(rebuilder, classes), files, words)


def read_files(sources: Sources, paths: Iterable[PurePosixPath]) -> Files:
    """Read the declarations of each of these files."""
    return {path: read_declarations(sources.code(path)) for path in dict.fromkeys(paths)}


def find_classes(files: Files, required: tuple[RequiredClass, ...]) -> dict[str, FoundClass]:
    """Find the required classes without a compiler. Return them by their required names."""
    classes = {}
    for each in required:
        matches = []
        for path, file in files.items():
            for definition in [*file.types, *_macro_aliases(file, files)]:
                if is_like(definition.name, (each.name, *each.also_named)):
                    name, qualified = definition.name, definition.qualified
                    matches.append(FoundClass(each, name, qualified, path, definition.is_alias))
        if matches:
            classes[each.name] = min(matches, key=_shortcomings)
    return classes


def is_like(word: str, names: tuple[str, ...]) -> bool:
    """Tell whether a word is one of the names, but for letter case, underscores and m_."""
    return _bare(word) in map(_bare, names)


def is_well_named(found: FoundClass) -> bool:
    """Tell whether a class has exactly one of the accepted names."""
    return found.name in (found.required.name, *found.required.also_named)


def _bare(name: str) -> str:
    return name.removeprefix("m_").replace("_", "").lower()


def _shortcomings(found: FoundClass) -> tuple[bool, bool, bool]:
    return not is_well_named(found), not found.qualified, found.is_alias


def _macro_aliases(file: Declarations, files: Files) -> list[TypeDefinition]:
    """List the file's macros that stand for a type, as in `#define Stack MyStack`."""
    aliases = []
    for macro, body in file.macros.items():
        for other in files.values():
            targets = [definition for definition in other.types if definition.name == body]
            aliases += [replace(target, name=macro, is_alias=True) for target in targets]
    return aliases


def _ask_compiler(rebuilder: Rebuilder, files: Files, required: RequiredClass) -> FoundClass | None:
    """Find a class whose definition a macro hides from the parser."""
    for name in (required.name, *required.also_named):
        for source in rebuilder.objects:
            naming = [path for path in rebuilder.closure(source) if name in files[path].words]
            if not naming:
                continue
            question = f'static_assert(__is_class(::{name}) && sizeof(::{name}), "");'
            if not rebuilder.compile_around(source, "", question, ["-w"]).failure:
                return FoundClass(required, name, f"::{name}", naming[-1])
            break  # one try is enough, as each costs a compile
    return None


def _choose_host(rebuilder: Rebuilder, classes: dict[str, FoundClass]) -> PurePosixPath:
    """Choose the source that defines most classes, or else main, or else that includes most."""
    homes = [found.file for found in classes.values()]

    def fitness(source: PurePosixPath) -> tuple[int, bool, int]:
        is_real_main = source == rebuilder.main and source != EMPTY_MAIN
        included = sum(home in rebuilder.closure(source) for home in homes)
        return homes.count(source), is_real_main, included

    return max(rebuilder.objects, key=fitness)
