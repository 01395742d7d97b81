"""Makes the key of a mistake that no catalogue names."""

import hashlib
import re

from judge.checks.output.spec import OutputPart
from judge.model import Case
from judge.text import to_bytes

MOST_WORDS = 8


def key_for(part: OutputPart, name: str, facts: dict[Case, str] | None = None) -> str:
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
