"""Puts feedback into the format that a file's name promises, so that it opens under that name."""

import html
import io
import tarfile
from collections.abc import Callable, Collection
from functools import cache, partial
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

from pygments.lexers import find_lexer_class_for_filename

from judge.languages.language import is_header, language_of

_INNER_NAME = "feedback.txt"
_PDF_COLUMNS, _PDF_LINES = 100, 66


def _as_page(text: str) -> bytes:
    return f'<!DOCTYPE html><meta charset="utf-8"><pre>{html.escape(text)}</pre>\n'.encode()


def _as_zip(text: str) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr(ZipInfo(_INNER_NAME), text)
    return data.getvalue()


def _as_tar(mode: str, text: str) -> bytes:
    data = io.BytesIO()
    member = tarfile.TarInfo(_INNER_NAME)
    member.size = len(text.encode())
    with tarfile.open(fileobj=data, mode=mode) as archive:  # type: ignore[call-overload]
        archive.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


def _as_pdf(text: str) -> bytes:
    """Use the fixed-width font that every reader has. A letter that it lacks shows as an escape."""
    from pypdf import PdfWriter
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    lines = []
    for line in text.encode("cp1252", "backslashreplace").splitlines():
        lines += [line[at : at + _PDF_COLUMNS] for at in range(0, len(line) or 1, _PDF_COLUMNS)]
    font = b"<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>>>>>"
    document, data = PdfWriter(), io.BytesIO()
    for start in range(0, len(lines), _PDF_LINES):
        shown = "".join(f"<{line.hex()}> Tj T*\n" for line in lines[start : start + _PDF_LINES])
        contents = ContentStream(None, None)
        contents.set_data(f"BT /F 8.5 Tf 11 TL 42 790 Td\n{shown}ET".encode())
        page = document.add_blank_page(595, 842)
        page[NameObject("/Resources")] = DictionaryObject.read_from_stream(io.BytesIO(font), None)
        page.replace_contents(contents)
    document.write(data)
    return data.getvalue()


# By the ending of a name, the easiest to read first.
_FORMATS: dict[str, Callable[[str], bytes]] = {
    ".zip": _as_zip,
    ".pdf": _as_pdf,
    **dict.fromkeys((".html", ".htm"), _as_page),
    **dict.fromkeys((".tar.gz", ".tgz"), partial(_as_tar, "w:gz")),
    **dict.fromkeys((".tar.bz2", ".tbz2"), partial(_as_tar, "w:bz2")),
    **dict.fromkeys((".tar.xz", ".txz"), partial(_as_tar, "w:xz")),
    ".tar": partial(_as_tar, "w"),
}


def best_name(names: Collection[str]) -> str:
    """Return the name under which feedback is easiest to read. Source comes first, then text."""
    if sources := [name for name in names if language_of(PurePosixPath(name))]:
        return min(sources, key=lambda name: is_header(PurePosixPath(name)))
    endings = [".txt", *_FORMATS, ""]
    return min(names, key=lambda name: (endings.index(_ending(name)), "." not in name))


def in_format_of(name: str, text: str) -> tuple[str, bytes] | None:
    """Return an ending and the data of a file like `name`, or None if its format can't be made."""
    ending = _ending(name)
    if ending in _FORMATS:
        return ending, _FORMATS[ending](text)
    return (".txt", text.encode()) if ending or "." not in name else None


def _ending(name: str) -> str:
    """Return a key of `_FORMATS`, or ".txt" for any kind of plain text, or else empty text."""
    for ending in _FORMATS:
        if name.lower().endswith(ending):
            return ending
    path = PurePosixPath(name.lower())
    return ".txt" if language_of(path) or _is_text(path.suffix) else ""


@cache
def _is_text(suffix: str) -> bool:
    return bool(suffix and find_lexer_class_for_filename(f"file{suffix}"))
