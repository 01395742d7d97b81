"""What users stored with an earlier version still works."""

import csv
import zipfile

from helpers import CORRECT, ROOT, cli, edited, judge, listed, refusal, verdicts


def unpacked(name, folder):
    with zipfile.ZipFile(ROOT / "tests" / "released" / f"{name}.zip") as archive:
        archive.extractall(folder)
    return folder / name


def test_the_starter_and_its_generated_cases(tmp_path):
    task = unpacked("starter", tmp_path)
    assert cli("audit", "--assignment", task, "--runs", 100).returncode == 0
    report = judge("--reference", "--assignment", task, "--cases", task / "generated.yaml")
    assert [(r["name"], r["verdict"]) for r in report["results"]] == [
        (f"hidden-{number}", "pass") for number in (1, 2, 3)
    ]


def test_a_copy_of_ccc_names_a_cause_and_checks_classes(tmp_path):
    [mistake] = [m for m in listed("mistakes.yaml") if m["name"] == "zero-is-never-ten"]
    work = edited(CORRECT / mistake["base"], tmp_path / "s", *mistake["edits"])
    report = judge(work, "--assignment", unpacked("ccc", tmp_path))
    assert mistake["cause"] in {finding["cause"] for finding in report["findings"]}
    assert "pass" in verdicts(report)["classes"] and report["status"] == "failed"


def test_a_copy_of_poker_finds_a_fault(tmp_path):
    task = unpacked("poker", tmp_path)
    edit = "main.cpp", "if (chosen[i])", "if (chosen[i] && i < 4)"
    work = edited(task / "reference/cpp", tmp_path / "s", edit)
    report = judge(work, "--assignment", task, "--part", "prompts", "--part", "player-exchange")
    assert verdicts(report) == {"prompts": {"pass"}, "player-exchange": {"wrong_answer"}}
    assert report["findings"][0]["cause"] == "card-is-not-exchanged"


def test_a_results_folder_opens_and_a_mark_whose_meaning_changed_is_named(tmp_path):
    course = unpacked("course", tmp_path)
    out = course / "out"
    old_page, marks = (out / "index.html").read_bytes(), (out / "marks.csv").read_text()

    def uploaded():
        with (out / "gradebook.csv").open() as file:
            return {row["ID"]: row["Echo (9)"] for row in csv.DictReader(file) if row["ID"]}

    assert "'grade' is needed" in refusal("mark", out)
    for _ in range(2):
        options = "--out", "out", "--assignment", "task", "--gradebook", "export.csv"
        said = cli("grade", "class", *options, cwd=course).stdout
        assert "the mark of 72 for 1 was out of 80" in said
        assert uploaded() == {"2": "90.00", "3": "75.00"}
    assert (out / "marks.csv").read_text() == marks
    assert [page.read_bytes() for page in out.glob("replaced/*/index.html")] == [old_page]

    (out / "marks.csv").write_text(marks.replace("72", "90"))
    assert "was out of" not in cli("mark", out).stdout
    assert uploaded()["1"] == "90.00"


def test_a_results_folder_of_version_2_is_marked_as_it_was(tmp_path):
    out = unpacked("week", tmp_path) / "out"
    upload = (out / "gradebook.csv").read_text()
    (out / "gradebook.csv").unlink()
    assert cli("mark", out).returncode == 0
    assert (out / "gradebook.csv").read_text() == upload
    assert "Divide as floats" in (out / "feedback" / "kaursimran_111.txt").read_text()
