"""Reads file names that are not in UTF-8, in archives and in #include lines."""

import re
import struct
import unicodedata
import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import ZipInfo

from judge.model import MB

_UTF8_FLAG = 0x800
_UNICODE_PATH_FIELD = 0x7075
# The zip format's own encoding. It can read any bytes.
_WESTERN = "cp437"
# Windows writes names in its local encoding, and does not say which. Each is listed with the
# first bytes of its everyday letters. Of two that fit equally well, the earlier is taken.
_EVERYDAY_LETTERS = {
    "cp950": range(0xA4, 0xC7),  # Big5
    "cp949": range(0xB0, 0xC9),  # Korean
    "gbk": range(0xB0, 0xD8),
    "cp932": range(0x82, 0x99),  # Shift JIS
    _WESTERN: range(0x80, 0xA6),
}
_ENCODINGS = ("utf-8", *_EVERYDAY_LETTERS, "cp850", "cp866", "cp1250", "cp1251", "cp1252")
_INCLUDE = re.compile(rb'(#[ \t]*include[ \t]*")([^"\n]*[\x80-\xff][^"\n]*)(?=")')


def member_names(members: Sequence[ZipInfo]) -> list[str]:
    """Return the path of each member of a zip, as text with forward slashes."""
    return decode_names([_stored_name(member) for member in members])


def decode_names(stored_names: Sequence[bytes]) -> list[str]:
    """Read the paths of one archive, which share an encoding."""
    paths = [name.split(b"/") for name in stored_names]
    legacy_names: set[bytes] = set()
    for path in paths:
        legacy_names.update(name for name in path if not _can_decode(name, "utf-8"))
    encoding = _likeliest_encoding(legacy_names)

    def decode(name: bytes) -> str:
        return name.decode(encoding if name in legacy_names else "utf-8")

    # PowerShell writes backslashes. They are replaced last, as that byte is also half of some
    # Big5 and Shift JIS letters.
    return ["/".join(map(decode, path)).replace("\\", "/") for path in paths]


def _stored_name(member: ZipInfo) -> bytes:
    """Return a member's name as bytes: its UTF-8 copy, if the zip has one."""
    if member.flag_bits & _UTF8_FLAG:
        return member.filename.encode()
    name = member.orig_filename.encode(_WESTERN)
    # The copy starts with a version, and the checksum of the name that it stands for.
    start = struct.pack("<BL", 1, zlib.crc32(name))
    fields = member.extra
    while len(fields) >= 4:
        kind, size = struct.unpack("<HH", fields[:4])
        content, fields = fields[4 : 4 + size], fields[4 + size :]
        if kind == _UNICODE_PATH_FIELD and content.startswith(start):
            return content.removeprefix(start) or name
    return name


def _can_decode(name: bytes, encoding: str) -> bool:
    """Say whether the name can be read without loss, so that different names stay different."""
    try:
        return name.decode(encoding).encode(encoding) == name
    except UnicodeError:
        return False


def _likeliest_encoding(names: Collection[bytes]) -> str:
    """Choose the encoding in which the names have the greatest share of everyday letters."""
    if not names:
        return _WESTERN
    all_names = b"/".join(names)
    possible = [encoding for encoding in _EVERYDAY_LETTERS if _can_decode(all_names, encoding)]
    return max(possible, key=partial(_everyday_share, all_names))


def _everyday_share(names: bytes, encoding: str) -> float:
    letters = re.findall(r"([^\x00-\x7f])([a-z]?)", names.decode(encoding))
    everyday = 0
    for letter, next_letter in letters:
        stored = letter.encode(encoding)
        # A two-byte letter inside a Latin word is really an accented letter and its neighbour.
        is_misread = len(stored) == 2 and next_letter
        if stored[0] in _EVERYDAY_LETTERS[encoding] and not is_misread:
            everyday += 1
    return everyday / len(letters)


def respell_includes(root: Path, files: Collection[PurePosixPath]) -> None:
    """Rewrite each #include that spells the name of one of the files in another encoding."""
    names: set[str] = set()
    for file in files:
        names.update(name for name in file.parts if not name.isascii())
    if not names:
        return
    name_by_spelling = {}
    for name in sorted(names):
        name_by_spelling.update(dict.fromkeys(_spellings(name), name))

    def respell_name(written: bytes) -> bytes:
        text = written.decode(errors="surrogateescape")
        if text in names:
            return written
        for spelling in (written, *_spellings(text)):
            if spelling in name_by_spelling:
                return name_by_spelling[spelling].encode(errors="surrogateescape")
        return written

    def respell_line(include: re.Match[bytes]) -> bytes:
        return include[1] + b"/".join(map(respell_name, include[2].split(b"/")))

    for file in files:
        if (root / file).stat().st_size > MB:
            continue
        content = (root / file).read_bytes()
        respelt = _INCLUDE.sub(respell_line, content)
        if respelt != content and b"\0" not in content:
            (root / file).write_bytes(respelt)


def _spellings(name: str) -> list[bytes]:
    """Return the name in each encoding that can hold it."""
    name = unicodedata.normalize("NFC", name)  # a Mac stores accents apart from their letters
    spellings = []
    for encoding in _ENCODINGS:
        with suppress(UnicodeError):
            spellings.append(name.encode(encoding))
    return spellings
