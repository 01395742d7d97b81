"""Does slow work once for a whole class, though several processes grade it."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import judge
from judge.languages.language import languages
from judge.languages.tools import tool_identity
from judge.storage.cache import Cache


def once(cache_root: Path | None, facts: object, work: Callable[[], bytes]) -> bytes:
    """Return what `work` gives. The `repr` of `facts` holds all that this depends on."""
    return Cache(cache_root, "validators").once((facts, _installation()), work)


@cache
def _installation() -> list[str]:
    """List what changes when the judge or a compiler is replaced."""
    facts = [tool_identity(language.compile[0]) for language in languages()]
    for file in sorted(Path(judge.__file__).parent.rglob("*.py")):
        facts.append(f"{file} {file.stat().st_mtime_ns}")
    return facts
