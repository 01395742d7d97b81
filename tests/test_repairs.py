"""One finding for each repair, and what its price gives back. The programs are model-written."""

import json

import pytest
import yaml

from helpers import cli, judge, notes, write

SHOP = """\
stock = 0
sold = 0
till = 0
while (words := input().split()) != ["quit"]:
    amount = int(words[1])
    if words[0] == "add":
        stock += amount
        print("Stock:", stock)
    elif words[0] == "pay":
        till += 30 * amount
        print("Till:", till)
    elif amount > stock:
        print("Too few")
    else:
        stock -= amount
        sold += amount
        print("Left:", stock)
print("Sold:", sold)
"""
DAYS = {
    "A": {
        "plain": "add 5,sell 2,pay 2",
        "all": "add 4,sell 4,add 2,pay 4",
        "short": "add 1,sell 3,add 6",
        "idle": "pay 1,sell 2,pay 3",
        "secret-all": "add 917,sell 917,pay 6,add 3",
        "secret-plain": "add 8,sell 1,pay 7",
    },
    "B": {
        "twice": "add 9,sell 3,sell 6,add 1",
        "paid": "add 7,pay 5,sell 2",
        "none": "sell 1,add 3",
        "much": "add 12,sell 5,sell 20",
    },
}
BOUND, PRICE = ("amount > stock", "amount >= stock"), ("30 *", "35 *")
WORDING = "Sold:", "Sold today:"
BOUND_LINE, PRICE_LINE = 12, 10


def changed(*edits):
    source = SHOP
    for old, new in edits:
        source = source.replace(old, new)
    return source


def read_reports(folder):
    return {each["submission"]: each for each in json.loads((folder / "results.json").read_text())}


def mistakes(report):
    """Return each finding by the line that it points at."""
    found = [each for each in report["findings"] if each["kind"] == "substance"]
    by_line = {each["locations"][0]["line"]: each for each in found}
    assert len(by_line) == len(found)
    return by_line


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    parts = []
    for part, days in DAYS.items():
        cases = [
            {"name": name, "input": f"{day},quit,".replace(",", "\n"), "hidden": "secret" in name}
            for name, day in days.items()
        ]
        parts.append({"name": part, "points": 50, "cases": cases, "program": "shop"})
    document = {"name": "shop", "reference": "model.py", "parts": parts}
    write(folder / "task", {"assignment.yaml": yaml.safe_dump(document), "model.py": SHOP})
    students = {"one": changed(BOUND), "two": changed(BOUND, PRICE, WORDING)}
    write(folder / "class", {f"{name}/shop.py": source for name, source in students.items()})
    done = cli("grade", "class", "--assignment", "task", "--out", "out", cwd=folder)
    assert done.returncode == 0, done.stderr
    return folder / "out"


def test_what_one_edit_cures_is_one_finding_across_lines_parts_and_hidden_cases(out):
    reports = read_reports(out)
    assert not any("could not be explained" in notes(each) for each in reports.values())
    one, two = mistakes(reports["one"]), mistakes(reports["two"])
    assert set(one) == {BOUND_LINE} and set(two) == {BOUND_LINE, PRICE_LINE}
    assert one[BOUND_LINE]["key"] == two[BOUND_LINE]["key"] != two[PRICE_LINE]["key"]
    assert "The same mistake spoils" in one[BOUND_LINE]["advice"]
    for name, report in reports.items():
        assert report["other_costs"] == []
        assert sum(each["cost"] for each in report["findings"]) == pytest.approx(
            100 - report["score"]
        )
        assert "917" not in (out / "feedback" / f"{name}.txt").read_text()

    decisions = {"mistakes": {one[BOUND_LINE]["key"]: {"cost": 0}}}
    write(out, {"decisions.yaml": yaml.safe_dump(decisions)})
    assert cli("mark", out).returncode == 0
    forgiven = read_reports(out)
    assert forgiven["one"]["score"] == 100
    # The other mistake keeps its own facts, in the cases that they share too.
    write(out.parent, {"alone/shop.py": changed(PRICE, WORDING)})
    alone = judge(out.parent / "alone", "--assignment", out.parent / "task")
    assert reports["two"]["score"] < forgiven["two"]["score"] == alone["score"]
