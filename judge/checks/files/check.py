"""Checks the files that must be handed in: that they are there, long enough, or filled in."""

import re
from fnmatch import fnmatch
from pathlib import PurePosixPath

from judge.checks.library import ask_library
from judge.checks.session import Session
from judge.model import Part, Result, Verdict
from judge.model.requirements import RequiredFile
from judge.text import listing, plural

Opinion = tuple[Verdict, str]

READERS = {
    ".pdf": (
        "import pypdf\n"
        "answer = ' '.join(page.extract_text() for page in pypdf.PdfReader(task).pages)"
    ),
    ".docx": (
        "import docx\n"
        "from docx.text.paragraph import Paragraph\n"
        "document = docx.Document(task)\n"
        "answer = ' '.join(Paragraph(p, document).text for p in document.element.xpath('//w:p'))"
    ),
}
UNREADABLE = (".doc", ".odt", ".pages", ".rtf")
MOST_DOCUMENTS = 8
_LEADING_COMMENTS = re.compile(r'(?s)(?:\s|#[^\n]*|//[^\n]*|/\*.*?\*/|""".*?"""|using [^\n]*)*')
_PLACEHOLDER = re.compile(r"(?i)^\W*$|^[<\[{(].*[>\]})]$|\b(your|todo|tbd|fill|here|x{3,})\b")


def check_files(session: Session, part: Part) -> list[Result]:
    return [Result(part.name, "files", each.name, *_check(session, each)) for each in part.files]


def _check(session: Session, required: RequiredFile) -> Opinion:
    def matches(file: PurePosixPath, patterns: tuple[str, ...]) -> bool:
        path = str(file).lower()
        return any(
            fnmatch(file.name.lower(), p.lower()) or fnmatch(f"/{path}", f"*/{p.lower()}")
            for p in patterns
        )

    files = [file for file in session.submission.files if matches(file, required.patterns)]
    files = [file for file in files if matches(file, required.prefer)] or files
    if not files:
        verdict = Verdict.REVIEW if session.submission.unread else Verdict.MISSING
        return (
            verdict,
            f"Missing: the {required.name}. No file is named {listing(required.patterns, 4)}.",
        )
    opinion: Opinion = Verdict.PASS, ""
    if required.words:
        opinion = _count_words(session, required, files[:MOST_DOCUMENTS])
    if required.header and opinion[0] is Verdict.PASS:
        headers = [_read_header(required, f, session.builder.sources.original(f)) for f in files]
        opinion = max(headers, key=lambda header: header[0])[1]
    return opinion[0], f"{opinion[1]} {required.note}".strip()


def _count_words(session: Session, required: RequiredFile, files: list[PurePosixPath]) -> Opinion:
    counts = {file: _words_in(session, file) for file in files}
    longest = max(files, key=lambda file: counts[file] or 0)
    message = f"{longest} has {plural(counts[longest] or 0, 'word')}"
    if (counts[longest] or 0) >= required.words:
        return Verdict.PASS, f"{message}."
    if unread := [str(file) for file in files if counts[file] is None]:
        return Verdict.REVIEW, f"The words in {listing(unread)} can't be counted, so a person must."
    return Verdict.WRONG_ANSWER, f"{message}, but needs {required.words}."


def _words_in(session: Session, file: PurePosixPath) -> int | None:
    sources, suffix = session.builder.sources, file.suffix.lower()
    if suffix in READERS:
        text = (ask_library(session, READERS[suffix], f"./{file}") or "").strip() or None  # a scan
    else:
        text = (
            sources.original(file) if suffix not in UNREADABLE and sources.is_text(file) else None
        )
    return None if text is None else sum(any(map(str.isalnum, word)) for word in text.split())


def _read_header(required: RequiredFile, file: PurePosixPath, text: str) -> tuple[int, Opinion]:
    """How good the file's opening comment is, and the verdict if it is the best one."""
    opening = _LEADING_COMMENTS.match(text[:5000])
    lines = [line.strip(' \t/*#"@-=|') for line in (opening[0] if opening else "").split("\n")]
    lines = [
        line
        for line in lines
        if line and not re.match(r"include\b|pragma|define|ifndef|using ", line)
    ]
    values = {item: _values(lines, labels) for item, labels in required.header.items()}
    lacking = [item for item in values if all(map(_PLACEHOLDER.search, values[item]))]
    if not lacking:
        return 100, (Verdict.PASS, "")
    if any(values.values()):
        message = f"The comment at the top of {file} does not give the {listing(lacking)}."
        return 50 - len(lacking), (Verdict.WRONG_ANSWER, message)
    if lines:
        return 1, (
            Verdict.REVIEW,
            f"A person must see if the comment at the top of {file} gives the {listing(lacking)}.",
        )
    return 0, (Verdict.WRONG_ANSWER, f"There is no {required.name} at the top of {file}.")


def _values(lines: list[str], labels: tuple[str, ...]) -> list[str]:
    label = "|".join(map(re.escape, labels))
    pattern = (
        rf"(?i)(?<!file )(?<!program )(?<!project )\b(?:{label})\b(?:[\w ()#]{{0,25}}[:=]|\s|$)(.*)"
    )
    return [found[1].strip() for line in lines if (found := re.search(pattern, line))]
