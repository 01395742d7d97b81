"""What judges a part's runs in place of the comparison."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Validator:
    path: Path = field(compare=False)
    is_interactive: bool = False
