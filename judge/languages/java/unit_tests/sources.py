"""Finds the student's Java classes that the tests use, and puts them in the tests' package."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from judge.checks.unit_tests.versions import CopiesByName, Version
from judge.checks.unit_tests.work import TestedWork
from judge.languages.java.building.outline import Outline, read_outline
from judge.source.comments import strip_comments
from judge.source.syntax import parse

_FRAMEWORK_PACKAGE = re.compile(r"(org\.junit|junit|org\.hamcrest|org\.opentest4j|cccjudge)\b")
# A class in the tests' own package would win over those that they import with a *.
_FRAMEWORK_TYPES = {"Assert", "Assertions", "Assumptions", "Test", "TestCase"}
_PACKAGE_LINE = re.compile(r"(?m)^[ \t]*package\s[\w.\s]+;")


@dataclass(frozen=True, eq=False)
class JavaFile:
    """One source file."""

    text: str
    outline: Outline
    name: str  # that javac wants for it
    own_file: PurePosixPath | None = None

    @property
    def words(self) -> set[str]:
        """The names that it uses, also those in strings, which reflection may look up."""
        return {*self.outline.words, *re.findall(r"([\w$]+)\"", self.text)}

    @property
    def types(self) -> set[str]:
        return set(map(self.qualified, self.outline.top_types))

    def qualified(self, name: str) -> str:
        return f"{self.outline.package}.{name}".removeprefix(".")


def read_unit(text: str, stem: str, own_file: PurePosixPath | None = None) -> JavaFile:
    tree = parse(text, "java")
    outline = read_outline(tree, strip_comments(text, tree, False))
    name = outline.public_type if 0 < len(outline.public_type.encode()) < 200 else stem
    return JavaFile(text, outline, f"{name}.java", own_file)


class JavaSources:
    def __init__(self, work: TestedWork) -> None:
        self._work = work
        sources = work.sources
        tests = [read_unit(f.text, f.group) for f in work.tests if f.name.endswith(".java")]
        provided = filter(work.is_in_language, sorted(sources.provided))
        self.provided = [read_unit(sources.text(file), file.stem) for file in provided]
        self._teachers = [*tests, *self.provided]
        reserved = _FRAMEWORK_TYPES.union(*(unit.outline.top_types for unit in tests))
        self._own: dict[PurePosixPath, JavaFile] = {}
        for file in filter(work.is_in_language, sources.files):
            unit = read_unit(sources.text(file), file.stem, file)
            is_framework = _FRAMEWORK_PACKAGE.match(unit.outline.package)
            if reserved.isdisjoint(unit.outline.top_types) and not is_framework:
                self._own[file] = unit

    def copies(self) -> CopiesByName:
        """Take the files that declare each class which the teacher's code names."""
        wanted = {word for unit in self._teachers for word in unit.words}
        wanted -= {name for unit in self._teachers for name in unit.outline.top_types}
        outlines = {file: unit.outline for file, unit in self._own.items()}
        copies: CopiesByName = {}
        for name in sorted(wanted):
            packages = {f: o.package for f, o in outlines.items() if name in o.top_types}
            in_reach = {f: p for f, p in packages.items() if self._is_in_reach(p, name)}
            # Classes of one name in packages that the tests tell apart are no copies.
            for file in in_reach if any(in_reach.values()) else packages:
                copies.setdefault(f"{in_reach.get(file, '')}/{name}.java", []).append(file)
        return copies

    def own_units(self, version: Version) -> list[JavaFile]:
        """List the student's files, the best first, each in the package where the tests look."""
        files = version.in_order(self._work.sources, self._own)
        units = [self._own[file] for file in files]
        targets = {}
        for key, file in version.files.items():
            name = PurePosixPath(key).stem
            if not self._is_in_reach(self._own[file].outline.package, name):
                targets[file] = self._package_for(name)
                change = "was compiled without its 'package' line"
                if targets[file]:
                    change = f"was compiled in the package {targets[file]}"
                self._work.notes.append(f"{file} {change}, as the tests expect")
        if not targets:
            return units
        named = {self._own[f].outline.package for f in version.files.values() if f not in targets}
        moved = {unit.outline.package for unit in units} - named
        moved |= {self._own[file].outline.package for file in targets}
        usual = next(iter(targets.values()))
        for index, (file, unit) in enumerate(zip(files, units, strict=True)):
            package = unit.outline.package
            target = targets.get(file, package if package in named else usual)
            units[index] = read_unit(_moved(unit.text, moved - named, target), file.stem, file)
        return units

    def _is_in_reach(self, package: str, name: str) -> bool:
        if package == self._package_for(name):
            return True
        written = (f"{package}.{name}", f"{package}.*")
        return bool(package) and any(w in each.text for each in self._teachers for w in written)

    def _package_for(self, name: str) -> str:
        """Return the package that the teacher's code takes a class from."""
        users = [unit for unit in self._teachers if name in unit.words]
        for unit in users:
            imported = re.search(rf"\bimport\s+(?:static\s+)?([\w.]+)\.{name}\b", unit.text)
            if imported and not re.match(r"javax?\.", imported[1]):
                return imported[1]
        return users[0].outline.package


def needed(tests: list[JavaFile], others: list[JavaFile]) -> list[JavaFile]:
    """List the tests, and the first file to declare each type that is named."""
    found = list(tests)
    declared = {name for unit in tests for name in unit.types}
    for unit in found:
        words = unit.words
        for other in others:
            package = other.outline.package
            is_in_reach = package == unit.outline.package or (
                package and f"{package}." in unit.text
            )
            is_named = not words.isdisjoint(other.outline.top_types)
            if is_in_reach and is_named and declared.isdisjoint(other.types):
                found.append(other)
                declared |= other.types
    return found


def _moved(text: str, packages: set[str], target: str) -> str:
    """Rewrite a file for when these packages have become the target. Lines stay in place."""
    line = f"package {target};" if target else ""
    text, count = _PACKAGE_LINE.subn(lambda found: line + "\n" * found[0].count("\n"), text, 1)
    text = text if count else line + text
    for package in sorted(filter(None, packages), key=len, reverse=True):
        start = rf"(?<![\w.]){re.escape(package)}\."
        text = re.sub(rf"\bimport +{start}(\*|\w+) *;", "", text)
        text = re.sub(rf"{start}(?=[A-Z])", f"{target}.".removeprefix("."), text)
    return text
