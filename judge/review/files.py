"""Prepares a student's stored files for the page: source in colour, and writing as prose."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import find_lexer_class_for_filename, get_lexer_by_name

from judge.checks.files.essay import DOCUMENTS, READER
from judge.errors import JudgeError
from judge.languages.language import language_of
from judge.model import Report
from judge.reports.pages import visible
from judge.review.new_process import in_new_process
from judge.sandbox.pool import Sandbox
from judge.sandbox.scripts import ScriptError, ask_script
from judge.source.diagnostics import read_errors
from judge.storage.files import file_digest, temporary_folder
from judge.text import decode

PROSE = (".md", ".txt")
MOST_OPEN_FILES = 8  # the others are a click away, so that a large project loads at once
MOST_OPEN_BYTES = 60_000
MOST_SHOWN_BYTES = 500_000
# Larger files stay plain, as a lexer's patterns can be very slow on odd input.
MOST_COLOURED_BYTES = 60_000
LONGEST_COLOURED_LINE = 1000

LineNotes = dict[str, dict[int, list[str]]]  # by file, and then by line


@dataclass
class ShownFile:
    """One file. It has lines, prose or neither."""

    number: int  # its place among theirs. The page never names a file by its path.
    name: str
    notes: dict[int, list[str]]
    is_open: bool = False
    lines: list[Markup] = field(default_factory=list)
    prose: str = ""
    remark: str = ""


def shown_files(
    files: list[tuple[str, Path]], report: Report, asked_for: int | None, hide: Callable[[str], str]
) -> list[ShownFile]:
    """Return all of the student's files, those that matter most first and opened."""
    notes = _line_notes(report)
    programs = {each.name for part in report.parts if part.chosen for each in part.chosen.programs}

    def rank(number: int) -> tuple[bool, bool, bool]:
        name, path = files[number]
        is_work = language_of(path) or path.suffix.lower() in (*PROSE, *DOCUMENTS)
        return name not in notes, name not in programs, not is_work

    shown = []
    room = MOST_OPEN_BYTES
    for place, number in enumerate(sorted(range(len(files)), key=rank)):
        name, path = files[number]
        file, size = ShownFile(number, hide(name), notes.get(name, {})), path.stat().st_size
        # Reading a document takes a process of its own, which is too slow to do unasked.
        fits = place < MOST_OPEN_FILES and size <= room and path.suffix.lower() not in DOCUMENTS
        if fits or number == asked_for:
            room -= size
            text, file.remark = _text_of(path, report.contained)
            file.is_open, suffix = True, path.suffix.lower()
            if suffix in DOCUMENTS or (suffix in PROSE and not file.notes):
                file.prose = hide(text.strip())
            elif text:
                file.lines = coloured_lines(path, hide(text))
        shown.append(file)
    return shown


def _line_notes(report: Report) -> LineNotes:
    """Gather what the findings, and the compiler's first error, say about single lines."""
    found = [
        (at.file, at.line, each.message) for each in report.findings for at in each.all_locations
    ]
    # Where a typo was repaired, its finding points better than the compiler does.
    flagged = {file for file, _, _ in found}
    for message in dict.fromkeys(result.message for result in report.results):
        errors = read_errors(message)[:1]
        found += [
            (each.file, each.line, each.message) for each in errors if each.file not in flagged
        ]
    notes: LineNotes = {}
    for file, line, text in dict.fromkeys(found):
        notes.setdefault(file, {}).setdefault(line, []).append(text)
    return notes


def _text_of(path: Path, contained: bool) -> tuple[str, str]:
    """Return a file's text, and a remark if that is not all of it."""
    if path.suffix.lower() in DOCUMENTS:
        text, gap = _document_text(path, file_digest(path), contained)
        return text, f"This may not be all of it: {gap}." if gap else ""
    with path.open("rb") as file:
        text = decode(file.read(MOST_SHOWN_BYTES)).replace("\r", "\n")
        remark = "Only its start is shown." if file.read(1) else ""
    if "\0" in text[:2000]:
        return "", "It is not text."
    return (text, remark) if text.strip() else ("", "It is empty.")


@lru_cache(maxsize=64)
def _document_text(path: Path, digest: str, contained: bool) -> tuple[str, str]:
    return in_new_process(partial(_read_document, path, contained))


def _read_document(path: Path, contained: bool) -> tuple[str, str]:
    """Take the text out in the sandbox, as judging does."""
    with temporary_folder() as folder, Sandbox(folder / "runs", 1, contained) as sandbox:
        try:
            own = path.parent
            read = ask_script(sandbox, READER, f"./{path.name}", folder=own, readable=(own,))
        except (ScriptError, JudgeError) as error:
            return "", str(error)
    return read["text"], read["gap"]


def coloured_lines(path: Path, text: str) -> list[Markup]:
    text, language = visible(text), language_of(path)
    name = language.lexer if language else ""
    if len(text) > MOST_COLOURED_BYTES or max(map(len, text.split("\n"))) > LONGEST_COLOURED_LINE:
        name = "text"
    found = None if name else find_lexer_class_for_filename(path.name)
    # Empty lines at the start must stay, or the numbers would be off.
    lexer = found(stripnl=False) if found else get_lexer_by_name(name or "text", stripnl=False)
    # Pygments escapes the text, and closes every tag at the end of its line.
    html = highlight(text, lexer, HtmlFormatter(nowrap=True))
    return [Markup(line) for line in html.removesuffix("\n").split("\n")]
