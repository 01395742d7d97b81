"""Builds a Java program, whatever its files are called and whichever folders they are in."""

import re
from pathlib import PurePosixPath

from judge.programs.languages import Language, fill
from judge.programs.sources import Sources, closeness
from judge.programs.toolchain import Step, Toolchain

_TYPE = r"\b(?:class|interface|enum|record)\s+(\w+)"


def compile_java(
    sources: Sources, main: PurePosixPath, language: Language, tools: Toolchain
) -> tuple[Step, str]:
    """The outcome, and the full name of the class to run."""
    staged = []
    for file in _needed_files(sources, main, language):
        # javac wants UTF-8 with no BOM, in a file named after its public class.
        public = re.search(rf"\bpublic\s+(?:\w+\s+)*?{_TYPE}", _outline(sources.code(file)))
        staged.append(tools.new_output(f"{public[1] if public else file.stem}.java"))
        staged[-1].write_text(sources.text(file), encoding="utf-8")
    output = tools.new_output("classes")
    step = tools.run(
        language,
        fill(language.compile, sources=staged, flags=tools.flags(language), output=output),
        output,
    )

    code = sources.code(main)
    entry = re.search(language.entry, code)
    types = re.findall(_TYPE, _outline(code[: entry.start() if entry else None]))
    package = re.search(r"\bpackage\s+([\w.]+)", code)
    return step, (f"{package[1]}." if package else "") + (types[-1] if types else main.stem)


def _needed_files(sources: Sources, main: PurePosixPath, language: Language) -> list[PurePosixPath]:
    """The main file, and the nearest file that declares each type that is used."""
    others = [file for file in sources.files if file.suffix.lower() in language.suffixes]
    others.sort(key=lambda f: (closeness(main, f), not sources.looks_spare(f)), reverse=True)
    declares = {file: set(re.findall(_TYPE, _outline(sources.code(file)))) for file in others}
    needed, declared = [main], set(declares[main])
    for file in needed:
        code = sources.code(file)
        used = set(re.findall(r"\w+", code)) - set(re.findall(_TYPE, code))
        for other in others:
            if declares[other] & used and declares[other].isdisjoint(declared):
                needed.append(other)
                declared |= declares[other]
    return needed


def _outline(code: str) -> str:
    """The code that stands outside all braces."""
    depth, outside = 0, []
    for piece in re.split(r"([{}])", code):
        depth += (piece == "{") - (piece == "}")
        if depth == 0:
            outside.append(piece)
    return " ".join(outside)
