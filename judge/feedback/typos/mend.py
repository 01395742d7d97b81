"""Makes a copy of a submission in which the typos are mended."""

from dataclasses import dataclass
from pathlib import Path

from judge.feedback.typos.code import Edit
from judge.feedback.typos.copies import Copies, Texts
from judge.feedback.typos.search import MOST_BUILDS, Search
from judge.model import Program, Submission
from judge.programs.builder import Builder
from judge.programs.discover import Candidate
from judge.text import to_bytes


@dataclass(frozen=True)
class Typo:
    """One line as it was handed in and as it was mended, and a sentence on the edit."""

    file: str
    line: int
    before: str
    after: str
    edit: str


@dataclass(frozen=True)
class Mended:
    """A private copy of a submission, and the typos that were mended in it."""

    submission: Submission
    typos: tuple[Typo, ...]


def mend_typos(
    builder: Builder, broken: list[Candidate], folder: Path, must_link: bool = True
) -> Mended | None:
    """Return a copy under `folder` in which at least one broken program builds, or None.

    Only the edits that end in a program that builds are kept. Without `must_link` it need only
    compile, as a library that has no main.
    """
    if not broken:
        return None
    copies = Copies(builder, folder)
    original = copies.handed_in()
    texts = dict(original)
    edits: list[Edit] = []
    for candidate in dict.fromkeys(broken):
        if candidate.language is None or candidate.language.name not in MOST_BUILDS:
            continue
        program: Program | None = builder.build([candidate])[0]
        if edits:  # they may have mended a file that this program shares
            program = copies.build(candidate, texts)
        if program is None or not program.failure:
            continue
        search = Search(copies, candidate, candidate.language.name, texts, must_link)
        for edit in search.edits(program):
            texts[edit.code.file] = edit.result.text
            edits.append(edit)
    if not edits:
        return None
    return Mended(copies.write(texts), _typos(edits, original, texts))


def _typos(edits: list[Edit], original: Texts, mended: Texts) -> tuple[Typo, ...]:
    """Describe each line that each edit changed, in the order of the files."""
    typos = []
    for edit in edits:
        file = edit.code.file
        for line in edit.lines:
            before = _line_to_show(original[file], line)
            after = _line_to_show(mended[file], line)
            typos.append(Typo(str(file), line, before, after, edit.sentence))
    return tuple(sorted(dict.fromkeys(typos), key=lambda typo: (typo.file, typo.line)))


def _line_to_show(text: str, number: int) -> str:
    line = text.split("\n")[number - 1].removesuffix("\r")
    return to_bytes(line).decode("utf-8-sig", errors="replace")
