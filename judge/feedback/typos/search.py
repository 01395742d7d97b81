"""Repairs a program's errors one at a time, for as long as each has just one remedy."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path, PurePosixPath

from judge.feedback.experiments.loop import Budget, Experiment, OverBudget, Patch
from judge.feedback.typos import signs, spelling
from judge.feedback.typos.ability import Typos
from judge.feedback.typos.braces import braces
from judge.feedback.typos.copies import Copies, NoReason, Unbuilt
from judge.feedback.typos.trees import count_errors
from judge.model import Submission
from judge.programs.builder import Builder
from judge.programs.discover import Candidate
from judge.source.edit import Edit, edited_files

MOST_TYPOS = 3
# One typo can cause dozens. A file with still more is hardly code, and is slow to parse.
MOST_PARSE_ERRORS = 250


@dataclass(frozen=True)
class Typo:
    """One line as it was handed in and as it was repaired, and a sentence on the edit."""

    file: str
    line: int
    before: str
    after: str
    edit: str


@dataclass(frozen=True)
class RepairedCopy:
    submission: Submission
    typos: tuple[Typo, ...]


class Advance(IntEnum):
    """How far an edit took the compiler."""

    NONE = 0
    ALONG_THE_LINE = 1
    TO_ANOTHER_LINE = 2
    TO_THE_END = 3


def repair_typos(
    builder: Builder, broken: list[Candidate], folder: Path, must_link: bool = True
) -> RepairedCopy | None:
    """Return a copy under `folder` in which at least one broken program builds, or None.

    Only the edits that end in a program that builds are kept. Without `must_link` it need only
    compile, as a library that has no main.
    """
    copies = Copies(builder, folder, must_link)
    patch: Patch = ()
    for candidate in dict.fromkeys(broken):
        if candidate.language and candidate.language.has(Typos.module):
            with suppress(OverBudget, NoReason):
                patch += _repair(copies, candidate, candidate.language.ability(Typos), patch)
    if not patch:
        return None
    texts = copies.handed_in, edited_files(patch)
    typos = set()
    for edit in patch:
        for line in edit.lines:
            before, after = (_line(each[PurePosixPath(edit.code.file)], line) for each in texts)
            typos.add(Typo(edit.code.file, line, before, after, edit.what))
    in_order = sorted(typos, key=lambda typo: (typo.file, typo.line, typo.edit))
    return RepairedCopy(copies.write(patch), tuple(in_order))


def _line(data: bytes, number: int) -> str:
    return data.split(b"\n")[number - 1].removesuffix(b"\r").decode("utf-8-sig", errors="replace")


def _repair(copies: Copies, candidate: Candidate, typos: Typos, earlier: Patch) -> Patch:
    """Return the edits after which the program builds, or none. `earlier` are other programs'."""
    experiment = Experiment(copies, Budget(typos.words.builds + bool(earlier)))
    vain_builds_left = typos.words.vain_builds
    made: Patch = ()

    def error_after(*edits: Edit) -> Unbuilt | None:
        return experiment.outcomes([((*earlier, *made, *edits), candidate)])[0].seen

    while error := error_after():
        for group in _proposals(error, typos):
            if all(_count_typos((*made, edit)) > MOST_TYPOS for edit in group):
                continue
            if len(group) > vain_builds_left:
                return ()
            advances = {edit: _advance(edit, error, error_after(edit)) for edit in group}
            vain_builds_left -= list(advances.values()).count(Advance.NONE)
            if furthest := max(advances.values()):
                best = [edit for edit in advances if advances[edit] is furthest]
                break
        else:
            return ()
        made += (best[0],)
        if len(best) > 1 or _count_typos(made) > MOST_TYPOS:
            return ()
    return made


def _proposals(error: Unbuilt, typos: Typos) -> Iterator[list[Edit]]:
    """Yield groups of edits, the likeliest first. Those in a group differ in meaning."""
    site = error.site
    if error.unlinked:
        yield spelling.unlinked(error.unlinked, error.files, typos)
    if site is None or site.says(typos.words.mere_warning):
        return
    yield signs.foreign_characters(site)
    if count_errors(site.file.code.root) > MOST_PARSE_ERRORS:
        return
    if site.says(typos.words.open_quote):
        yield signs.open_quote(site)
        return  # the tokens of this line can't be trusted
    yield from (idiom.edits(site) for idiom in typos.idioms)
    yield from typos.further_edits(site)
    # Before any ';' is added, or `whlie (a)` could become a call, and then a loop with no body.
    yield spelling.misspelt_words(site)
    yield spelling.missing_home(site)
    yield braces(site)
    if site.says(typos.words.syntax_error):
        yield from signs.signs(site)


def _count_typos(patch: Patch) -> float:
    """Edits with one cause count once."""
    costs = {edit.cause or index: edit.cost for index, edit in enumerate(patch)}
    return sum(costs.values())


def _advance(edit: Edit, before: Unbuilt, after: Unbuilt | None) -> Advance:
    if after is None:
        return Advance.TO_THE_END
    if after.unlinked not in ("", before.unlinked):
        return Advance.TO_ANOTHER_LINE
    if before.site is None or after.site is None:
        return Advance.NONE
    old, new = before.site.error, after.site.error
    is_same_file = after.site.file.code.file == before.site.file.code.file
    if not is_same_file or new.line > old.line or new.line not in (old.line, *edit.lines):
        return Advance.TO_ANOTHER_LINE
    growth = max(len(after.site.file.text) - len(before.site.file.text), 0)
    # A compiler may look at names only when all of the syntax is right.
    typos = before.site.typos
    is_at_names = before.site.says(typos.words.syntax_error) and typos.unknown_names(new.text)
    is_further = new.line == old.line and (new.column > old.column + growth or is_at_names)
    return Advance.ALONG_THE_LINE if is_further else Advance.NONE
