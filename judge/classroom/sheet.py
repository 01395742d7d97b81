"""A CSV file as a spreadsheet or an LMS saved it, which can be written back the same way."""

import csv
import io
import json
import re
from dataclasses import dataclass
from pathlib import Path

from judge.errors import Refusal
from judge.model import Amount
from judge.text import to_bytes

_SEPARATORS = ",;\t"
_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf")
# A worksheet has each student's online text in one cell.
_MAX_CELL = 1 << 24


@dataclass
class Sheet:
    """The cells of a CSV file, and the way in which it was saved."""

    path: Path
    rows: list[list[str]]
    separator: str
    encoding: str
    line_end: str

    @classmethod
    def read(cls, path: Path, data: bytes | None = None) -> "Sheet":
        """Read a file, or this data by its name. Raise Refusal if it is not CSV."""
        try:
            data = path.read_bytes() if data is None else data
        except OSError as error:
            raise Refusal(f"Can't read {path}: {error.strerror}") from None
        if data.startswith(_WORKBOOK_STARTS):
            raise Refusal(f"{path} is a workbook. Save it as CSV.")
        encoding = json.detect_encoding(data)
        csv.field_size_limit(_MAX_CELL)
        rows: list[list[str]] = []
        try:
            text = data.decode(encoding, "surrogateescape")  # names in another encoding survive
            separator = _find_separator(text)
            rows.extend(csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True))
        except (csv.Error, UnicodeError) as error:
            raise Refusal(f"{path}, line {len(rows) + 1}: not sound CSV: {error}") from None
        line_end = "\r\n" if "\r\n" in text else "\n"
        return cls(path, rows, separator, encoding, line_end)

    def filled_rows(self) -> list[tuple[int, list[str]]]:
        """Return each row that is not blank, with its number. None is shorter than the first."""
        filled: list[tuple[int, list[str]]] = []
        for line, row in enumerate(self.rows, 1):
            is_blank = not "".join(row).strip()
            if is_blank or (not filled and row[0].lower().startswith("sep=")):
                continue
            if filled:
                row = pad(row, len(filled[0][1]))
            filled.append((line, row))
        return filled

    def to_bytes(self) -> bytes:
        """Write the rows with the separator, encoding and line ends that the file had."""
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.separator, lineterminator=self.line_end)
        writer.writerows(self.rows)
        return text.getvalue().encode(self.encoding, "surrogateescape")


def _find_separator(text: str) -> str:
    """Return the commonest separator of the first line that has one."""
    for line in text.splitlines():
        separator = max(_SEPARATORS, key=line.count)
        if separator in line.strip():
            return separator
    return ","


def has_stray_bytes(cell: str) -> bool:
    """Say whether a cell has bytes that are not of the file's encoding."""
    return bool(re.search("[\udc80-\udcff]", cell))


def readable(cell: str) -> str:
    """Return a cell's text. Excel's plain CSV is in Windows-1252."""
    return to_bytes(cell).decode("cp1252", "replace") if has_stray_bytes(cell) else cell


def pad(row: list[str], width: int) -> list[str]:
    """Return the row with empty cells added, up to this width."""
    return row + [""] * (width - len(row))


def number(text: str) -> float | None:
    """Read a number with either decimal mark. Where it has both, the first separates thousands."""
    text = "".join(text.split())
    if "," in text and "." in text:
        thousands_mark = min(",.", key=text.index)
        text = text.replace(thousands_mark, "")
    text = text.replace(",", ".")
    if not text.removeprefix("-").replace(".", "", 1).isdecimal():
        return None
    return float(text)


def amount(text: str) -> Amount | None:
    """Read marks or a percentage, with or without a sign."""
    text = text.strip().removeprefix("'").replace("\N{MINUS SIGN}", "-").removeprefix("+")
    value = number(text.removesuffix("%"))
    if value is None:
        return None
    return Amount(value, is_percent=text.endswith("%"))
