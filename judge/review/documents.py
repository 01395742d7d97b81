"""Takes the text out of a student's .docx, .odt or .pdf file, contained as in judging."""

from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import cast

from judge.checks.files.essay import READER
from judge.checks.library import LibraryError, ask_library
from judge.checks.session import Session
from judge.errors import JudgeError
from judge.model import Submission
from judge.review.processes import in_new_process
from judge.sandbox.pool import Sandbox
from judge.storage.files import file_digest, temporary_folder


@dataclass(frozen=True)
class _Reading:
    """As much of a session as `ask_library` uses."""

    submission: Submission
    sandbox: Sandbox


def document_text(path: Path, contained: bool) -> tuple[str, str]:
    """Return the document's text, and any reason why that may not be all of it."""
    return _read_once(path, file_digest(path), contained)


@lru_cache(maxsize=64)
def _read_once(path: Path, digest: str, contained: bool) -> tuple[str, str]:
    return in_new_process(partial(_read, path, contained))


def _read(path: Path, contained: bool) -> tuple[str, str]:
    with temporary_folder() as folder, Sandbox(folder / "runs", 1, contained) as sandbox:
        reading = _Reading(Submission(path.name, path.parent, (), True, ()), sandbox)
        try:
            document = ask_library(cast(Session, reading), READER, f"./{path.name}")
        except (LibraryError, JudgeError) as error:
            return "", str(error)
    return document["text"], document["gap"]
