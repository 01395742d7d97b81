"""Finds the files that match a requirement, and judges what they hold."""

from fnmatch import fnmatch
from pathlib import PurePosixPath

from judge.checks.files.essay import judge_length, read_writings
from judge.checks.files.header import judge_header
from judge.checks.files.kind import RequiredFile
from judge.checks.session import Session
from judge.model import Judgement, Verdict
from judge.text import listing


def judge_file(session: Session, required: RequiredFile) -> Judgement:
    """Judge the student's files that match. What is in unchanged starter code is not their work."""
    submission = session.submission
    matching = [file for file in submission.files if _matches(file, required.patterns)]
    if not matching:
        return _absence(session, required, f"No file is named {listing(required.patterns, 4)}.")
    own = [file for file in matching if file not in submission.starter]
    if not own and submission.is_starter_sure and (required.words or required.header):
        reason = f"Unchanged from the starter code: {listing(map(str, matching))}."
        return _absence(session, required, reason)
    judgement = _judge_content(session, required, own or matching)
    may_be_own = 0 < len(own) < len(matching) and not submission.is_starter_sure
    if judgement[0] is Verdict.PASS or not may_be_own:
        return judgement
    judgement = _judge_content(session, required, matching)
    if judgement[0] is not Verdict.PASS:
        return judgement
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
        verdict, message = judge_header(session.builder.sources, required, files)
    return verdict, f"{message} {required.note}".strip()


def _matches(file: PurePosixPath, patterns: tuple[str, ...]) -> bool:
    """Tell whether a pattern fits the end of the file's path, in any letter case."""
    return any(fnmatch(f"/{file}".lower(), f"*/{pattern.lower()}") for pattern in patterns)


def _absence(session: Session, required: RequiredFile, reason: str) -> Judgement:
    if session.submission.unread:
        message = f"The {required.name} was not found, but not everything could be opened."
        return Verdict.REVIEW, f"{message} {reason}"
    return Verdict.MISSING, f"The {required.name} is missing. {reason}"
