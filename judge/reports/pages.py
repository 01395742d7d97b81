"""What index.html and the marking page share: their templates, their styles and their escaping."""

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from judge.text import escape, plural

TEMPLATES = Path(__file__).with_name("templates")
# Control characters, those that turn the text around, and bytes that are not UTF-8.
_UNSEEN = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def page_environment(script: Path) -> Environment:
    """Return the templates of a page that runs this script: those beside it, and the shared."""
    environment = Environment(
        loader=FileSystemLoader([script.parent, TEMPLATES]),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
        finalize=_finalize,
        auto_reload=False,
    )
    code = script.read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    environment.globals["script"] = Markup(code)
    environment.globals["style"] = Markup((TEMPLATES / "page.css").read_text(encoding="utf-8"))
    environment.globals["policy"] = (
        f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'; "
        "img-src data:; form-action 'self'; base-uri 'none'"
    )
    environment.filters["plural"] = plural
    environment.filters["number"] = _number
    return environment


def visible(text: str) -> str:
    """Return the text with escapes for what a browser would hide or obey. Its lines stay."""
    return _UNSEEN.sub(lambda found: escape(found[0]), text)


def score_bands(shares: Iterable[float]) -> list[int]:
    """Count the scores in each tenth of the marks. An eleventh band has the full marks."""
    counts = Counter(min(10, max(0, int(10 * share + 1e-9))) for share in shares)
    return [counts[tenth] for tenth in range(11)]


def _finalize(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return visible(value)
    return value


def _number(value: float | None, otherwise: str = "-") -> str:
    if value is None:
        return otherwise
    return f"{round(value, 2):g}"
