"""What is learnt about a compiler once and kept: its flags, headers and joined libraries.

A build that fails with a precompiled header is made again without it, so no verdict rests on one.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from judge.languages.c_cpp.building.prelink import JOINED, QUICK_LINK, find_archives, prelink
from judge.languages.language import Language
from judge.languages.tools import file_identity, fill, tool_identity
from judge.programs.toolchain import Toolchain
from judge.storage.cache import Cache
from judge.storage.jsonfile import from_json, to_json

HEADER = "precompiled.h"


class CompilerCache:
    """Gives the flags that suit this machine's compiler."""

    def __init__(self, tools: Toolchain) -> None:
        self._tools = tools
        self._joined: dict[Language, Path | None] = {}

    def accepted_flags(self, language: Language) -> list[str]:
        """List those of the language's `flags_if_accepted` that its compiler knows."""

        def find() -> list[str]:
            return [flag for flag in language.flags_if_accepted if self._accepts(language, flag)]

        return self._ask_once(language, "flags", find)

    def quick_link_flags(self, language: Language) -> list[str]:
        """Return the flags that link the quick build, or none where the tools are lacking."""
        if not tool_identity("ld.gold"):
            return []
        if language not in self._joined:
            tools = self._tools
            archives = self._ask_once(language, "archives", partial(find_archives, tools, language))
            # The C library is updated without the compiler, and two versions must not be mixed.
            facts = JOINED, [file_identity(path) for path in archives]
            make = partial(prelink, tools, language, archives)
            # Without a cache too, so that a program is built in the same way.
            self._joined[language] = tools.kept_folder(language, facts, make) or make()
        folder = self._joined[language]
        return [str(folder / JOINED), *QUICK_LINK] if folder and (folder / JOINED).exists() else []

    def header_flags(self, language: Language, opening: list[str]) -> list[str]:
        """Return the flags that load one of a source's opening headers, already compiled."""
        for name in language.precompiled:
            if name in opening:
                make = partial(self._precompile, language, name)
                folder = self._tools.kept_folder(language, name, make)
                if folder and (folder / HEADER).exists():
                    return ["-include", str(folder / HEADER)]
                break
        return []

    def _ask_once(self, language: Language, name: str, ask: Callable[[], list[str]]) -> list[str]:
        facts = tool_identity(language.compile[0]), language, name
        answer = Cache(self._tools.cache, "compilers").once(facts, lambda: to_json(ask()))
        return from_json(answer, list[str])

    def _accepts(self, language: Language, flag: str) -> bool:
        output = self._tools.new_output("empty")
        command = fill(language.compile, flags=[flag, "-E"], source="-", output=output)
        step = self._tools.run(language, command, output)
        # Clang only warns of some flags, which an assignment's -Werror would make an error.
        return not step.failure and flag not in step.messages

    def _precompile(self, language: Language, name: str) -> Path | None:
        # The source is kept too. The compiler reads it where flags rule out the compiled header.
        source = self._tools.new_output(HEADER)
        source.write_text(f"#include <{name}>\n")
        output = source.with_name(f"{HEADER}.gch")
        flags = self.accepted_flags(language)
        command = list(fill(language.compile, flags=flags, source=source, output=output))
        command[command.index("-x") + 1] += "-header"
        return None if self._tools.run(language, tuple(command), output).failure else output.parent
