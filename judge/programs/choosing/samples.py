"""Puts a sample's answer, and a program's answer to it, into words that can be compared."""

import hashlib
from dataclasses import replace
from pathlib import PurePosixPath

from judge.model import Case, Limits, Program, Run
from judge.patterns import PatternTooSlow, matches_whole
from judge.sandbox.command import command_for
from judge.sandbox.pool import Sandbox
from judge.text import from_bytes, to_bytes

LONGEST_FILE_TEXT = 100_000


def wanted_words(sample: Case) -> str:
    """Return what a right program prints and writes. One word stands for a pattern."""
    words = sample.expected
    if sample.pattern is not None and not sample.expected_files:
        words = _one_word(to_bytes(sample.pattern))
    for file in sample.expected_files:
        words += "\n" + _file_words(file.content)
    return words


def given_words(program: Program, sample: Case, limits: Limits, sandbox: Sandbox) -> str:
    """Run a program on a sample, and return its answer in the form of `wanted_words`."""
    collect = tuple(file.name for file in sample.expected_files)
    # A file that was handed in would speak for every program of the submission.
    outputs = {PurePosixPath(program.start_folder, name) for name in collect}
    data_files = tuple(each for each in program.data_files if PurePosixPath(each[0]) not in outputs)
    command = command_for(replace(program, data_files=data_files), limits, sample.arguments)
    files = tuple((file.name, file.content) for file in sample.input_files)
    command = replace(command, files=files, collect=collect, input_is_file=True)
    run = sandbox.run(command, to_bytes(sample.input))

    words = run.stdout[: 10 * len(sample.expected)].decode(errors="replace")
    if sample.pattern is not None and not collect and _meets(sample.pattern, sample, run):
        words = _one_word(to_bytes(sample.pattern))
    for name in collect:
        words += "\n" + _file_words(run.files.get(name, b""))
    return words


def _meets(pattern: str, sample: Case, run: Run) -> bool:
    """Say whether the run meets a pattern that not just any program would."""
    if run.limit_reached or run.exit_status != sample.exit_status:
        return False
    try:
        return matches_whole(pattern, from_bytes(run.stdout)) and not matches_whole(pattern, "")
    except PatternTooSlow:
        return False


def _file_words(content: bytes) -> str:
    if b"\0" in content:
        return _one_word(content)
    return content[:LONGEST_FILE_TEXT].decode(errors="replace")


def _one_word(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
