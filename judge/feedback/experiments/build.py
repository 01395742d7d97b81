"""Builds a program with its edits, leaving out those that do not compile."""

import marshal
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from judge.feedback.experiments.hosts import Hosts
from judge.feedback.experiments.schemata import Variants
from judge.feedback.experiments.switches import Switches
from judge.languages.c_cpp.building.rebuilder import Rebuilder, rebuilder_for
from judge.languages.java.building.case_batch import BATCH_SOURCE, INLINE_CONCATENATION, QUICK_START
from judge.languages.language import FOLDER
from judge.model import Program
from judge.programs.builder import Builder
from judge.programs.discover import Candidate
from judge.source.code import GRAMMARS, MOST_SOURCE_BYTES, Code, Function
from judge.source.edit import Edit, offset_of, ranked_replacements
from judge.source.scopes import is_in_scope
from judge.text import to_bytes

MOST_BUILDS = 5
PRECISE_BUILDS = 1  # a compiler may report only the first of a line's errors, again and again
MOST_EDITS = 800  # no search has time to try more
MOST_FILES = 60
MOST_ADDED_BYTES = {"C": 90_000, "C++": 45_000, "Java": 45_000}  # which keeps a build near a second
JAVA_SOURCES = (FOLDER / "java/schemata/Switch.java", BATCH_SOURCE)
# Each trial loads the classes again, and javac has just made them.
JAVA_UNVERIFIED = ("-XX:-PrintWarnings", "-XX:-BytecodeVerificationRemote")
PYTHON_RUNNER = FOLDER / "python/schemata/run_trials.py"
NATIVE_FLAGS = ("-w", "-fpermissive", "-O0", "-fmax-errors=0")
# A variable without a value gets an absurd one, so that no edit passes by luck. It needs GCC 12.
ABSURD_VALUES = "-ftrivial-auto-var-init=pattern"
_ERROR = re.compile(r"(?m)^(\S.*?):(\d+):(?:\d+:)? +(?:error|required from here)")

Texts = dict[PurePosixPath, bytes]
Compile = Callable[[Texts], tuple[Program | None, str]]


def read_program(builder: Builder, candidate: Candidate) -> list[Code]:
    """Return the student's own files of a program that builds, or none if they can't be edited."""
    language = candidate.language
    if language is None or language.name not in GRAMMARS:
        return []
    sources = builder.sources
    files = [each for each in sources.files if each.suffix.lower() in language.suffixes]
    rebuilder = rebuilder_for(builder, candidate)
    if rebuilder:
        files = rebuilder.own_files
    elif candidate.file not in sources.provided:
        files = list(dict.fromkeys([candidate.file, *files]))
    texts = {file: (sources.root / file).read_bytes() for file in files[:MOST_FILES]}
    if language.name == "Java":
        texts = {file: sources.text(file).encode() for file in texts}
    if sum(map(len, texts.values())) > MOST_SOURCE_BYTES:
        return []
    return [Code(str(file), data, language.name) for file, data in texts.items()]


def build_variants(
    builder: Builder, candidate: Candidate, files: Sequence[Code], edits: Sequence[Edit]
) -> Variants | None:
    """Build the program with as many of the first edits as fit. Return None if that fails."""
    if files[0].is_python:
        return _python_variants(builder, candidate, files, edits)
    rebuilder = rebuilder_for(builder, candidate)
    if rebuilder:
        return _switched(files, edits, partial(_compile_native, rebuilder))
    flags = ("-nowarn", INLINE_CONCATENATION, "-Xmaxerrs", "10000", *map(str, JAVA_SOURCES))
    variants = _switched(files, edits, lambda texts: builder.java_with(candidate, texts, flags))
    if variants is None:
        return None
    words = list(variants.program.command)
    start = words.index("-cp")
    words.insert(start + 2, "cccjudge.Switch")
    words[start:start] = [*QUICK_START, *JAVA_UNVERIFIED]
    program = replace(variants.program, command=tuple(words))
    return replace(variants, program=program, takes_batches=True)


def _compile_native(rebuilder: Rebuilder, texts: Texts) -> tuple[Program | None, str]:
    program, messages = rebuilder.with_texts(texts, (*NATIVE_FLAGS, ABSURD_VALUES))
    if ABSURD_VALUES in messages:
        return rebuilder.with_texts(texts, NATIVE_FLAGS)
    return program, messages


def _switched(files: Sequence[Code], edits: Sequence[Edit], compile: Compile) -> Variants | None:
    hosts = {code: Hosts(code) for code in files}
    numbered = _as_many_as_fit(edits, hosts, MOST_ADDED_BYTES[files[0].language])
    left_alone: set[Function] = set()
    for attempt in range(MOST_BUILDS):
        written = {}
        for index, code in enumerate(files):
            own = {number: edit for number, edit in numbered.items() if edit.code is code}
            written[code] = Switches(code, index, hosts[code], own, left_alone)
        program, messages = compile(
            {PurePosixPath(code.file): written[code].text for code in files}
        )
        if program:
            return Variants(files, numbered, program)
        errors = _errors(messages, written)
        blamed = {number for switches, line in errors for number in switches.edits_at(line)}
        if not blamed or attempt >= PRECISE_BUILDS:
            blamed |= {number for switches, line in errors for number in switches.edits_near(line)}
        if not blamed:
            functions = {switches.function_at(line) for switches, line in errors} - left_alone
            if not any(functions):
                return None
            left_alone.update(filter(None, functions))
            blamed = {each for each in numbered if _touches(numbered[each], left_alone)}
        numbered = {number: edit for number, edit in numbered.items() if number not in blamed}
    return None


def _as_many_as_fit(edits: Sequence[Edit], hosts: dict[Code, Hosts], room: int) -> dict[int, Edit]:
    numbered = {}
    largest = room // 20
    for number, edit in enumerate(edits):
        split = hosts[edit.code].split(edit)
        if split is None or not is_in_scope(edit):
            continue
        copies, inserts = split
        size = sum(map(len, copies.values())) + sum(len(each.text) for each in inserts) + 15
        if size <= min(room, largest):
            numbered[number] = edit
            room -= size
        if len(numbered) == MOST_EDITS:
            break
    return numbered


def _errors(messages: str, written: dict[Code, Switches]) -> list[tuple[Switches, int]]:
    errors = []
    for name, line in _ERROR.findall(messages):
        path = PurePosixPath(name)
        # javac gets each file under the name of its public class.
        declaration = re.compile(
            rb"(class|enum|interface|record)\s+%s\b" % re.escape(path.stem.encode())
        )
        named = [code for code in written if PurePosixPath(code.file).name == path.name]
        if path.suffix == ".java":
            named = [code for code in written if declaration.search(code.data)] or named
        errors += [(written[code], int(line)) for code in named]
    return errors


def _touches(edit: Edit, functions: set[Function]) -> bool:
    return any(edit.code.function_at(offset_of(change)) in functions for change in edit.switched)


def _python_variants(
    builder: Builder, candidate: Candidate, files: Sequence[Code], edits: Sequence[Edit]
) -> Variants:
    """Write the edits to a file, from which each trial makes its own as it starts."""
    plain = []
    for edit in edits:
        pieces = []
        for change, rank in ranked_replacements(edit.code, edit.changes):
            pieces.append((change.start, change.end, rank, to_bytes(change.text)))
        plain.append((files.index(edit.code), pieces))
    edits_file = builder.new_output("edits")
    names, texts = [code.file for code in files], [code.data for code in files]
    edits_file.write_bytes(marshal.dumps((names, texts, plain)))

    [program] = builder.build([candidate])
    words = list(program.command)
    script = next(index for index, word in enumerate(words) if index and "/" in word)
    words[script:script] = [str(PYTHON_RUNNER), str(edits_file)]
    readable = (*program.readable, PYTHON_RUNNER, edits_file)
    program = replace(program, command=tuple(words), readable=readable)
    return Variants(files, dict(enumerate(edits)), program, takes_batches=True)
