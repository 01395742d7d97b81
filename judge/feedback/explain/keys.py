"""Makes the keys of findings. Users store them in their decisions, so they must stay the same."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.model import Case, Finding, Hook, Misreading, Verdict
from judge.storage import hooks
from judge.storage.files import file_digest
from judge.submission.provided import is_code
from judge.text import key_from, to_bytes

MOST_WORDS = 8


def key_for(part: CasesPart, name: str, facts: dict[Case, str] | None = None) -> str:
    """Return the part and the name in plain words, with a checksum of what the words leave out.

    `facts` say what the program does on each visible case that the mistake fails.
    """
    text = f"{part.name} {name}".lower().replace("'", "")
    words = re.findall(r"[a-z0-9]+", text)
    key = "-".join(word[:20] for word in words[:MOST_WORDS])
    if not facts and key == "-".join(text.split()):
        return key
    # A case is known by its input, so that renaming or moving it changes as little as can be.
    rows = sorted((case.input, case.arguments, fact) for case, fact in (facts or {}).items())
    return f"{key}-{hashlib.sha256(to_bytes(repr((text, rows)))).hexdigest()[:6]}"


def joint_key(keys: Sequence[str]) -> str:
    """Return the key of a mistake that shows in all these ways. It has the words of the first."""
    checksum = hashlib.sha256(repr(sorted(keys)).encode()).hexdigest()[:6]
    return f"{re.sub('-[0-9a-f]{6}$', '', keys[0])}-{checksum}"


@cache
def key_of_misreading(found: Misreading, catalogue: Hook) -> str:
    """Return the cause's name. Where that has several sentences, each has a key of its own."""
    sentences = {each.sentence for each in hooks.load(catalogue)() if each.cause == found.cause}
    return found.cause if found.vague or sentences == {found.sentence} else key_from(found.sentence)


def shows_no_work(runs: Sequence[CaseRun]) -> bool:
    """Whether a stub could have made these runs."""
    if all(run.result.verdict.is_overrun for run in runs):
        return True
    if len(runs) == 1 and runs[0].result.verdict is Verdict.WRONG_ANSWER and runs[0].output:
        return False
    has_written = any(run.wrong_file and run.wrong_file.written for run in runs)
    return len({run.output for run in runs}) == 1 and not has_written


def for_this_code_alone(finding: Finding, session: Session) -> Finding:
    """Key a finding by the student's code too, so that its price reaches no other program."""
    work = session.submission
    programs = {each.file for each in session.builder.candidates}
    files = [file for file in work.own_files if is_code(file) or file in programs]
    digests = sorted(file_digest(work.root / file) for file in files)
    checksum = hashlib.sha256(repr(digests).encode()).hexdigest()[:6]
    return replace(finding, key=f"{finding.key}-{checksum}")
