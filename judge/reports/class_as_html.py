"""The class report for staff: one page that needs no other file."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from judge.model import Status
from judge.reports.class_results import ClassResults, Row
from judge.reports.pages import TEMPLATES, page_environment, score_bands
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
    template = page_environment(TEMPLATES / "class.js").get_template("class.html")
    waiting = (Status.REVIEW, Status.NOT_GRADED)
    return template.generate(
        assignment=printable(results.assignment),
        overview=results.overview(),
        notes=map(printable, results.notes),
        rows=results.rows,
        units=results.units if len(results.units) > 1 else [],
        unsettled=[row for row in results.rows if row.status in waiting],
        bands=score_bands(results.final_shares()),
        mistakes=_common_mistakes(results),
        rates=_pass_rates(results),
        feedback=feedback,
    )


def _pass_rates(results: ClassResults) -> list[tuple[str, int, int, float]]:
    """Return each case with how many passed and tried it and how much is right, hardest first."""
    cases = sorted(results.tried, key=lambda case: results.passed[case] / results.tried[case])
    return [
        (printable(case), results.passed[case], results.tried[case], results.right[case])
        for case in cases
    ]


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
