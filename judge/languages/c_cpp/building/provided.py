"""What building C and C++ takes where the assignment provides some of the files."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from tree_sitter import Node

from judge.languages.c_cpp.building.includes import Includes
from judge.languages.c_cpp.building.lacking import libraries, undefined_symbols
from judge.languages.c_cpp.building.library import HEADER_SUFFIXES
from judge.languages.c_cpp.building.outline import find_mains
from judge.languages.language import is_header
from judge.programs.discover import Candidate
from judge.programs.lacking import unmet_needs
from judge.programs.toolchain import CompileResult, Toolchain
from judge.source.diagnostics import read_errors
from judge.source.sources import Sources
from judge.source.syntax import text_of
from judge.storage.cache import Cache, key_of

UNUSED_MAIN = Path(__file__).with_name("unused_main.h")
SYSTEM_HEADERS = (Path("/usr/include"), Path("/usr/local/include"))

_ASKS_FOR_FILE = re.compile(r'__has_include\s*\(\s*"')  # which only some students may have


class ProvidedCode:
    """Answers for the provided files of one submission. With none, it adds nothing."""

    def __init__(
        self, sources: Sources, includes: Includes, found: list[Candidate], tools: Toolchain
    ) -> None:
        self._sources = sources
        self._includes = includes
        self._tools = tools
        self._unused_mains = {each.file for each in found if each.has_unused_main}
        self.drivers = {each.file for each in found if each.is_program} & sources.provided
        self._objects = sorted(file for file in sources.provided if file.suffix == ".o")
        archives = sorted(file for file in sources.provided if file.suffix == ".a")
        self.compiled_files = [sources.root / file for file in self._objects + archives]

    def compile_flags(self, source: PurePosixPath) -> list[str]:
        """List the flags that let a source find the provided headers, and give up its main."""
        flags = []
        for folder in self._includes.provided_folders:
            # It comes last if it can, or a student's time.h or "queue" would hide the system's.
            flags += ["-I" if self._has_installed_namesake(folder) else "-idirafter", f"./{folder}"]
        # A provided object file may hold the main, and then that is the one to run.
        if source in self._unused_mains or (self._objects and source in self._sources.files):
            flags += ["-include", str(UNUSED_MAIN)]
        if self.is_self_contained(source) and self._sources.provided_folder.parts:
            # Other students get the same object, so it must not name this one's folder.
            flags.append(f"-ffile-prefix-map=./{self._sources.provided_folder}/=./")
        return flags

    def is_self_contained(self, source: PurePosixPath) -> bool:
        """Say whether a source is provided, and includes nothing of the student's."""
        provided = self._sources.provided
        return source in provided and provided.issuperset(self._includes.closure(source))

    def drop_included_mains(self, driver: PurePosixPath) -> None:
        """Blank out the main of each student's file that a driver includes. Lines stay in place."""
        for file in set(self._includes.closure(driver)) - self._sources.provided:
            for function in map(text_of, find_mains(self._sources.tree(file))):
                text = self._sources.text(file).replace(function, "\n" * function.count("\n"))
                self._sources.rewrite(file, text)

    def shared_object(
        self, source: PurePosixPath, facts: object, compile_in: Callable[[Path], CompileResult]
    ) -> CompileResult | None:
        """Compile a self-contained source once for the whole class. Return None if it can't be.

        It is compiled in a folder without the student's files, which must not reach other students.
        """
        sources, files = self._sources, self._includes.closure(source)
        texts = {str(f.relative_to(sources.provided_folder)): sources.text(f) for f in files}
        if any(map(_ASKS_FOR_FILE.search, texts.values())):
            return None
        cache, key = Cache(self._tools.cache, "provided"), key_of((facts, texts))
        place = self._tools.new_output("provided.o")
        if stored := cache.get(key):
            place.write_bytes(stored)
            return CompileResult(place, None, "")
        for file in files:
            (place.parent / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(sources.root / file, place.parent / file)
        step = compile_in(place.parent)
        if step.failure:
            return None
        cache.put(key, step.output.read_bytes())
        cache.drop_old_entries()
        return step

    def is_bystander(self, source: PurePosixPath, link_messages: str) -> bool:
        """Say whether a provided source, or an unused main, defines nothing that a link lacked."""
        if source not in self._sources.provided and source not in self._unused_mains:
            return False
        names = "|".join(map(short_name, undefined_symbols(link_messages))) or "(?!)"
        definition = rf"\b({names})\s*(\([^;{{}}]*\)[^;{{}})]*\{{|=)"
        return not re.search(definition, self._sources.code(source))

    def explain(self, driver: PurePosixPath, messages: str) -> str:
        """Say what a driver wants of the student's code, or return "" if that is not the fault."""
        used = set(re.findall(r"\w+", self._sources.code(driver)))
        names = [name for name in undefined_symbols(messages) if short_name(name) in used]
        is_in_driver = any(error.file == str(driver) for error in read_errors(messages)[:1])
        return unmet_needs(driver, names) if names or is_in_driver else ""

    def _has_installed_namesake(self, folder: PurePosixPath) -> bool:
        """Say whether another version of one of the folder's headers is installed."""
        headers = [f for f in self._sources.provided if is_header(f) and f.is_relative_to(folder)]
        names = {str(header.relative_to(folder)) for header in headers}
        installed = {name for name in names for each in SYSTEM_HEADERS if (each / name).exists()}
        return bool(installed and installed.difference(libraries().c_headers.split()))


def is_driver(sources: Sources, provided: Candidate, found: list[Candidate]) -> bool:
    """Say whether a provided source is a program, and not a library with a main to show itself."""
    file, closure = provided.file, Includes(sources, []).closure
    others = [each.file for each in found if each.language and each is not provided]
    if any(file in closure(other) for other in others if other in sources.provided):
        return False  # it is a piece of that one
    if file.stem.lower() == "main":  # its main may come from a macro, or a framework's header
        return True
    has_header = any(file.with_suffix(suffix) in sources.provided for suffix in HEADER_SUFFIXES)
    if provided.is_program and not has_header:
        return True
    # A library's own main is under an #if, and so is the one in a framework's header.
    trees = [sources.tree(each) for each in closure(file) if each in sources.provided]
    return any(not _is_conditional(main.parent) for tree in trees for main in find_mains(tree))


def short_name(symbol: str) -> str:
    """Return the name of a function without its class and its parameters."""
    name = re.sub(r"<.*>|\[.*\]", "", symbol.partition("(")[0])
    return "".join(re.findall(r"\w+", name)[-1:])


def _is_conditional(scope: Node | None) -> bool:
    """Say whether code lies under an #if that is more than a header's guard."""
    if scope is None or not scope.type.startswith("preproc"):
        return False
    guard = re.match(r"#\s*ifndef\s+(\w+)\s+#\s*define\s+\1\b", text_of(scope))
    return not guard or _is_conditional(scope.parent)
