"""One run that an assignment asks of a program."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Case:
    """One run of a program. Bytes that are not UTF-8 are held as `text.from_bytes` holds them."""

    group: str
    name: str
    input: str
    expected: str
    hidden: bool = False
    arguments: tuple[str, ...] = ()
    exit_status: int = 0
    prompts: tuple[tuple[str, ...], ...] = ()  # of a dialogue: before each line, and after the last
    open_ended: bool = False  # its answer's file has no last line end, so either way is right
    unanswered: bool = False  # the model solution has yet to supply `expected`
    points: float = field(default=1, compare=False)
    origin: str = field(default="", compare=False)  # file and line
    files: tuple[Path, ...] = field(default=(), compare=False)  # that it was read from

    @property
    def label(self) -> str:
        """How to name it in a message that a student may read."""
        if self.hidden:
            return "<hidden>"
        return f"'{self.name}'"
