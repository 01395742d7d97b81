"""The limits on the size of one submission."""

from dataclasses import dataclass

from judge.errors import SubmissionError
from judge.model import MB

MAX_MB = 200
MAX_FILES = 20_000


@dataclass
class Quota:
    """How much of one submission has been unpacked so far."""

    size: int = 0
    entries: int = 0

    def use(self, size: int = 0, entries: int = 0) -> None:
        """Count these bytes and entries. Raise SubmissionError if that passes a limit."""
        self.size += size
        self.entries += entries
        if self.size > MAX_MB * MB:
            raise SubmissionError(f"The submission is over the limit of {MAX_MB} MB, unpacked")
        if self.entries > MAX_FILES:
            raise SubmissionError(f"The submission is over the limit of {MAX_FILES:,} files")
