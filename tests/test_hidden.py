"""Nothing of a hidden case reaches a student, whatever their program does."""

import json

import pytest
import yaml

from helpers import c_program, cli, refusal, write

SECRETS = ("whisper", "31337", "62674")
ASSIGNMENT = """\
name: twice
limits: {cpu_seconds: 0.3, wall_seconds: 0.5}
rubric: [{name: Right, weight: 10, parts: [main], levels: [{failures: 0}, {failures: 1}]}]
parts:
  - name: main
    cases:
      - {name: sample, input: "1\\n", expected: "2\\n"}
      - {name: whisper, hidden: true, input: "31337\\n", expected: "62674\\n"}
"""


def misbehaves(ending):
    """Right on the sample. On any other input it prints that input, and ends in this way."""
    body = 'int n; scanf("%d", &n); if (n == 1) return !puts("2"); printf("%d\\n", n); fflush(0);'
    return c_program(body + ending)


def says(text):
    return misbehaves(f'fprintf(stderr, "{text}\\n", n); return 1;')


PROGRAMS = {
    "wrong": misbehaves(""),
    "crashes": misbehaves('fprintf(stderr, "%d", n); abort();'),
    "sleeps": misbehaves("sleep(5);"),
    "loader": says("./a: error while loading shared libraries: lib%d.so: cannot open"),
    "sanitizer": says("AddressSanitizer %d failed to allocate"),
    "module": says("ModuleNotFoundError: No module named 'm%d'"),
}


@pytest.fixture
def task(tmp_path):
    return write(tmp_path / "task", {"assignment.yaml": ASSIGNMENT})


def assert_no_secret(text):
    assert [secret for secret in SECRETS if secret in text] == []


@pytest.mark.parametrize(
    "options",
    [
        ["-v"],
        ["--only", "cases"],
        *(["--format", f] for f in ("json", "junit", "github", "gradescope")),
    ],
    ids=" ".join,
)
def test_no_format_of_run_shows_a_hidden_case(tmp_path, task, options):
    program = write(tmp_path, {"a.c": PROGRAMS["crashes"]}) / "a.c"
    summary = write(tmp_path, {"summary": ""}) / "summary"
    done = cli("run", program, "--assignment", task, *options, env={"GITHUB_STEP_SUMMARY": summary})
    assert (done.returncode, "hidden" in done.stdout) == (1, True)
    assert_no_secret(done.stdout + done.stderr + summary.read_text())


def test_no_way_of_failing_gets_a_hidden_case_into_feedback(tmp_path, task):
    folder = write(tmp_path / "class", {f"{name}/a.c": text for name, text in PROGRAMS.items()})
    assert cli("grade", folder, "--assignment", task, "--out", tmp_path / "out").returncode == 0
    for name in PROGRAMS:
        feedback = (tmp_path / "out/feedback" / f"{name}.txt").read_text()
        assert "1 hidden case" in feedback
        assert_no_secret(feedback)
    # The staff's evidence has it all.
    assert "31337" in (tmp_path / "out/evidence/wrong/evidence.json").read_text()


def test_gradescope_does_not_give_away_the_total_that_it_hides(tmp_path, task):
    outputs = set()
    for text in (PROGRAMS["wrong"], c_program('int n; scanf("%d", &n); printf("%d\\n", 2 * n);')):
        program = write(tmp_path, {"a.c": text}) / "a.c"
        done = cli("run", program, "--assignment", task, "--format", "gradescope")
        results = json.loads(done.stdout)
        visible = [test for test in results["tests"] if test["visibility"] == "visible"]
        assert [test["name"] for test in visible] == ["main: cases/sample"]
        outputs.add((results["score"], results["output"]))
    assert sorted(score for score, _ in outputs) == [5, 10]
    assert len({output for _, output in outputs}) == 1


def test_refusals_do_not_name_a_hidden_case(tmp_path, task):
    program = write(tmp_path, {"a.c": PROGRAMS["wrong"]}) / "a.c"
    assert_no_secret(refusal("run", program, "--assignment", task, "--only", "whispr"))
    text = ASSIGNMENT.replace(', expected: "62674\\n"', "") + "reference: ref.c\n"
    write(task, {"assignment.yaml": text, "ref.c": PROGRAMS["crashes"]})
    said = refusal("run", program, "--assignment", task)
    assert "assignment.yaml, line 8" in said
    assert_no_secret(said)


def test_generated_hidden_cases_are_named_alike_for_any_seed():
    def names(seed):
        done = cli("generate", "--part", "A", "--hidden", "--count", 8, "--seed", seed)
        return [case["name"] for case in yaml.safe_load(done.stdout)["cases"]]

    assert names(1) == names(987654321)
    assert len(set(names(1))) == 8


def test_a_listed_folder_named_secret_is_hidden(tmp_path):
    text = "name: x\nparts: [{name: a, points: 1, cases: [secret]}]\n"
    files = {"secret/whisper.in": "31337\n", "secret/whisper.ans": "62674\n"}
    write(tmp_path, files | {"assignment.yaml": text, "s/a.c": PROGRAMS["wrong"]})
    done = cli("run", tmp_path / "s", "--assignment", tmp_path, "-v")
    assert "1 hidden case failed" in done.stdout
    assert_no_secret(done.stdout)
