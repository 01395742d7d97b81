"""Keeps archives of the JDK's classes, from which `java` and `javac` start sooner.

They are made once for each JDK, from CommonUses.java and never from a submission. Each run is
still a new JVM, which only reads them.
"""

import hashlib
import re
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from judge.model import MB, Limits, Program
from judge.programs.cpp.compiler_cache import CompilerCache
from judge.programs.languages import Language, fill, find_tool, tool_identity
from judge.programs.toolchain import CompileResult, Toolchain
from judge.sandbox.command import command_for

COMMON_USES = Path(__file__).with_name("CommonUses.java")
# Only G1 archives objects too. From Java 19 on, the other collectors can load them.
_DUMP_OPTIONS = ("-Xshare:dump", "-XX:+UseG1GC", "-Xmx256m", "-XX:SharedClassListFile=classes.txt")

# Runs a tool on CommonUses.java, in a folder, with these options for its JVM.
Trial = Callable[[Path, list[str]], CompileResult]


class ClassArchives(CompilerCache):
    """Gives the archives that suit this machine's JDK, where there are any."""

    def __init__(self, tools: Toolchain, language: Language) -> None:
        super().__init__(tools)
        self._language = language

    def for_compiler(self) -> Path | None:
        """Return the archive for `javac`."""
        return self._archive("javac", self._language.compile[0], self._compile_common_uses)

    def for_programs(self) -> Path | None:
        """Return the archive for `java`."""
        return self._archive("java", self._language.run[0], self._run_common_uses)

    def _archive(self, name: str, tool: str, trial: Trial) -> Path | None:
        if not self._is_worth_making():
            return None
        identity = hashlib.sha256(tool_identity(tool).encode() + COMMON_USES.read_bytes())
        name += "-" + identity.hexdigest()[:16]
        found = self._remembered(self._language, name, lambda to: self._make(tool, trial, to))
        if found and _is_intact(Path(found[0])):
            return Path(found[0])
        return None

    def _is_worth_making(self) -> bool:
        """Say whether the cache has outlasted a submission. Only one would not repay the work."""
        if self._tools.cache is None:
            return False
        mark = self._tools.cache / "first-java-submission"
        this_submission = bytes(self._tools.sandbox.folder)
        with suppress(OSError):
            mark.parent.mkdir(parents=True, exist_ok=True)
            with mark.open("xb") as file:
                file.write(this_submission)
        try:
            return mark.read_bytes() not in (this_submission, b"")
        except OSError:
            return False

    def _make(self, tool: str, trial: Trial, folder: Path) -> list[str]:
        """Archive the classes that a trial loads. List the archive, if the JVM can use it."""
        work = self._tools.new_output("loaded").parent
        if trial(work, [f"-XX:DumpLoadedClassList={work / 'loaded'}"]).failure:
            return []
        jdk = Path(find_tool(tool)).resolve().parent.parent
        (work / "classes.txt").write_text(_class_list(jdk / "lib/classlist", work / "loaded"))
        java = str(jdk / "bin/java")
        if self._run((java, *_DUMP_OPTIONS, "-XX:SharedArchiveFile=made.jsa"), work).failure:
            return []
        archive = folder / _name_by_content(work / "made.jsa")
        shutil.move(work / "made.jsa", archive)
        if self._run((java, "-Xshare:on", *archive_options(archive), "-version"), work).failure:
            archive.unlink()
            return []
        return [str(archive)]

    def _compile_common_uses(self, work: Path, options: list[str]) -> CompileResult:
        flags = [f"-J{option}" for option in options]
        command = fill(
            self._language.compile, sources=COMMON_USES, flags=flags, class_path=work, output=work
        )
        return self._run(command, work)

    def _run_common_uses(self, work: Path, options: list[str]) -> CompileResult:
        if not (work / f"{COMMON_USES.stem}.class").exists():
            self._compile_common_uses(work, archive_options(self.for_compiler()))
        words = fill(self._language.run, class_path=work, main_class=[*options, COMMON_USES.stem])
        command = command_for(Program("", self._language.name, words), Limits())
        return self._run(command.arguments, work)

    def _run(self, arguments: tuple[str, ...], work: Path) -> CompileResult:
        return self._tools.run(self._language, arguments, work / "output", start_in=work)


def archive_options(archive: Path | None) -> list[str]:
    """Return the options that start a JVM from an archive.

    A JVM does without one that it finds unfit. It would say so in the program's output.
    """
    if archive is None:
        return []
    return [f"-XX:SharedArchiveFile={archive}", "-Xlog:disable"]


def _class_list(*lists: Path) -> str:
    """Join lists of classes, without our own classes and the numbers that each list gives."""
    lines = []
    for path in lists:
        with suppress(FileNotFoundError):
            lines += re.sub(r" id: \d+", "", path.read_text()).splitlines()
    return "".join(f"{line}\n" for line in dict.fromkeys(lines) if COMMON_USES.stem not in line)


def _name_by_content(archive: Path) -> str:
    checksum = 0
    with archive.open("rb") as file:
        while chunk := file.read(MB):
            checksum = zlib.crc32(chunk, checksum)
    return f"{checksum:08x}.jsa"


@cache
def _is_intact(archive: Path) -> bool:
    """Say whether an archive is as it was made. A JVM does not check, and could crash."""
    try:
        return archive.name == _name_by_content(archive)
    except OSError:
        return False
