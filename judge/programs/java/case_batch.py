"""Keeps CaseBatch.java compiled, once for each JDK."""

import shutil
from pathlib import Path

from judge.programs.cpp.compiler_cache import CompilerCache
from judge.programs.java.shortcuts import INLINE_CONCATENATION
from judge.programs.languages import Language, fill
from judge.storage.files import file_digest

BATCH_SOURCE = Path(__file__).with_name("Batch.java")
SOURCES = (BATCH_SOURCE, Path(__file__).with_name("CaseBatch.java"))
# A program that caught the error would go on with less memory than it has a right to.
ENTRY = ("-XX:+ExitOnOutOfMemoryError", "cccjudge.CaseBatch")


class CaseBatchClasses(CompilerCache):
    def folder(self, language: Language, javac_flags: list[str]) -> Path | None:
        """Return the folder of the classes, or None if there is no cache or the JDK is too old."""

        def find(folder: Path) -> list[str]:
            output = self._tools.new_output("classes")
            flags = [*javac_flags, INLINE_CONCATENATION]
            command = fill(
                language.compile, sources=SOURCES, flags=flags, class_path=output, output=output
            )
            if self._tools.run(language, command, output).failure:
                return []
            return [str(shutil.copytree(output, folder / output.name, dirs_exist_ok=True))]

        version = "".join(file_digest(source)[:8] for source in SOURCES)
        found = self._remembered(language, f"case-batch-{version}", find)
        return Path(found[0]) if found else None
