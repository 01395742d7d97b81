"""The loop of experiments, on a subject that is only a table."""

import pytest

from judge.feedback.experiments.loop import Budget, Experiment, Outcome, OverBudget, Subject


class Table(Subject):
    """An edit is a letter. A probe passes if the patch has all of its letters, and no x."""

    def __init__(self):
        self.requests = []

    def run(self, requests, patience, budget):
        self.requests += requests
        budget.spend(len(requests))
        return [
            Outcome(set(probe) <= set(patch) and "x" not in patch, None)
            for patch, probe in requests
        ]

    def reaches(self, probe, edit):
        return edit != "u"


def test_a_patch_is_dropped_at_its_first_failure_and_nothing_runs_twice():
    table = Table()
    experiment = Experiment(table, Budget())
    patches = [("a", "b"), ("a",), ("x",)]
    assert experiment.passing(patches, ["", "a", "b"]) == [("a", "b")]
    assert [probe for patch, probe in table.requests if patch == ("x",)] == [""]
    spent = experiment.budget.spent
    assert experiment.failures(("a",), ["a", "b"]) == ["b"]
    assert experiment.budget.spent == spent


def test_a_probe_that_has_refuted_a_patch_goes_first():
    table = Table()
    experiment = Experiment(table, Budget())
    assert experiment.passing([("a",)], ["a", "b"]) == []
    assert experiment.passing([("a", "c")], ["a", "b"]) == []
    assert table.requests[2:] == [(("a", "c"), "b")]


def test_only_the_edits_that_matter_are_needed():
    table = Table()
    experiment = Experiment(table, Budget())
    assert experiment.needed(("a", "b", "c"), ["a", "c"]) == {"a", "c"}
    assert experiment.failures(("u",), ["a"]) == ["a"]
    assert table.requests[-1] == ((), "a")  # an edit that is never reached is not made


def test_the_budget_ends_an_experiment():
    with pytest.raises(OverBudget):
        Experiment(Table(), Budget(2)).failures(("a",), ["a", "b", "c"])
