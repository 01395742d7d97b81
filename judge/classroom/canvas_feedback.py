"""Makes a student's file for Canvas's Re-Upload Submissions.

Canvas shows it under the name of one of the student's own files, and their computer opens it by
that name. So the file is made in the format which that name promises.
"""

import html
import io
import tarfile
from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

from judge.classroom.feedback_file import Feedback, FeedbackFile
from judge.classroom.text_as_pdf import text_as_pdf
from judge.text import printable

_INNER_NAME = "feedback.txt"
_WILL_NOT_OPEN = (
    "Canvas will show their feedback under a name that does not open as text. Tell them to "
    "rename it to feedback.txt"
)


def _as_comment(opening: str, closing: str, text: str) -> bytes:
    """Make the text one comment, so that an editor does not colour it as faulty code."""
    if closing in text:
        return text.encode()
    return f"{opening} {text}{closing}\n".encode()


def _as_page(text: str) -> bytes:
    return f'<!DOCTYPE html><meta charset="utf-8"><pre>{html.escape(text)}</pre>\n'.encode()


def _as_markdown(text: str) -> bytes:
    return "".join(f"    {line}\n" for line in text.splitlines()).encode()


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


_C_LIKE = (".cpp", ".cc", ".cxx", ".c", ".java", ".cs", ".js", ".ts", ".go", ".rs", ".kt")
# The endings of names that feedback can be made for, the easiest to read first.
_FORMATS: tuple[tuple[tuple[str, ...], Callable[[str], bytes]], ...] = (
    (_C_LIKE, partial(_as_comment, "/*", "*/")),
    ((".py",), partial(_as_comment, 'r"""', '"""')),
    ((".h", ".hpp"), partial(_as_comment, "/*", "*/")),
    ((".txt", ".sh", ".rb", ".hs", ".r", ".m", ".sql", ".s", ".asm", "makefile"), str.encode),
    ((".md",), _as_markdown),
    ((".zip",), _as_zip),
    ((".pdf",), text_as_pdf),
    ((".html", ".htm"), _as_page),
    ((".tar.gz", ".tgz"), partial(_as_tar, "w:gz")),
    ((".tar.bz2", ".tbz2"), partial(_as_tar, "w:bz2")),
    ((".tar.xz", ".txz"), partial(_as_tar, "w:xz")),
    ((".tar",), partial(_as_tar, "w")),
)


def canvas_feedback(feedback: Feedback) -> FeedbackFile | None:
    """Return the file, or None if Canvas has no file of the student's to answer."""
    prefixes = {}
    for entry, own_name in feedback.student.entries:
        prefix = PurePosixPath(entry).name.removesuffix(own_name)
        if own_name and prefix:  # work that staff have added has none
            prefixes[own_name] = prefix
    if not prefixes:
        return None
    shown_as = min(prefixes, key=lambda name: (_rank(name), "." not in name))
    text = (
        f"Feedback on {printable(feedback.assignment)}: {feedback.score}\n"
        f"This is not your own {printable(shown_as)}. Canvas only shows it under that name, so do "
        f"not save it over yours.\n\n{feedback.text}"
    )
    # Not the student's own name, as Canvas ignores one such as linkedlist.cpp.
    name = _with_clear_numbers(prefixes[shown_as]) + "feedback"
    if _rank(shown_as) == len(_FORMATS):
        drawback = _WILL_NOT_OPEN if "." in shown_as else ""
        return FeedbackFile(f"{name}.txt", text.encode(), drawback)
    endings, make = _FORMATS[_rank(shown_as)]
    ending = next(each for each in endings if shown_as.lower().endswith(each))
    is_text = _rank(shown_as) < _rank(".zip")
    return FeedbackFile(name + (".txt" if is_text else ending), make(text))


def _rank(name: str) -> int:
    for rank, (endings, _) in enumerate(_FORMATS):
        if name.lower().endswith(endings):
            return rank
    return len(_FORMATS)


def _with_clear_numbers(prefix: str) -> str:
    """Join a number in the name to a word, as Canvas takes the first two numbers for the ids."""
    *words, user, upload, _ = prefix.split("_")
    words = [f"n{word}" if word.isdecimal() else word for word in words]
    return "_".join([*words, user, upload, ""]).lstrip(".")
