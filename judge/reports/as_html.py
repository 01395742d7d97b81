"""The class report for staff: one page that needs no other file."""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from judge.model import Status
from judge.reports.roll import Roll, Row
from judge.text import printable

MISTAKES_SHOWN = 15


def render(roll: Roll, feedback: Callable[[Row], str]) -> Iterator[str]:
    """In pieces, so that the students' details are never all in memory."""
    here = Path(__file__).parent
    script = (here / "class.js").read_text(encoding="utf-8")
    bands = [
        min(int(10 * row.share + 1e-9), 10) for row in roll.rows if row.is_final and row.max_score
    ]
    rates = [(printable(case), roll.passed[case], tried) for case, tried in roll.tried.items()]
    environment = Environment(autoescape=True, trim_blocks=True)
    return environment.from_string((here / "class.html").read_text(encoding="utf-8")).generate(
        assignment=printable(roll.assignment),
        overview=roll.overview(),
        notes=map(printable, roll.notes),
        rows=roll.rows,
        units=roll.units if len(roll.units) > 1 else [],
        unsettled=[row for row in roll.rows if row.status in (Status.REVIEW, Status.NOT_GRADED)],
        bands=[(f"{10 * n}%" + "+" * (n < 10), bands.count(n)) for n in range(11)],
        tallest=max(1, *map(bands.count, range(11))),
        mistakes=_common_mistakes(roll),
        rates=sorted(rates, key=lambda rate: rate[1] / rate[2]),
        feedback=feedback,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _common_mistakes(roll: Roll) -> list[tuple[str, list[Row]]]:
    """A mistake that shows in several parts is one mistake."""
    parts: dict[str, set[str]] = defaultdict(set)
    makers: dict[str, dict[int, Row]] = defaultdict(dict)
    for row in roll.rows:
        for part, _, sentence in (mistake.partition(": ") for mistake in row.mistakes):
            parts[sentence].add(part)
            makers[sentence][row.number] = row
    common = sorted(makers, key=lambda sentence: -len(makers[sentence]))[:MISTAKES_SHOWN]
    return [(f"{' or '.join(sorted(parts[s]))}: {s}", [*makers[s].values()]) for s in common]
