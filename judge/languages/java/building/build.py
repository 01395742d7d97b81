"""Builds a Java program, whatever its files are called and whichever folders they are in."""

import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.languages.java.building import case_batch, newer
from judge.languages.java.building.archives import CompilerArchive
from judge.languages.java.building.isolation import keeps_to_itself
from judge.languages.java.building.outline import Outline, read_outline, without_types
from judge.languages.language import Language
from judge.languages.tools import fill
from judge.model import Program, Verdict
from judge.programs.data_files import lay_out
from judge.programs.lacking import USUAL_OWN_NAMES, needs_newer, not_installed
from judge.programs.toolchain import CompileResult, Toolchain, first_errors
from judge.source.sources import Sources
from judge.text import listing

LAUNCHER_SOURCE = Path(__file__).with_name("JudgeLauncher.java")
LAUNCHER_CLASS = "cccjudge.JudgeLauncher"

_MISSING_IMPORT = re.compile(r"error: package ([\w.]+) does not exist\n\s*import\b")
_MISSING_SYMBOL = re.compile(r"(?m)^\s*symbol:\s+(?:method|class|variable) (.+)")
_READS_RESOURCES = {"getResource", "getResourceAsStream", "getSystemResource", "ResourceBundle"}
_READS_RESOURCES |= {"getSystemResourceAsStream"}
_RESOURCE_FOLDERS = ("resources", "res")


class JavaBuild:
    """The build of one Java program."""

    def __init__(
        self, sources: Sources, main: PurePosixPath, language: Language, tools: Toolchain
    ) -> None:
        self._sources = sources
        self._main = main
        self._language = language
        self._tools = tools
        self._outlines: dict[PurePosixPath, Outline] = {}
        for file in sources.all_files:
            if file.suffix.lower() in language.suffixes:
                self._outlines[file] = read_outline(sources.tree(file), sources.code(file))
        self._replaced_types = self._give_way_to_provided_types()
        self._files = self._needed_files()
        self._declared_types: set[str] = set()
        for file in self._files:
            self._declared_types |= self._outlines[file].all_types
        self._jars: list[Path] = []
        self._provided_classes = self._copy_provided_classes()
        self._rewritten: list[PurePosixPath] = []  # for a Java older than 25
        self._archive = CompilerArchive(tools, language)
        self.errors = ""  # all that javac said, if the build failed

    def build(self) -> Program:
        """Compile plainly, and then with the allowances that a failure calls for."""
        step = self._compile()
        if step.failure is Verdict.COMPILE_ERROR and self._rewrite_newer_files():
            step = self._compile()
        while step.failure is Verdict.COMPILE_ERROR and self._add_jars(step.messages):
            step = self._compile()
        program = Program(str(self._main), self._language.name, notes=self._notes())
        if step.failure:
            self.errors = step.messages
            lack = self._lack(step.messages)
            if lack:
                message = f"{lack}\n{first_errors(step.messages)}"
                return replace(program, failure=Verdict.REVIEW, message=message)
            return self._failed(program, step)

        self._copy_resources(step.output)
        layout = lay_out(self._sources, self._files, self._language)
        class_path = self._class_path(step.output)
        readable = [self._sources.root, step.output, *self._provided_classes, *self._jars]
        batch_command: tuple[str, ...] = ()
        batch_classes = self._batch_classes(step.output)
        if batch_classes:
            readable.append(batch_classes)
            batch_command = fill(
                self._language.run,
                class_path=f"{batch_classes}:{class_path}",
                main_class=[*case_batch.ENTRY, *self._entry()],
            )
        return replace(
            program,
            command=fill(self._language.run, class_path=class_path, main_class=self._entry()),
            batch_command=batch_command,
            code_files=tuple(self._files),
            environment=self._language.environment,
            readable=tuple(readable),
            runtime=self._language.runtime,
            data_files=layout.data_files,
            start_folder=layout.start_folder,
        )

    def _batch_classes(self, classes: Path) -> Path | None:
        """Return the folder of CaseBatch, if the program's cases can share a JVM."""
        if self._provided_classes or self._jars or not keeps_to_itself(classes):
            return None
        return case_batch.classes(self._tools, self._language, self._archive.flags())

    def _failed(self, program: Program, step: CompileResult) -> Program:
        """Give a failure its verdict, and say so if its first error is in a provided file."""
        message = first_errors(step.messages)
        for file in self._files:
            is_first = message.startswith(f"{self._class_name(file)}.java:")
            if not (is_first and file in self._sources.provided):
                continue
            if self._sources.tree(file).has_error:
                message = f"The provided {file.name} does not compile.\n{message}"
                return replace(program, failure=Verdict.JUDGE_ERROR, message=message)
            lacking = dict.fromkeys(_MISSING_SYMBOL.findall(step.messages))
            reason = f"The provided {file.name} does not compile with your code."
            if lacking:
                reason = f"Your code does not define {listing(lacking)}, which the provided "
                reason += f"{file.name} uses."
            return replace(program, failure=step.failure, message=f"{reason}\n{message}")
        return replace(program, failure=step.failure, message=message)

    def _copy_provided_classes(self) -> list[Path]:
        """Return the entries of the class path that hold the provided jars and class files."""
        sources = self._sources
        entries = []
        classes = None
        for file in sorted(sources.provided):
            if file.suffix.lower() == ".jar":
                # The student's folder may have a name that a class path can't hold.
                entries.append(self._tools.new_output("provided.jar"))
                shutil.copyfile(sources.root / file, entries[-1])
            elif file.suffix == ".class":
                classes = classes or self._tools.new_output("provided")
                copy = classes / file.relative_to(sources.provided_folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(sources.root / file, copy)
        if classes:
            entries.append(classes)
        return entries

    def _give_way_to_provided_types(self) -> dict[PurePosixPath, set[str]]:
        """Take provided types, such as Main, out of the outlines of the student's helpers."""
        provided: set[tuple[str, str]] = set()
        for file in self._sources.provided.intersection(self._outlines):
            provided |= self._qualified_types(file)
        replaced = {}
        for file, outline in self._outlines.items():
            names = {name for _, name in self._qualified_types(file) & provided}
            if names and file != self._main and file not in self._sources.provided:
                replaced[file] = names
                kept = tuple(name for name in outline.top_types if name not in names)
                all_types = outline.all_types - names
                self._outlines[file] = replace(outline, top_types=kept, all_types=all_types)
        return replaced

    def _needed_files(self) -> list[PurePosixPath]:
        """List the main file, and the nearest file that declares each type that is used."""
        others = self._sources.nearest_first(self._main, list(self._outlines))
        needed = [self._main]
        declared = self._qualified_types(self._main)
        for file in needed:
            for other in others:
                types = self._qualified_types(other)
                if types.isdisjoint(declared) and self._uses(file, other, needed):
                    needed.append(other)
                    declared |= types
        return needed

    def _qualified_types(self, file: PurePosixPath) -> set[tuple[str, str]]:
        outline = self._outlines[file]
        return {(outline.package, name) for name in outline.top_types}

    def _uses(self, file: PurePosixPath, other: PurePosixPath, needed: list[PurePosixPath]) -> bool:
        user, used = self._outlines[file], self._outlines[other]
        if used.is_compact or not used.top_types:
            return False
        code = self._sources.code(file)
        if used.package != user.package and not (used.package and f"{used.package}." in code):
            return False
        if set(used.top_types) & (user.words - user.all_types):
            return True
        # An import of a whole package fails unless javac gets some file of it.
        has_package = any(self._outlines[each].package == used.package for each in needed)
        return f"{used.package}.*" in code and not has_package

    def _class_name(self, file: PurePosixPath) -> str:
        """Return the name that javac wants for a file."""
        outline = self._outlines[file]
        if outline.is_compact:
            is_usable = re.fullmatch(r"[A-Z]\w*", file.stem) and file.stem not in outline.words
            return file.stem if is_usable else "CompactProgram"
        if 0 < len(outline.public_type.encode()) < 200:
            return outline.public_type
        return file.stem

    def _needs_launcher(self) -> bool:
        outline = self._outlines[self._main]
        return bool(outline.mains) and (outline.is_compact or not outline.mains[0].is_classic)

    def _entry(self) -> list[str]:
        """Return the words that tell `java` what to start."""
        outline = self._outlines[self._main]
        if outline.mains and outline.mains[0].types:
            name = "$".join(outline.mains[0].types)
        else:
            name = self._class_name(self._main)
        if outline.package:
            name = f"{outline.package}.{name}"
        if self._needs_launcher():
            return [LAUNCHER_CLASS, name]
        return [name]

    def _compile(self) -> CompileResult:
        staged = []
        for file in self._files:
            # javac wants UTF-8 with no BOM, in a file named after its public class.
            path = self._tools.new_output(f"{self._class_name(file)}.java")
            path.write_text(self._text_to_compile(file), encoding="utf-8")
            staged.append(path)
        if self._needs_launcher():
            staged.append(LAUNCHER_SOURCE)
        if self._rewritten:
            staged.append(newer.IO_SOURCE)
        output = self._tools.new_output("classes")
        command = fill(
            self._language.compile,
            sources=staged,
            flags=[*self._archive.flags(), *self._tools.flags(self._language)],
            class_path=self._class_path(output),
            output=output,
        )
        return self._tools.run(self._language, command, output)

    def _class_path(self, classes: Path) -> str:
        return ":".join(map(str, [classes, *self._provided_classes, *self._jars]))

    def _text_to_compile(self, file: PurePosixPath) -> str:
        text = self._sources.text(file)
        if file in self._replaced_types:
            return without_types(text, self._sources.tree(file), self._replaced_types[file])
        if file not in self._rewritten:
            return text
        tree, outline = self._sources.tree(file), self._outlines[file]
        name = self._class_name(file)
        return newer.for_older_java(text, tree, outline, name, self._declared_types)

    def _rewrite_newer_files(self) -> bool:
        """Choose the files to rewrite for an older Java, and say whether there are any."""
        if self._tools.fixes_version(self._language):
            return False
        for file in self._files:
            text = self._sources.text(file)
            if newer.uses_java_25(text, self._outlines[file], self._declared_types):
                self._rewritten.append(file)
        return bool(self._rewritten)

    def _add_jars(self, messages: str) -> bool:
        """Add the jars that were handed in and hold a missing package. Say if there were any."""
        folders = [package.replace(".", "/") + "/" for package in _MISSING_IMPORT.findall(messages)]
        own_class = self._entry()[-1].replace(".", "/") + ".class"
        added = False
        for file in self._sources.files:
            is_new = all(jar.name != file.name.replace(":", "_") for jar in self._jars)
            if file.suffix.lower() != ".jar" or not is_new:
                continue
            entries = _jar_entries(self._sources.root / file)
            # A jar of the program itself may be stale.
            if own_class not in entries and any(e.startswith(tuple(folders)) for e in entries):
                copy = self._tools.new_output(file.name.replace(":", "_"))
                shutil.copyfile(self._sources.root / file, copy)
                self._jars.append(copy)
                added = True
        return added

    def _notes(self) -> tuple[str, ...]:
        notes = []
        for file in self._files:
            notes += self._sources.notes[file]
        notes += [f"{file}: Java 25's short forms were written out" for file in self._rewritten]
        notes += [f"{jar.name} was put on the class path" for jar in self._jars]
        return tuple(notes)

    def _lack(self, messages: str) -> str:
        """Say what this machine lacks for the build, or return "" if the code is at fault."""
        for package in _MISSING_IMPORT.findall(messages):
            if not self._is_students_mistake(package):
                return not_installed(f"the Java package {package}")
        if self._tools.fixes_version(self._language):
            return ""
        trees = [self._sources.tree(file) for file in self._files]
        needed = newer.version_needed(messages, trees, self._declared_types)
        if needed and needed > self._javac_version():
            return needs_newer("Java")
        return ""

    def _is_students_mistake(self, package: str) -> bool:
        """Say whether a missing package is a misspelt standard one, or the student's own."""
        parts = package.split(".")
        if parts[0].lower() == "java" or parts[0] in USUAL_OWN_NAMES:
            return True
        for outline in self._outlines.values():
            start = outline.package.split(".")[:2]
            if parts[: len(start)] == start and start not in (["com"], ["org"]):
                return True
        return False

    def _javac_version(self) -> int:
        command = fill([self._language.compile[0], "-J-Xmx64m", "-version"])
        step = self._tools.run(self._language, command, self._tools.new_output("version"))
        version = re.search(r"javac (\d+)", step.messages)
        return int(version[1]) if version else 0

    def _copy_resources(self, classes: Path) -> None:
        """Put resources beside the compiled classes, as an IDE or Maven does."""
        if all(_READS_RESOURCES.isdisjoint(self._outlines[file].words) for file in self._files):
            return
        files = [file for file in self._sources.all_files if file not in self._outlines]
        for file in self._sources.nearest_first(self._main, files):
            for name in self._resource_names(file):
                target = classes / name
                is_blocked = target.exists() or any(each.is_file() for each in target.parents)
                if not is_blocked:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(self._sources.root / file, target)

    def _resource_names(self, file: PurePosixPath) -> list[PurePosixPath]:
        """List the names that a file has on the class path."""
        names = []
        if file in self._sources.provided:
            names.append(file.relative_to(self._sources.provided_folder))
        for folder in file.parents:
            if folder.name.lower() in _RESOURCE_FOLDERS:
                names.append(file.relative_to(folder))
        for source in self._files:
            package = PurePosixPath(self._outlines[source].package.replace(".", "/"))
            if file.is_relative_to(source.parent):
                names.append(package / file.relative_to(source.parent))
            source_root = source.parents[min(len(package.parts), len(source.parents) - 1)]
            if file.is_relative_to(source_root):
                names.append(file.relative_to(source_root))
        return list(dict.fromkeys(names))


def _jar_entries(path: Path) -> list[str]:
    try:
        with zipfile.ZipFile(path) as jar:
            return jar.namelist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        return []
