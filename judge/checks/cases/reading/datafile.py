"""Reads a file of test data."""

import codecs
from pathlib import Path

from judge.storage.yamlfile import read_bytes
from judge.text import decode, from_bytes


def read_data(path: Path) -> str:
    """Return the file's bytes as text. Only what a Windows editor adds to text is taken off."""
    data = read_bytes(path)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = decode(data)
        if "\ufffd" not in text and "\0" not in text:
            return text
        return from_bytes(data)  # binary data, which only happens to start so
    if b"\0" in data:
        return from_bytes(data)
    data = data.removeprefix(codecs.BOM_UTF8)
    # Where only some lines end in CRLF, that is the teacher's doing and not the editor's.
    if data.count(b"\r\n") == data.count(b"\n"):
        data = data.replace(b"\r\n", b"\n")
    return from_bytes(data)


def lacks_line_end(text: str) -> bool:
    return bool(text) and not text.endswith("\n")
