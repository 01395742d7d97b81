"""Shrinking, naming causes, --thorough and audit."""

import subprocess
from random import Random

import pytest

import part_a
import part_b
import predict
import shrink
import suspects
import thorough
from decks import as_input
from helpers import (
    CORRECT,
    c_program,
    cli,
    edited,
    judge,
    judge_file,
    write,
    write_cases,
)
from judge.assignment.load import load_assignment


def part_a_with(tmp_path, change):
    """A correct Part A with these edits, as a lone file."""
    edits = [("partA.cpp", old, new) for old, new in change.items()]
    return edited(CORRECT / "standalone", tmp_path / "s", *edits) / "partA.cpp"


NO_FOUR = {"if (getMaxDup() == 4) return 7;": ""}


def test_a_slip_of_form_does_not_hide_a_fault_and_the_example_is_true(tmp_path):
    source = part_a_with(tmp_path, NO_FOUR | {'"Two Pair"': '"Two pairs"'})
    report = judge(source, "--part", "A")
    assert [(f["cause"], f["message"]) for f in report["findings"]] == [
        ("a-rank-is-never-found", "Four Of A Kind is never found"),
        (
            "wrong-wording",
            "It uses other words than the expected ones, "
            "such as 'Two pairs' in place of 'Two Pair'",
        ),
    ]
    assert report == judge(source, "--part", "A", "--jobs", 1)
    subprocess.run(["g++", "-w", source, "-o", tmp_path / "a"], check=True)
    for finding in report["findings"]:
        ran = subprocess.run(
            [tmp_path / "a"], input=finding["input"], capture_output=True, text=True
        )
        assert ran.stdout == finding["actual"]
    assert report["findings"][0]["input"].count("\n") == 2


def test_a_cause_that_fits_only_the_given_cases_is_not_named(tmp_path):
    program = write(tmp_path, {"a.c": c_program('puts("High Card");')}) / "a.c"
    cases = write_cases(tmp_path / "c.yaml", {"input": "1\nB6 G7 Y8 Y9 R0\n"})
    [finding] = judge(program, "--cases", cases)["findings"]
    assert finding["cause"] is None
    assert finding["message"] == "It prints 'High Card' where 'Straight' is expected"


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (
            "static int a[3]; for (int i = 0; i < 9000000; i++)\na[i] = 1;",
            "index 3 is outside an array of 3",
        ),
        ("std::vector<int> v;\nv.at(1) = 0;", "std::out_of_range is thrown and never caught"),
        ("int* p = 0;\nreturn *p;", "a null pointer is used"),
        (
            "char* p = new char[4]; for (int i = 0; i < 90000000; i++)\np[i] = 1;",
            "'new' array is used past",
        ),
    ],
)
def test_a_crash_gets_its_kind_and_line(tmp_path, body, kind):
    report = judge_file(tmp_path, "a.cpp", f"#include <vector>\nint main() {{ {body} }}\n")
    assert report["results"][0]["verdict"] == "crash"
    assert kind in report["findings"][0]["message"]
    assert "at a.cpp:3" in report["findings"][0]["message"]


def test_a_hook_that_fails_changes_no_verdict(tmp_path):
    parts = "[{name: A, points: 2, cases: [c.yaml], solver: 'h.py:solve', shrinker: 'h.py:shrink'}]"
    hooks = "def solve(text): return text\ndef shrink(text, fails): 1 / 0\n"
    write(
        tmp_path,
        {
            "assignment.yaml": f"name: x\nparts: {parts}",
            "h.py": hooks,
            "s/a": "#!/bin/sh\necho 1\n",
        },
    )
    write_cases(tmp_path / "c.yaml", {"input": "1\n"}, {"input": "2\n"})
    report = judge(tmp_path / "s", "--assignment", tmp_path)
    assert (report["status"], report["score"]) == ("failed", 1)
    assert "could not be explained" in report["notes"][0]


def test_thorough_finds_a_fault_that_the_cases_miss(tmp_path):
    rare = "static int calls; if (++calls == 40) return 0;"
    source = part_a_with(
        tmp_path,
        {"if (getMaxDup() == 5) return 8;": f"{rare}\nif (getMaxDup() == 5) return 8;"},
    )
    assert judge(source, "--only", "ranks")["status"] == "passed"
    report = judge(source, "--only", "ranks", "--thorough")
    assert (report["results"][-1]["name"], report["results"][-1]["verdict"]) == (
        "thorough",
        "wrong_answer",
    )
    assert report["findings"][0]["input"].count("\n") < 1000


@pytest.mark.slow
def test_thorough_says_what_it_covered():
    report = judge(CORRECT / "c", "--thorough")
    said = [result["message"] for result in report["results"] if result["group"] == "thorough"]
    assert report["status"] == "passed"
    assert "all 2,118,760 hands, in 2,119 runs" in said[0] and "100,000 games" in said[1]


@pytest.mark.parametrize(
    ("batches", "solve"), [(thorough.every_hand, part_a.solve), (thorough.many_games, part_b.solve)]
)
def test_thorough_answers_are_the_references(batches, solve):
    stream = batches(Random(1))[2]
    for _ in range(3):
        given, answer = next(stream)
        assert solve(given).splitlines() == answer.splitlines()


def test_with_no_misreading_the_prediction_is_the_reference():
    rng = Random(5)
    for _ in range(200):
        games = [[(rng.randint(-2, 51), rng.randint(-2, 51)) for _ in range(40)] for _ in range(2)]
        assert predict.part_b((), as_input(games)) == part_b.solve(as_input(games))
    given, answer = next(thorough.every_hand(rng)[2])
    assert predict.part_a((), given) == answer


@pytest.mark.parametrize("name", ["A", "B"])
def test_each_misreading_is_among_the_suspects_for_its_own_output(name):
    [spec] = [part.spec for part in load_assignment("ccc").parts if part.name == name]
    hook = f"part_{name.lower()}"
    catalogue, predictor = getattr(suspects, hook), getattr(predict, hook)
    one_of_each = {each.cause: each for each in catalogue() if not each.vague}
    overlooked = []
    for cause, misreading in one_of_each.items():
        outputs = ((case, predictor((misreading,), case.input)) for case in spec.cases)
        case, output = next(pair for pair in outputs if pair[1] != pair[0].expected)
        if misreading not in catalogue(case.input, case.expected, output):
            overlooked.append(cause)
    assert one_of_each and overlooked == []


def test_fewest_keeps_just_what_is_needed():
    rng = Random(6)
    for _ in range(200):
        items = list(range(rng.randint(2, 40)))
        needed = set(rng.sample(items, 2))
        assert shrink.fewest(items, needed.issubset) == sorted(needed)
    assert len(shrink.fewest([0] * 1000, lambda kept: len(kept) > 100)) == 101


@pytest.mark.slow
def test_ccc_passes_its_audit():
    done = cli("audit", "--no-edits")
    assert (done.returncode, "GAP" in done.stdout) == (0, False)
    assert "The reference passes: ok" in done.stdout and "all caught" in done.stdout


def test_audit_shows_what_a_teachers_cases_miss_or_get_wrong(tmp_path):
    cases = write_cases(
        tmp_path / "c.yaml", {"input": "1\nR0 Y1 B2 B3 B4\n"}, ("1\nR1 R2 R3 R4 R5\n", "Flush\n")
    )
    done = cli("audit", "--cases", cases, "--no-edits")
    assert done.returncode == 1
    assert "answers of 2 cases: GAP, not of case-2" in done.stdout
    done = cli(
        "audit",
        "--no-edits",
        "--cases",
        write_cases(tmp_path / "c.yaml", {"input": "1\nR0 Y1 B2 B3 B4\n"}),
    )
    assert done.returncode == 1
    assert "Not caught: Part A: 0 is never counted as 10" in done.stdout
    assert "0 is always counted" not in done.stdout
