"""Keeps an archive of the JDK's classes, from which `javac` starts sooner.

It is made once for each JDK, by compiling CommonUses.java and never a submission.
"""

import re
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from judge.languages.language import Language
from judge.languages.tools import fill, find_tool
from judge.model import MB
from judge.programs.toolchain import CompileResult, Toolchain
from judge.storage.files import file_digest

COMMON_USES = Path(__file__).with_name("CommonUses.java")
# Only G1 archives objects too. From Java 19 on, the other collectors can load them.
_DUMP_OPTIONS = ("-Xshare:dump", "-XX:+UseG1GC", "-Xmx256m", "-XX:SharedClassListFile=classes.txt")


class CompilerArchive:
    """Gives the archive that suits this machine's JDK, where there is one."""

    def __init__(self, tools: Toolchain, language: Language) -> None:
        self._tools = tools
        self._language = language

    def flags(self) -> list[str]:
        """List the flags that start `javac` from the archive."""
        if not self._is_worth_making():
            return []
        folder = self._tools.kept_folder(self._language, file_digest(COMMON_USES), self._make)
        archive = next(folder.iterdir(), None) if folder else None
        if archive and _is_intact(archive):
            return [f"-J{option}" for option in _archive_options(archive)]
        return []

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

    def _make(self) -> Path | None:
        """Archive the classes that a compile loads. Return its folder, if the JVM can use it."""
        work = self._tools.new_output("loaded").parent
        flags = [f"-J-XX:DumpLoadedClassList={work / 'loaded'}"]
        command = fill(
            self._language.compile, sources=COMMON_USES, flags=flags, class_path=work, output=work
        )
        if self._run(command, work).failure:
            return None
        jdk = Path(find_tool(self._language.compile[0])).resolve().parent.parent
        (work / "classes.txt").write_text(_class_list(jdk / "lib/classlist", work / "loaded"))
        java = str(jdk / "bin/java")
        if self._run((java, *_DUMP_OPTIONS, "-XX:SharedArchiveFile=made.jsa"), work).failure:
            return None
        archive = self._tools.new_output(_name_by_content(work / "made.jsa"))
        (work / "made.jsa").rename(archive)
        if self._run((java, "-Xshare:on", *_archive_options(archive), "-version"), work).failure:
            return None
        return archive.parent

    def _run(self, arguments: tuple[str, ...], work: Path) -> CompileResult:
        return self._tools.run(self._language, arguments, work / "output", start_in=work)


def _archive_options(archive: Path) -> list[str]:
    """A JVM does without an archive that it finds unfit. It would say so among the errors."""
    return [f"-XX:SharedArchiveFile={archive}", "-Xlog:disable"]


def _class_list(*lists: Path) -> str:
    """Join lists of classes, without the numbers that each list gives."""
    lines = []
    for path in lists:
        with suppress(FileNotFoundError):
            lines += re.sub(r" id: \d+", "", path.read_text()).splitlines()
    return "".join(f"{line}\n" for line in dict.fromkeys(lines))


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
