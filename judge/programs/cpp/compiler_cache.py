"""What is learnt about a compiler once and kept: its flags, a quick link, precompiled headers.

A build that fails with a shortcut is made again without it, so no verdict rests on one.
"""

import fcntl
import hashlib
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from judge.model import Limits
from judge.programs.languages import Language, fill, tool_identity
from judge.programs.toolchain import Toolchain
from judge.sandbox.command import Command
from judge.storage.files import write_atomically

# Threads and exceptions are what breaks where static linking is poorly supported.
LINK_TRIAL = """#include <cstdio>
#include <thread>
int main() { std::thread([] { try { throw 1; } catch (int) { std::puts("ok"); } }).join(); }
"""


class CompilerCache:
    def __init__(self, tools: Toolchain) -> None:
        self._tools = tools
        self._known: dict[tuple[str, str], list[str]] = {}

    def accepted_flags(self, language: Language) -> list[str]:
        def accepts(flag: str) -> bool:
            output = self._tools.new_output("empty")
            command = fill(language.compile, flags=[flag, "-E"], source="-", output=output)
            step = self._tools.run(language, command, output)
            return not step.failure and flag not in step.messages  # Clang only warns of some

        flags = language.flags_if_accepted
        return self._kept(language, "flags", lambda _: list(filter(accepts, flags)), needed=True)

    def link_flags(self, language: Language) -> list[str]:
        def find(_: Path) -> list[str]:
            compiled = self._compile(language, LINK_TRIAL, "trial.o")
            choices = (flags for flags in language.quick_links if compiled)
            return next((flags for flags in choices if self._links(language, compiled, flags)), [])

        return self._kept(language, "link", find) if language.quick_links else []

    def header_flags(self, language: Language, opening: list[str]) -> list[str]:
        """To load one of the headers that a source opens with, already compiled."""
        name = next((name for name in language.precompiled if name in opening), None)
        if name is None:
            return []

        def make(folder: Path) -> list[str]:
            built = self._compile(language, f"#include <{name}>\n", "header.gch")
            if built is None:
                return []
            header = folder / "precompiled.h"
            header.write_text(f"#include <{name}>\n")  # serves where flags rule out the other
            shutil.move(built, f"{header}.gch")
            return ["-include", str(header)]

        return self._kept(language, name.replace("/", "-"), make)

    def _kept(
        self, language: Language, name: str, make: Callable[[Path], list[str]], needed: bool = False
    ) -> list[str]:
        """Without a cache, only what is `needed` is worth making."""
        if (language.name, name) not in self._known:
            flags = None
            if cache := self._tools.cache:
                identity = repr((tool_identity(language.compile[0]), language, str(cache)))
                folder = cache / hashlib.sha256(identity.encode()).hexdigest()[:16] / name
                with suppress(OSError):  # a home that can't be written to only costs time
                    flags = _once(folder, make)
            if flags is None:
                flags = make(self._tools.folder) if needed else []
            self._known[language.name, name] = flags
        return self._known[language.name, name]

    def _compile(self, language: Language, code: str, name: str) -> Path | None:
        output = self._tools.new_output(name)
        source = output.with_name("source")
        source.write_text(code)
        flags = self.accepted_flags(language)
        command = fill(language.compile, flags=flags, source=source, output=output)
        if name.endswith(".gch"):
            command = tuple("c++-header" if word == "c++" else word for word in command)
        return None if self._tools.run(language, command, output).failure else output

    def _links(self, language: Language, compiled: Path | None, flags: list[str]) -> bool:
        output = self._tools.new_output("trial")
        command = fill(language.link, objects=[str(compiled), *flags], output=output)
        if self._tools.run(language, command, output).failure:
            return False
        output.chmod(0o755)
        return self._tools.sandbox.run(Command((str(output),), Limits())).stdout == b"ok\n"


def _once(folder: Path, make: Callable[[Path], list[str]]) -> list[str]:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / ".flags").exists():
            write_atomically(folder / ".flags", "\n".join(make(folder)).encode())
    return (folder / ".flags").read_text(errors="replace").splitlines()
