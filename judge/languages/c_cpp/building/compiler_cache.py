"""What is learnt about a compiler once and kept: the flags that it knows, and compiled headers."""

from collections.abc import Callable
from pathlib import Path

from judge.languages.language import Language
from judge.languages.tools import fill, tool_identity
from judge.programs.toolchain import Toolchain
from judge.storage.cache import Cache
from judge.storage.jsonfile import from_json, to_json

HEADER = "precompiled.h"


def ask_once(
    tools: Toolchain, language: Language, name: str, ask: Callable[[], list[str]]
) -> list[str]:
    """Return what `ask` gives, once for each compiler."""
    facts = tool_identity(language.compile[0]), language, name
    return from_json(Cache(tools.cache, "compilers").once(facts, lambda: to_json(ask())), list[str])


def accepted_flags(tools: Toolchain, language: Language) -> list[str]:
    """List those of the language's `flags_if_accepted` that its compiler knows."""

    def is_known(flag: str) -> bool:
        output = tools.new_output("empty")
        command = fill(language.compile, flags=[flag, "-E"], source="-", output=output)
        step = tools.run(language, command, output)
        # Clang only warns of some flags, which an assignment's -Werror would make an error.
        return not step.failure and flag not in step.messages

    wanted = language.flags_if_accepted
    return ask_once(tools, language, "flags", lambda: list(filter(is_known, wanted)))


def header_flags(tools: Toolchain, language: Language, opening: list[str]) -> list[str]:
    """Return the flags that load one of a source's opening headers, already compiled."""
    name = next((each for each in language.precompiled if each in opening), None)

    def precompile() -> Path | None:
        # The source is kept too. The compiler reads it where flags rule out the compiled header.
        source = tools.new_output(HEADER)
        source.write_text(f"#include <{name}>\n")
        output, flags = source.with_name(f"{HEADER}.gch"), accepted_flags(tools, language)
        command = list(fill(language.compile, flags=flags, source=source, output=output))
        command[command.index("-x") + 1] += "-header"
        return None if tools.run(language, tuple(command), output).failure else output.parent

    folder = tools.kept_folder(language, name, precompile) if name else None
    return ["-include", str(folder / HEADER)] if folder and (folder / HEADER).exists() else []
