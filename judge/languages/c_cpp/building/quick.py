"""The quick build of a C++ program, which is linked statically and so starts sooner.

A static link spends most of its time on the libraries' thousands of small sections. So their common
members are joined into one object file beforehand. A link then takes a third as long, and whatever
else a program needs still comes from the libraries.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Lock

from judge.errors import JudgeError
from judge.languages.c_cpp.building.compiler_cache import ask_once
from judge.languages.language import Language
from judge.languages.tools import file_identity, fill, tool_identity
from judge.model import Program
from judge.programs.toolchain import CompileResult, Toolchain

JOINED = "libraries.o"
ARCHIVES = ("libstdc++.a", "libgcc.a", "libgcc_eh.a", "libc.a")
# std::cout, the start of the streams, and C's input and output. They draw in most of the rest.
ROOTS = ("_ZSt4cout", "_ZNSt8ios_base4InitC1Ev", "printf", "__isoc99_scanf")
# Every program's start files define these. Under another name, they are not taken from libc.
FROM_START_FILES = ("__dso_handle", "_dl_relocate_static_pie")
JOINED_SECTIONS = (".text", ".rodata", ".gcc_except_table", ".data.rel.ro", ".data", ".bss")
DIRTY_STACK = Path(__file__).with_name("dirty_stack.h")
QUICK_LINK = (
    *("-static", "-fuse-ld=gold", "-s", "-fno-use-linker-plugin"),
    "-Wl,--wrap=main,--build-id=none,--no-mmap-output-file",
)
# An assignment's options for the linker would not reach what is joined already.
LINKER_OPTIONS = ("-Wl,", "-Xlinker", "-fsanitize=", "-l", "-L")


def quick_link_flags(tools: Toolchain, language: Language) -> list[str]:
    """Return the flags that link a quick build, or none where the tools are lacking."""
    if not tool_identity("ld.gold"):
        return []

    def find(archive: str) -> str:
        command = fill([language.link[0], f"-print-file-name={archive}"])
        return tools.run(language, command, tools.new_output("none")).messages.strip()

    archives = ask_once(tools, language, "archives", lambda: list(map(find, ARCHIVES)))
    # The C library is updated without the compiler, and two versions must not be mixed.
    facts = JOINED, [file_identity(path) for path in archives]
    join = partial(_join, tools, language, archives)
    # Without a cache too, so that a program is built in the same way.
    folder = tools.kept_folder(language, facts, join) or join()
    return [str(folder / JOINED), *QUICK_LINK] if folder and (folder / JOINED).exists() else []


def with_ordinary_build(quick: Program, place: Path, link: Callable[[], CompileResult]) -> Program:
    """Give a quick build its ordinary one, which `link` makes only when it is first needed."""
    lock = Lock()

    def finish() -> None:
        with lock:
            if not place.exists():
                step = link()
                if step.failure:
                    raise JudgeError(f"{quick.name} could not be linked again: {step.messages}")
                step.output.rename(place)

    return replace(quick, command=(str(place),), quick_command=quick.command, finish_build=finish)


def _join(tools: Toolchain, language: Language, archives: list[str]) -> Path | None:
    """Make the object file, and return its folder. Return None where the tools can't."""
    output = tools.new_output(JOINED)
    script, start = output.with_name("script"), output.with_name("start.o")
    rules = [f"{name} 0 : {{ *({name} {name}.*) }}" for name in JOINED_SECTIONS]
    script.write_text(f"SECTIONS {{ {' '.join(rules)} }}")

    compile = fill(language.compile, flags=[], source=DIRTY_STACK, output=start)
    join = [language.link[0], str(start), "-r", "-static", "-fno-use-linker-plugin"]
    join += ["-T", str(script), "-Wl,--force-group-allocation,--discard-all,--strip-debug"]
    join += [f"-Wl,--undefined={symbol}" for symbol in ROOTS]
    join += [f"-Wl,--wrap={symbol}" for symbol in FROM_START_FILES]
    join += ["-Wl,--start-group", *archives, "-Wl,--end-group", "-o", str(output)]
    restore = [f"--redefine-sym=__wrap_{symbol}={symbol}" for symbol in FROM_START_FILES]
    for command in (compile, join, ["objcopy", *restore, str(output)]):
        if not tool_identity(command[0]) or tools.run(language, fill(command), output).failure:
            return None
    return output.parent
