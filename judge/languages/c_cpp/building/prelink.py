"""Joins the common members of the C++ and C libraries into one object file, for the quick build.

A static link spends most of its time on the libraries' thousands of small sections. With this file
it takes a third as long, and whatever else a program needs still comes from the libraries.
"""

from pathlib import Path

from judge.languages.language import Language
from judge.languages.tools import fill, tool_identity
from judge.programs.toolchain import Toolchain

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


def find_archives(tools: Toolchain, language: Language) -> list[str]:
    """Ask the compiler where the libraries are. One that it lacks has no path but its name."""
    paths = []
    for name in ARCHIVES:
        command = fill([language.link[0], f"-print-file-name={name}"])
        paths.append(tools.run(language, command, tools.new_output("none")).messages.strip())
    return paths


def prelink(tools: Toolchain, language: Language, archives: list[str]) -> Path | None:
    """Make the object file, and return its folder. Return None where the tools can't."""
    output = tools.new_output(JOINED)
    script = output.with_name("script")
    rules = [f"{name} 0 : {{ *({name} {name}.*) }}" for name in JOINED_SECTIONS]
    script.write_text(f"SECTIONS {{ {' '.join(rules)} }}")

    start = output.with_name("start.o")
    compile = fill(language.compile, flags=[], source=DIRTY_STACK, output=start)
    join = [
        language.link[0],
        str(start),
        "-r",
        "-static",
        "-fno-use-linker-plugin",
        "-T",
        str(script),
    ]
    join += ["-Wl,--force-group-allocation,--discard-all,--strip-debug"]
    join += [f"-Wl,--undefined={symbol}" for symbol in ROOTS]
    join += [f"-Wl,--wrap={symbol}" for symbol in FROM_START_FILES]
    join += ["-Wl,--start-group", *archives, "-Wl,--end-group", "-o", str(output)]
    restore = [f"--redefine-sym=__wrap_{symbol}={symbol}" for symbol in FROM_START_FILES]
    for command in (compile, join, ["objcopy", *restore, str(output)]):
        if not tool_identity(command[0]) or tools.run(language, fill(command), output).failure:
            return None
    return output.parent
