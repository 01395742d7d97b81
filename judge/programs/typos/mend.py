"""Makes a copy of a submission in which the typos are mended."""

import re
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from judge.model import Submission
from judge.programs.builder import Builder
from judge.programs.discover import Candidate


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


def mend_typos(builder: Builder, broken: list[Candidate], folder: Path) -> Mended | None:
    """Return a copy under `folder` in which at least one broken program builds, or None."""
    if not broken:
        return None
    [program] = builder.build(broken[:1])
    error = re.match(r"(.+?):(\d+):\d+: error: expected ';'", program.message)
    files = {str(file): file for file in builder.sources.files}
    if error is None or error[1] not in files:
        return None
    lines = builder.sources.original(files[error[1]]).split("\n")
    index = int(error[2]) - 1
    typo = Typo(error[1], index + 1, lines[index], lines[index] + ";", "A ';' is missing")
    lines[index] = typo.after
    copy = replace(builder.submission, root=folder / "mended")
    shutil.copytree(builder.sources.root, copy.root)
    (copy.root / typo.file).write_text("\n".join(lines), encoding="utf-8")
    trial = builder.for_copy(copy, folder / "trial")
    same = [each for each in trial.candidates if each.file == broken[0].file]
    if trial.build(same)[0].failure:
        return None
    return Mended(copy, (typo,))
