"""Keeps an archive of the classes that `javac` loads, from which it starts sooner.

It is made once for each JDK from 13 on, by compiling CommonUses.java and never a submission.
"""

from pathlib import Path

from judge.languages.language import Language
from judge.languages.tools import fill
from judge.programs.toolchain import Toolchain
from judge.storage.cache import Cache
from judge.storage.files import file_digest

COMMON_USES = Path(__file__).with_name("CommonUses.java")
ARCHIVE = "javac.jsa"


def archive_flags(tools: Toolchain, language: Language) -> list[str]:
    """List the flags that start `javac` from the archive, if there is one."""
    # One submission would not repay the work, so the archive is made for the second.
    this_submission = bytes(tools.sandbox.folder)
    if (
        Cache(tools.cache, "compilers").once("first Java", lambda: this_submission)
        == this_submission
    ):
        return []

    def make() -> Path | None:
        archive = tools.new_output(ARCHIVE)
        flags, work = [f"-J-XX:ArchiveClassesAtExit={archive}"], archive.parent
        command = fill(
            language.compile, sources=COMMON_USES, flags=flags, class_path=work, output=work
        )
        return None if tools.run(language, command, archive).failure else work

    folder = tools.kept_folder(language, (ARCHIVE, file_digest(COMMON_USES)), make)
    if not (folder and (folder / ARCHIVE).exists()):
        return []
    # The JVM does without an archive that is damaged or unfit. It must not say so among the errors.
    options = (
        f"-XX:SharedArchiveFile={folder / ARCHIVE}",
        "-XX:+VerifySharedSpaces",
        "-Xlog:disable",
    )
    return [f"-J{option}" for option in options]
