"""The arithmetic of the staff's decisions."""

import math
from dataclasses import replace
from random import Random

import pytest

from judge.marking.mark import mark
from judge.marking.student_view import student_view
from judge.model import (
    Amount,
    CheckId,
    Decisions,
    Finding,
    Lateness,
    MistakeDecision,
    MistakeKind,
    StaffMark,
    Verdict,
)
from judge.reports.as_table import plain
from test_marking import HELD_BACK, POINTS, RUBRIC, evidence_from, random_work

TENTH = Amount(10, is_percent=True)


def work(text, **mistakes):
    """Each mistake lists its checks, as in 'a0 b1'. Keys like 'slip' are of form."""
    findings = []
    for key, names in mistakes.items():
        checks = tuple(CheckId(name[0], "g", name[1]) for name in names.split())
        kind = MistakeKind.FORM if key.startswith("slip") else MistakeKind.SUBSTANCE
        first = checks[0]
        findings.append(
            Finding(first.part, key, first.name, explains=1, key=key, checks=checks, kind=kind)
        )
    return replace(evidence_from(text), findings=tuple(findings))


def priced(**costs):
    return Decisions(mistakes={key: MistakeDecision(Amount(cost)) for key, cost in costs.items()})


def dropped(*names):
    return Decisions(dropped={f"{name[0]}/g/{name[1]}": "" for name in names})


def adjust(marks, part="", score=None):
    return Decisions((StaffMark(part, score, 6 if part else 10, "", Amount(marks)),))


def late(**terms):
    return Decisions(lateness=Lateness(TENTH, **terms))


TWO = work("www pp", x="a0 a1", y="a1 a2")
TYPO = Finding("a", "typo", "", key="typo", kind=MistakeKind.TYPO)
MENDED = replace(
    evidence_from("ww pp"),
    mended=tuple(replace(each, is_mended=True) for each in evidence_from("pp").results),
    findings=(TYPO,),
)


@pytest.mark.parametrize(
    ("scheme", "evidence", "decisions", "score"),
    [
        (POINTS, TWO, priced(x=0), 6),
        (POINTS, TWO, priced(x=0, y=0), 10),
        (POINTS, TWO, priced(x=1, y=0.5), 8.5),
        (POINTS, TWO, priced(x=10, y=10), 0),
        (POINTS, TWO, priced(other=3), 4),
        (POINTS, TWO, Decisions(mistakes={"x": MistakeDecision(None, "Only a word")}), 4),
        (POINTS, TWO, replace(priced(x=3), staff_marks=(StaffMark("a", 5, 6, ""),)), 9),
        (HELD_BACK, TWO, priced(x=0), 5),
        (HELD_BACK, TWO, priced(x=0, y=0), 10),
        (RUBRIC, TWO, priced(x=0, y=1), 9),
        (POINTS, work("wp wp", x="a0 b0"), priced(x=1), 9),
        (POINTS, work("ff pp", slip="a0 a1"), priced(slip=0), 10),
        (POINTS, work("ff pp", slip="a0 a1", slip2="a1"), priced(slip=0), 9.7),
        (POINTS, work("wf pp", x="a0", slip="a0 a1"), priced(x=0), 9.4),
        (POINTS, work("rp pp", x="a0"), priced(x=0), 7),
        (POINTS, MENDED, Decisions(), 8.8),
        (POINTS, MENDED, priced(typo=0.5), 9.5),
        (POINTS, work("ppw pp"), dropped("a2"), 10),
        (POINTS, work("ppw pp"), dropped("a0"), 7),
        (RUBRIC, work("ppw pp"), dropped("a2"), 10),
        (POINTS, work("pw pp"), adjust(2), 9),
        (POINTS, work("pw pp"), adjust(5), 10),
        (POINTS, work("pw pp"), adjust(-9), 0),
        (POINTS, work("pw pp"), adjust(-5, "a"), 4),
        (POINTS, work("pw pp"), adjust(-1, score=9), 8),
        (POINTS, work("pw pp"), late(), 6),
        (POINTS, work("pw pp"), late(days=3), 6),
        (POINTS, work("pw pp"), late(days=3, per_day=True), 4),
        (POINTS, work("pw pp"), late(days=3, per_day=True, extension=2), 6),
        (POINTS, work("pw pp"), late(days=2, extension=2), 7),
        (POINTS, work("pw pp"), late(extension=math.inf), 7),
        (POINTS, work("pe pp"), late(), None),
    ],
)
def test_one_decision(scheme, evidence, decisions, score):
    assert mark(evidence, scheme, decisions).score == score


def test_what_a_drop_leaves_unknown_goes_to_a_person():
    assert not mark(work("w pp"), POINTS, dropped("a0")).is_final
    first, second, *others = work("ww pp").results
    hung = replace(first, verdict=Verdict.TIME_LIMIT)
    untried = replace(second, verdict=Verdict.TIME_LIMIT, not_tried=True)
    evidence = replace(work(""), results=(hung, untried, *others))
    assert mark(evidence, POINTS).is_final
    assert not mark(evidence, POINTS, dropped("a0")).is_final


def test_a_dropped_hidden_case_is_not_named():
    first, *others = work("wp pp").results
    evidence = replace(work(""), results=(replace(first, name="secret", hidden=True), *others))
    text = plain(student_view(mark(evidence, POINTS, Decisions(dropped={"a/g/secret": ""}))))
    assert "dropped 1 hidden case" in text and "secret" not in text


def random_mistakes(rng):
    evidence, scheme = random_work(rng)
    findings = []
    for key in "wxyz":
        checks = tuple(each.check for each in evidence.results if rng.random() < 0.4)
        kind = rng.choice([MistakeKind.FORM, MistakeKind.SUBSTANCE])
        findings.append(Finding("a", key, "0", explains=1, key=key, checks=checks, kind=kind))
    return replace(evidence, findings=tuple(findings)), scheme


def test_the_costs_add_up_and_the_mark_stays_in_range_under_any_decisions():
    rng = Random(5)
    for _ in range(800):
        evidence, scheme = random_mistakes(rng)
        decisions = replace(
            priced(**{key: rng.choice([0, 0.33, 4]) for key in rng.sample("wxyz", 2)}),
            dropped={str(each.check): "" for each in evidence.results if rng.random() < 0.1},
            staff_marks=adjust(rng.uniform(-6, 6), rng.choice(["", "a", "A"])).staff_marks,
            lateness=rng.choice([None, Lateness(TENTH, 3, per_day=True)]),
        )
        report = mark(evidence, scheme, decisions)
        if report.score is not None:
            costs = [*report.findings, *report.other_costs, *report.adjustments]
            assert 0 <= report.score <= report.max_score
            lost = report.max_score - report.score
            assert sum(each.cost for each in costs) == pytest.approx(lost, abs=0.011)


def test_forgiving_one_more_mistake_never_lowers_a_mark_or_changes_a_verdict():
    rng = Random(6)
    for _ in range(300):
        evidence, scheme = random_mistakes(rng)
        before = mark(evidence, scheme)
        for count in range(1, 5):
            after = mark(evidence, scheme, priced(**dict.fromkeys("wxyz"[:count], 0)))
            assert (after.score or 0) >= (before.score or 0)
            assert [r.verdict for r in after.results] == [r.verdict for r in before.results]
            before = after
