"""Whole submissions against the whole of CCC."""

import shutil

import pytest

import part_a
import part_b
from helpers import (
    CORRECT,
    OUTPUT_ONLY,
    build_binary,
    edited,
    judge,
    listed,
    needs_java,
    sampled,
    verdicts,
)

MISTAKES = listed("mistakes.yaml")
QUICK_MISTAKES = ["flush-ignores-last-card", "all-five-turns-are-played", "cards-must-be-apart"]
IN_CPP = ["codeblocks", "folder-a-part", "shared-header", "standalone", "visual-studio"]
SOLVERS = {"A": part_a.solve, "B": part_b.solve}


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in [folder, *folder.rglob("*")]}


@pytest.mark.parametrize("name", sampled(IN_CPP, ["shared-header", "visual-studio"], str))
def test_correct_submission_passes_and_is_left_untouched(name, tmp_path):
    folder = shutil.copytree(CORRECT / name, tmp_path / name)
    before = snapshot(folder)
    report = judge(folder)
    assert verdicts(report) == {"A": {"pass"}, "B": {"pass"}, "classes": {"pass"}}
    assert (report["score"], report["max_score"], report["findings"]) == (100, 100, [])
    assert snapshot(folder) == before


@pytest.mark.parametrize(
    "name",
    [
        "c",
        pytest.param("python", marks=pytest.mark.slow),
        pytest.param("java", marks=[needs_java, pytest.mark.slow]),
    ],
)
def test_other_languages_are_out_of_the_output_parts(name):
    report = judge(CORRECT / name)
    assert verdicts(report) == {"A": {"pass"}, "B": {"pass"}, "classes": {"skipped"}}
    assert (report["status"], report["score"], report["max_score"]) == ("passed", 80, 80)


@needs_java
@pytest.mark.slow
def test_java_passes_the_large_cases():
    assert judge(CORRECT / "java", "--only", "large")["status"] == "passed"


def test_bare_executable_passes_the_part_that_it_answers(tmp_path):
    source = (CORRECT / "standalone" / "partB.cpp").read_text()
    report = judge(build_binary(source, tmp_path / "a.out"))
    assert verdicts(report) == {"B": {"pass"}, "classes": {"skipped"}}
    assert (report["score"], report["max_score"]) == (45, 45)


@pytest.mark.parametrize("mistake", sampled(MISTAKES, QUICK_MISTAKES))
def test_one_mistake_fails_just_its_part_and_is_explained(mistake, tmp_path):
    report = judge(
        edited(CORRECT / mistake["base"], tmp_path / "s", *mistake["edits"]), *OUTPUT_ONLY
    )
    found = verdicts(report)
    assert [part for part in found if found[part] != {"pass"}] == mistake["fails"]
    assert (found["A"] | found["B"]).isdisjoint({"compile_error", "missing", "review"})
    assert report["score"] < report["max_score"]
    assert {finding["cause"] for finding in report["findings"]} == {mistake["cause"]}
    for finding in report["findings"]:
        assert finding["expected"] == SOLVERS[finding["part"]](finding["input"])
        assert finding["actual"] != finding["expected"]
        assert finding["input"].count("\n") <= (103 if "room-for" in mistake["name"] else 12)
