"""What building C and C++ takes where the assignment provides some of the files."""

import os
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from judge.languages.c_cpp.building.includes import Includes
from judge.languages.c_cpp.building.lacking import libraries
from judge.languages.c_cpp.building.outline import find_mains
from judge.languages.language import Language, is_header
from judge.languages.tools import tool_identity
from judge.programs.discover import Candidate, Form
from judge.programs.toolchain import CompileResult, Toolchain
from judge.source.sources import Sources
from judge.storage.cache import Cache, key_of
from judge.text import from_bytes, listing

UNUSED_MAIN = Path(__file__).with_name("unused_main.h")
SYSTEM_HEADERS = (Path("/usr/include"), Path("/usr/local/include"))
COMPILED_SUFFIXES = (".o", ".a")

_ASKS_FOR_FILE = re.compile(r'__has_include\s*\(\s*"')  # which only some students may have
_UNDEFINED = re.compile(r"undefined reference to [`'](.+)'")


class ProvidedCode:
    """Answers for the provided files of one submission. With none, it adds nothing."""

    def __init__(
        self, sources: Sources, includes: Includes, found: list[Candidate], tools: Toolchain
    ) -> None:
        self._sources = sources
        self._includes = includes
        self._tools = tools
        self._unused_mains = {each.file for each in found if each.has_unused_main}
        self._drivers = []
        for candidate in found:
            if candidate.file in sources.provided and candidate.form is Form.SOURCE:
                self._drivers.append(candidate.file)
        self._cache = Cache(tools.cache, "provided")

    def compile_flags(self, source: PurePosixPath) -> list[str]:
        """List the flags that let a source find the provided headers, and give up its main."""
        flags = []
        for folder in self._includes.provided_folders:
            if self._has_installed_namesake(folder):
                flags.append(f"-I./{folder}")
            else:  # last, or a student's time.h or "queue" would hide the system's
                flags += ["-idirafter", f"./{folder}"]
        has_objects = any(file.suffix == ".o" for file in self._sources.provided)
        # A provided object file may hold the main, and then that is the one to run.
        if source in self._unused_mains or (has_objects and source in self._sources.files):
            flags += ["-include", str(UNUSED_MAIN)]
        if self.is_self_contained(source) and self._sources.provided_folder.parts:
            # Other students get the same object, so it must not name this one's folder.
            flags.append(f"-ffile-prefix-map=./{self._sources.provided_folder}/=./")
        return flags

    def compiled_files(self) -> list[Path]:
        """List the provided object files and static libraries."""
        files = []
        for suffix in COMPILED_SUFFIXES:
            files += sorted(file for file in self._sources.provided if file.suffix == suffix)
        return [self._sources.root / file for file in files]

    def is_self_contained(self, source: PurePosixPath) -> bool:
        """Say whether a source is provided, and includes nothing of the student's."""
        provided = self._sources.provided
        return source in provided and provided.issuperset(self._includes.closure(source))

    def drop_included_mains(self, main: PurePosixPath) -> None:
        """Blank out the main of each student's file that a driver includes. Lines stay in place."""
        if main not in self._drivers:
            return
        for file in self._includes.closure(main):
            if file in self._sources.provided:
                continue
            for node in find_mains(self._sources.tree(file)):
                function = (node.text or b"").decode(errors="replace")
                text = self._sources.text(file).replace(function, "\n" * function.count("\n"))
                self._sources.rewrite(file, text)

    def compile_for_all(
        self,
        source: PurePosixPath,
        language: Language,
        allowances: tuple[str, ...],
        compile_now: Callable[[list[str]], CompileResult],
    ) -> CompileResult:
        """Compile a self-contained source, unless that was done for an earlier submission."""
        texts = []
        for file in self._includes.closure(source):
            name = file.relative_to(self._sources.provided_folder)
            texts.append((str(name), self._sources.text(file)))
        compiler = tool_identity(language.compile[0])
        key = key_of((compiler, language, self._tools.flags(language), allowances, texts))
        if any(_ASKS_FOR_FILE.search(text) for _, text in texts):
            return compile_now([])
        stored = self._cache.get(key)
        if stored is not None:
            output = self._tools.new_output("code.o")
            output.write_bytes(stored)
            return CompileResult(output, None, "")
        step = compile_now(["-MD"])
        if not step.failure and self._read_only_provided(step.output.with_suffix(".d")):
            self._cache.put(key, step.output.read_bytes())
            self._cache.drop_old_entries()
        return step

    def is_bystander(self, source: PurePosixPath, link_messages: str) -> bool:
        """Say whether a provided source, or an unused main, defines nothing that a link lacked."""
        if source not in self._sources.provided and source not in self._unused_mains:
            return False
        for name in _UNDEFINED.findall(link_messages):
            definition = rf"\b{re.escape(short_name(name))}\s*(\([^;{{}}]*\)[^;{{}})]*\{{|=)"
            if re.search(definition, self._sources.code(source)):
                return False
        return True

    def explain(self, main: PurePosixPath, source: PurePosixPath, messages: str) -> str:
        """Say what a driver wants of the student's code, or return "" if that is not the fault."""
        if main not in self._drivers:
            return ""
        undefined = dict.fromkeys(_UNDEFINED.findall(messages))
        if not undefined and source == main and f"{main}:" in _first_error(messages):
            return f"The provided {main.name} does not compile with your code."
        used = set(re.findall(r"\w+", self._sources.code(main)))
        lacking = [name for name in undefined if short_name(name) in used]
        if not lacking:
            return ""
        return f"Your code does not define {listing(lacking)}, which the provided {main.name} uses."

    def _read_only_provided(self, dependencies: Path) -> bool:
        """Say whether the compiler's own list of what it read has no file of the student's.

        A macro or a system header can include one, and that must not reach other students.
        """
        if not dependencies.exists():
            return False
        root = self._sources.root
        for word in re.findall(r"(?:\\.|[^\s\\])+", from_bytes(dependencies.read_bytes())):
            name = re.sub(r"\\([ #])", r"\1", word).replace("$$", "$")
            path = PurePosixPath(os.path.normpath(root / name))
            if path.is_relative_to(root) and path.relative_to(root) not in self._sources.provided:
                return False
        return True

    def _has_installed_namesake(self, folder: PurePosixPath) -> bool:
        """Say whether another version of one of the folder's headers is installed."""
        for file in self._sources.provided:
            if is_header(file) and file.is_relative_to(folder):
                name = str(file.relative_to(folder))
                is_installed = any((system / name).exists() for system in SYSTEM_HEADERS)
                if is_installed and name not in libraries().c_headers.split():
                    return True
        return False


def short_name(symbol: str) -> str:
    """Return the name of a function without its class and its parameters."""
    name = re.sub(r"<.*>|\[.*\]", "", symbol.partition("(")[0])
    return "".join(re.findall(r"\w+", name)[-1:])


def _first_error(messages: str) -> str:
    return next((line for line in messages.splitlines() if "error: " in line), "")
