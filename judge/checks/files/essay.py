"""Finds the required piece of writing among the files that match, and checks its length."""

import re
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from judge.checks.files import prose
from judge.checks.files.spec import RequiredFile
from judge.checks.files.words import count_words, without_markup
from judge.checks.library import LibraryError, ask_library
from judge.checks.session import Session
from judge.model import Judgement, Verdict
from judge.text import listing, plural

READER = Path(__file__).with_name("read_document.py")
DOCUMENTS = (".docx", ".odt", ".pdf")
UNREADABLE = (".doc", ".pages", ".rtf")
PLAIN_TEXT = ("", ".md", ".txt")
MOST_DOCUMENTS = 8  # as each takes a process to read
SAMPLE_LENGTH = 50_000  # characters, by which the kind of a text is judged
# Thai, Lao, Tibetan, Burmese and Khmer put no spaces between words.
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u109f\u1780-\u17ff]{20}")


@dataclass(frozen=True)
class Writing:
    """A file that may be the required one."""

    file: PurePosixPath
    words: int = 0
    gap: str = ""  # why it may have more words than were counted
    doubt: str = ""  # why it may be something else


def read_writings(
    session: Session, required: RequiredFile, files: list[PurePosixPath]
) -> list[Writing]:
    """Count each file's words. Leave out the files that are plainly something else."""
    documents = [file for file in files if file.suffix.lower() in DOCUMENTS]
    writings = []
    for file in files:
        is_named = _is_named_for(required, file)
        if not is_named and prose.is_standard_file(file):
            continue
        if file in documents[MOST_DOCUMENTS:]:
            writings.append(Writing(file, gap=f"only {MOST_DOCUMENTS} documents are read"))
            continue
        whole_text, gap = _read(session, file)
        text = prose.without_generated_text(whole_text)
        writing = Writing(file, count_words(text), gap or _why_uncountable(text))
        if text != whole_text and not writing.words:
            continue
        if is_named or writing.gap:
            writings.append(writing)
        elif not _is_something_else(file, text[:SAMPLE_LENGTH]):
            writings.append(replace(writing, doubt=_doubt(required, file, text[:SAMPLE_LENGTH])))
    return writings


def judge_length(required: RequiredFile, writings: list[Writing]) -> Judgement:
    """Pass if a writing is long enough and surely the required one."""
    longest_first = sorted(writings, key=lambda writing: -writing.words)
    long_enough = [writing for writing in longest_first if writing.words >= required.words]
    for writing in long_enough:
        if not writing.doubt:
            return Verdict.PASS, f"{_length(writing)}."
    if long_enough:
        writing = long_enough[0]
        question = f"A person must see if it is the {required.name}"
        return Verdict.REVIEW, f"{_length(writing)}, but {writing.doubt}. {question}."
    uncounted = [f"{writing.file} ({writing.gap})" for writing in writings if writing.gap]
    if uncounted:
        message = f"The words in {listing(uncounted)} can't be counted, so a person must."
        return Verdict.REVIEW, message
    likeliest = min(longest_first, key=lambda writing: bool(writing.doubt))
    return Verdict.WRONG_ANSWER, f"{_length(likeliest)}, but needs {required.words}."


def _length(writing: Writing) -> str:
    return f"{writing.file} has {plural(writing.words, 'word')}"


def _read(session: Session, file: PurePosixPath) -> tuple[str, str]:
    """Return a file's text, and any reason why that may not be all of it."""
    sources, suffix = session.builder.sources, file.suffix.lower()
    if suffix in DOCUMENTS:
        try:
            document = ask_library(session, READER, f"./{file}")
        except LibraryError as error:
            return "", str(error)
        return document["text"], document["gap"]
    if suffix in UNREADABLE or not sources.is_text(file):
        return "", "the judge can't read its format"
    return without_markup(sources.original(file), suffix), ""


def _why_uncountable(text: str) -> str:
    if text.count("\ufffd") > len(text) / 10:
        return "its encoding is not known"
    if _UNSPACED_SCRIPT.search(text) or len(re.findall(r"[A-Za-z]{40,}", text)) > 5:
        return "its words have no spaces between them"
    return ""


def _is_named_for(required: RequiredFile, file: PurePosixPath) -> bool:
    """Tell whether a file's own name, beyond its suffix, is one that the assignment asks for."""
    if _has_words(file.stem, required.name):
        return True
    for pattern in (*required.patterns, *required.prefer):
        last = PurePosixPath(pattern.lower())
        if last.stem.strip("*?") and fnmatch(file.name.lower(), last.name):
            return True
    return False


def _is_something_else(file: PurePosixPath, text: str) -> bool:
    if file.suffix.lower() not in PLAIN_TEXT:
        return False
    return prose.is_licence(text) or prose.is_data_or_code(text)


def _doubt(required: RequiredFile, file: PurePosixPath, text: str) -> str:
    """Say why a file that is not named for the requirement may be something else."""
    if file.suffix.lower() in PLAIN_TEXT and prose.share_of_sentences(text) < 0.5:
        return "little of it is in sentences"
    if file.suffix.lower() in DOCUMENTS and prose.is_data_or_code(text):
        return "it looks like data or code"
    if prose.suggests_other_purpose(file) and not _has_own_title(required, text):
        return "its name suggests another purpose"
    return ""


def _has_own_title(required: RequiredFile, text: str) -> bool:
    """Tell whether the text's first line names the requirement, as "My reflection" does."""
    title = text.strip().partition("\n")[0][:80].lower()
    is_preferred = any(fnmatch(title, pattern.lower()) for pattern in required.prefer)
    return is_preferred or _has_words(title, required.name)


def _has_words(text: str, name: str) -> bool:
    """Tell whether a text has a name as whole words: MyLog and logs have 'log', and catalog not."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text)
    pattern = rf"(?i)(?<![a-z]){re.escape(name)}s?(?![a-z])"
    return bool(re.search(pattern, text) or re.search(pattern, spaced))
