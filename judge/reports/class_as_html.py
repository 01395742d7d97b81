"""The class report for staff: one page that needs no other file."""

import base64
import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from judge.model import Status
from judge.reports.class_results import ClassResults, Row
from judge.text import printable


@dataclass
class _CommonMistake:
    """One mistake, with everyone who made it in any part."""

    parts: set[str] = field(default_factory=set)
    sentences: Counter[str] = field(default_factory=Counter)
    makers: dict[int, Row] = field(default_factory=dict)

    @property
    def title(self) -> str:
        [(sentence, _)] = self.sentences.most_common(1)
        if len(self.sentences) > 1:
            sentence += " (or the like)"
        return f"{printable(' or '.join(sorted(self.parts)))}: {sentence}"


def render(results: ClassResults, feedback: Callable[[Row], str]) -> Iterator[str]:
    """Yield the page in pieces, so that the students' details are never all in memory."""
    here = Path(__file__).parent
    script = (here / "class.js").read_text(encoding="utf-8")
    environment = Environment(autoescape=True, trim_blocks=True)
    template = environment.from_string((here / "class.html").read_text(encoding="utf-8"))
    bands = _score_bands(results)
    waiting = (Status.REVIEW, Status.NOT_GRADED)
    return template.generate(
        assignment=printable(results.assignment),
        overview=results.overview(),
        notes=map(printable, results.notes),
        rows=results.rows,
        units=results.units if len(results.units) > 1 else [],
        unsettled=[row for row in results.rows if row.status in waiting],
        bands=bands.items(),
        tallest=max(1, *bands.values()),
        mistakes=_common_mistakes(results),
        rates=_pass_rates(results),
        feedback=feedback,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _score_bands(results: ClassResults) -> dict[str, int]:
    """Count the final scores in each tenth of the marks."""
    counts = Counter(int(10 * share + 1e-9) for share in results.final_shares())
    bands = {f"{10 * tenth}%+": counts[tenth] for tenth in range(10)}
    bands["100%"] = counts[10]
    return bands


def _pass_rates(results: ClassResults) -> list[tuple[str, int, int]]:
    """Return each case with how many passed it and tried it, the hardest first."""
    cases = sorted(results.tried, key=lambda case: results.passed[case] / results.tried[case])
    return [(printable(case), results.passed[case], results.tried[case]) for case in cases]


def _common_mistakes(results: ClassResults) -> list[tuple[str, list[Row]]]:
    """Return each mistake with those who made it, the commonest first."""
    by_key: dict[str, _CommonMistake] = {}
    for row in results.rows:
        for mistake in row.mistakes:
            common = by_key.setdefault(mistake.key, _CommonMistake())
            common.parts.add(mistake.part)
            common.sentences[mistake.sentence] += 1
            common.makers[row.number] = row
    ordered = sorted(by_key.values(), key=lambda common: -len(common.makers))
    return [(common.title, list(common.makers.values())) for common in ordered]
