"""Turns a built program into bytes for the cache, and back into a program in another folder."""

import io
import json
import os
import tarfile
from dataclasses import replace
from pathlib import Path

import msgspec

from judge.model import Program

_FOLDER_MARK = "{program_folder}"


def pack(program: Program, folder: Path) -> bytes:
    """Return a line that describes the program, and after it an archive of its folder."""
    if program.finish_build:
        program.finish_build()
    program = replace(program, notes=(), quick_command=(), finish_build=None)
    line = json.dumps(msgspec.to_builtins(program, enc_hook=os.fspath))
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        archive.add(folder, ".")
    return line.replace(_in_json(folder), _FOLDER_MARK).encode() + b"\n" + packed.getvalue()


def unpack(packed: bytes, folder: Path) -> Program:
    line, _, files = packed.partition(b"\n")
    with tarfile.open(fileobj=io.BytesIO(files)) as archive:
        # The judge made the archive itself, and its links to installed packages must stay.
        archive.extraction_filter = lambda member, _: member
        archive.extractall(folder)
    described = json.loads(line.decode().replace(_FOLDER_MARK, _in_json(folder)))
    return msgspec.convert(described, Program, dec_hook=lambda kind, text: kind(text))


def _in_json(folder: Path) -> str:
    return json.dumps(str(folder))[1:-1]
