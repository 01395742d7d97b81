"""What is learnt about a compiler once and kept: its flags, headers and joined libraries.

A build that fails with a precompiled header is made again without it, so no verdict rests on one.
"""

import fcntl
import hashlib
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from judge.programs.cpp.prelink import QUICK_LINK, find_archives, prelink
from judge.programs.languages import Language, file_identity, fill, tool_identity
from judge.programs.toolchain import Toolchain
from judge.storage.files import write_atomically

# Works out flags. It may keep files in the folder that it is given.
FindFlags = Callable[[Path], list[str]]


class CompilerCache:
    """Gives the flags that suit this machine's compiler."""

    def __init__(self, tools: Toolchain) -> None:
        self._tools = tools
        self._known: dict[tuple[str, str], list[str]] = {}

    def accepted_flags(self, language: Language) -> list[str]:
        """List those of the language's `flags_if_accepted` that its compiler knows."""

        def find(_folder: Path) -> list[str]:
            return [flag for flag in language.flags_if_accepted if self._accepts(language, flag)]

        return self._remembered(language, "flags", find, needed=True)

    def quick_link_flags(self, language: Language) -> list[str]:
        """Return the flags that link the quick build, or none where the tools are lacking.

        They are `needed`, so that a program is built in the same way without a cache.
        """
        if not tool_identity("ld.gold"):
            return []
        archives = self._remembered(
            language, "archives", lambda _: find_archives(self._tools, language), needed=True
        )

        def find(folder: Path) -> list[str]:
            built = prelink(self._tools, language, archives)
            return [str(shutil.move(built, folder / built.name)), *QUICK_LINK] if built else []

        # The C library is updated without the compiler, and two versions of it must not be mixed.
        versions = [file_identity(path) for path in archives]
        return self._remembered(language, f"quick-{_digest(versions)}", find, needed=True)

    def header_flags(self, language: Language, opening: list[str]) -> list[str]:
        """Return the flags that load one of a source's opening headers, already compiled."""
        for name in language.precompiled:
            if name in opening:
                precompile = partial(self._precompile, language, name)
                return self._remembered(language, name.replace("/", "-"), precompile)
        return []

    def _remembered(
        self, language: Language, name: str, find: FindFlags, needed: bool = False
    ) -> list[str]:
        """Find flags once. Without a cache, only those that are `needed` are worth finding."""
        key = (language.name, name)
        if key not in self._known:
            flags = self._from_cache(language, name, find)
            if flags is None and needed:
                flags = find(self._tools.new_output(name).parent)
            self._known[key] = flags or []
        return self._known[key]

    def _from_cache(self, language: Language, name: str, find: FindFlags) -> list[str] | None:
        cache = self._tools.cache
        if cache is None:
            return None
        folder = cache / _digest((tool_identity(language.compile[0]), language, str(cache))) / name
        try:
            return _find_once(folder, find)
        except OSError:
            return None  # a home that can't be written to only costs time

    def _accepts(self, language: Language, flag: str) -> bool:
        output = self._tools.new_output("empty")
        command = fill(language.compile, flags=[flag, "-E"], source="-", output=output)
        step = self._tools.run(language, command, output)
        # Clang only warns of some flags, which an assignment's -Werror would make an error.
        return not step.failure and flag not in step.messages

    def _precompile(self, language: Language, name: str, folder: Path) -> list[str]:
        output = self._tools.new_output("header.gch")
        source = output.with_name("precompiled.h")
        source.write_text(f"#include <{name}>\n")
        flags = self.accepted_flags(language)
        command = list(fill(language.compile, flags=flags, source=source, output=output))
        command[command.index("-x") + 1] += "-header"
        if self._tools.run(language, tuple(command), output).failure:
            return []
        # The compiler reads the source where flags rule out the compiled header.
        header = shutil.copyfile(source, folder / source.name)
        shutil.move(output, f"{header}.gch")
        return ["-include", str(header)]


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _find_once(folder: Path, find: FindFlags) -> list[str]:
    """Read the flags kept in a folder. The first process to ask finds them, and others wait."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / ".flags").exists():
            write_atomically(folder / ".flags", "\n".join(find(folder)).encode())
    return (folder / ".flags").read_text(errors="replace").splitlines()
