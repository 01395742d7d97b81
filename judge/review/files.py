"""Prepares a student's stored files for the page: source in colour, and writing as prose."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name, get_lexer_for_filename
from pygments.util import ClassNotFound

from judge.checks.files.essay import DOCUMENTS
from judge.model import Report
from judge.reports.pages import visible
from judge.review.documents import document_text
from judge.text import decode

PROSE = (".md", ".txt")
MOST_OPEN_FILES = 8  # the others are a click away, so that a large project loads at once
MOST_OPEN_BYTES = 60_000
MOST_SHOWN_BYTES = 500_000
# Larger files stay plain, as a lexer's patterns can be very slow on odd input.
MOST_COLOURED_BYTES = 60_000
LONGEST_COLOURED_LINE = 1000
_COMMON_LEXERS = {".c": "c", ".cpp": "cpp", ".h": "cpp", ".java": "java", ".py": "python"}
_COMPILER_ERROR = re.compile(r"(?m)^([^\s:][^:\n]*):(\d{1,7}):(?:\d+:)? (?:fatal )?error: (.+)")

LineNotes = dict[str, dict[int, list[str]]]  # by file, and then by line


@dataclass(frozen=True)
class ShownFile:
    """One file. It has lines, prose or neither."""

    number: int
    name: str
    is_open: bool = False
    lines: list[Markup] = field(default_factory=list)
    notes: dict[int, list[str]] = field(default_factory=dict)
    prose: str = ""
    remark: str = ""


def stored_files(folder: Path | None) -> list[Path]:
    """List a student's files. The page names one by its place here, and never by a path."""
    if folder is None:
        return []
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def line_notes(report: Report) -> LineNotes:
    """Gather what the findings, and the compiler's first error, say about single lines."""
    found = []
    for finding in report.findings:
        for location in finding.all_locations:
            found.append((location.file, location.line, finding.message))
    # Where a typo was mended, its finding points better than the compiler does.
    flagged = {file for file, _, _ in found}
    for message in dict.fromkeys(result.message for result in report.results):
        error = _COMPILER_ERROR.search(message)
        if error and error[1] not in flagged:
            found.append((error[1], int(error[2]), error[3]))
    notes: LineNotes = {}
    for file, line, text in dict.fromkeys(found):
        notes.setdefault(file, {}).setdefault(line, []).append(text)
    return notes


def shown_files(
    folder: Path | None, report: Report, asked_for: int | None, hide: Callable[[str], str]
) -> list[ShownFile]:
    """Return all of the student's files, those that matter most first and opened."""
    if folder is None:
        return []
    notes = line_notes(report)
    programs: set[str] = set()
    for part in report.parts:
        if part.chosen:
            programs.update(program.name for program in part.chosen.programs)
    paths = stored_files(folder)
    names = [path.relative_to(folder).as_posix() for path in paths]

    def rank(number: int) -> tuple[bool, bool, bool]:
        is_work = paths[number].suffix.lower() in (*_COMMON_LEXERS, *PROSE, *DOCUMENTS)
        return names[number] not in notes, names[number] not in programs, not is_work

    shown = []
    room = MOST_OPEN_BYTES
    for place, number in enumerate(sorted(range(len(paths)), key=rank)):
        path, name = paths[number], names[number]
        size = path.stat().st_size
        # Reading a document takes a process of its own, which is too slow to do unasked.
        fits = place < MOST_OPEN_FILES and size <= room and path.suffix.lower() not in DOCUMENTS
        if fits or number == asked_for:
            room -= size
            shown.append(_opened(number, hide(name), path, notes.get(name, {}), report, hide))
        else:
            shown.append(ShownFile(number, hide(name)))
    return shown


def _opened(
    number: int,
    name: str,
    path: Path,
    notes: dict[int, list[str]],
    report: Report,
    hide: Callable[[str], str],
) -> ShownFile:
    if path.suffix.lower() in DOCUMENTS:
        text, gap = document_text(path, report.contained)
        remark = f"This may not be all of it: {gap}." if gap else ""
        return ShownFile(number, name, True, prose=hide(text.strip()), remark=remark)
    with path.open("rb") as file:
        text = decode(file.read(MOST_SHOWN_BYTES))
        remark = "Only its start is shown." if file.read(1) else ""
    if "\0" in text[:2000]:
        return ShownFile(number, name, True, remark="It is not text.")
    if not text.strip():
        return ShownFile(number, name, True, remark="It is empty.")
    text = hide(text.replace("\r", "\n"))
    if path.suffix.lower() in PROSE and not notes:
        return ShownFile(number, name, True, prose=text.strip(), remark=remark)
    return ShownFile(number, name, True, coloured_lines(path, text), notes, remark=remark)


def coloured_lines(path: Path, text: str) -> list[Markup]:
    text = visible(text)
    # Pygments escapes the text, and closes every tag at the end of its line.
    html = highlight(text, _lexer(path, text), HtmlFormatter(nowrap=True))
    return [Markup(line) for line in html.removesuffix("\n").split("\n")]


def _lexer(path: Path, text: str) -> Lexer:
    """Choose by the file's name. Empty lines at its start stay, or the numbers would be off."""
    longest_line = max(map(len, text.split("\n")))
    if len(text) > MOST_COLOURED_BYTES or longest_line > LONGEST_COLOURED_LINE:
        return get_lexer_by_name("text", stripnl=False)
    try:
        if path.suffix.lower() in _COMMON_LEXERS:
            return get_lexer_by_name(_COMMON_LEXERS[path.suffix.lower()], stripnl=False)
        return get_lexer_for_filename(path.name, stripnl=False)
    except ClassNotFound:
        return get_lexer_by_name("text", stripnl=False)
