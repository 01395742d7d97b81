"""Checks the files that must be handed in: that they are there, long enough, or filled in."""

from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import PurePosixPath

from judge.checks.files.essay import judge_length, read_writings
from judge.checks.files.header import judge_header
from judge.checks.files.spec import RequiredFile
from judge.checks.session import Session
from judge.model import Judgement, Result, Verdict
from judge.text import listing


def check_files(session: Session, name: str, files: Sequence[RequiredFile]) -> list[Result]:
    """Give one result for each file that the part requires."""
    results = []
    for required in files:
        results.append(Result(name, "files", required.name, *_judge_file(session, required)))
    return results


def _judge_file(session: Session, required: RequiredFile) -> Judgement:
    matching = [file for file in session.submission.files if _matches(file, required.patterns)]
    if not matching:
        return _absence(session, required, f"No file is named {listing(required.patterns, 4)}.")
    own = [file for file in matching if file not in session.submission.starter]
    if own == matching or not (required.words or required.header):
        return _judge_content(session, required, matching)
    if session.submission.is_starter_sure:
        if own:
            return _judge_content(session, required, own)
        reason = f"Unchanged from the starter code: {listing(map(str, matching))}."
        return _absence(session, required, reason)
    with_starter = _judge_content(session, required, matching)
    if not own or with_starter[0] is not Verdict.PASS:
        return with_starter
    without_starter = _judge_content(session, required, own)
    if without_starter[0] is Verdict.PASS:
        return without_starter
    reason = "as it is only in a file that seems to be unchanged starter code"
    return Verdict.REVIEW, f"A person must look at the {required.name}, {reason}."


def _judge_content(
    session: Session, required: RequiredFile, matching: list[PurePosixPath]
) -> Judgement:
    files = [file for file in matching if _matches(file, required.prefer)] or matching
    verdict, message = Verdict.PASS, ""
    if required.words:
        writings = read_writings(session, required, files)
        if not writings and files != matching:
            writings = read_writings(session, required, matching)
        if not writings:
            reason = f"Only data, code or standard text is in {listing(map(str, matching))}."
            return _absence(session, required, reason)
        verdict, message = judge_length(required, writings)
    if required.header and verdict is Verdict.PASS:
        verdict, message = judge_header(session, required, files)
    return verdict, f"{message} {required.note}".strip()


def _matches(file: PurePosixPath, patterns: tuple[str, ...]) -> bool:
    """Tell whether a pattern fits the file's name or the end of its path, in any letter case."""
    name, path = file.name.lower(), f"/{file}".lower()
    for pattern in map(str.lower, patterns):
        if fnmatch(name, pattern) or fnmatch(path, f"*/{pattern}"):
            return True
    return False


def _absence(session: Session, required: RequiredFile, reason: str) -> Judgement:
    if session.submission.unread:
        message = f"The {required.name} was not found, but not everything could be opened."
        return Verdict.REVIEW, f"{message} {reason}"
    return Verdict.MISSING, f"Missing: the {required.name}. {reason}"
