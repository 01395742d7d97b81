"""What each way of going wrong is called, and what it scores."""

from random import Random

import pytest

from helpers import SHORT, c_program, judge_file
from judge.checks.cases.compare import first_difference
from judge.model import Comparison

ECHO = "#!/bin/sh\nexec cat\n"
SPIN = "while (clock() < 20 * CLOCKS_PER_SEC) {}"


def run(tmp_path, program, *cases, name="a", options=()):
    return judge_file(tmp_path, name, program, *cases, options=options)


def run_c(tmp_path, body, *cases):
    return judge_file(tmp_path, "a.c", c_program(body), *cases, limits=SHORT)


ENDINGS = [
    ("*(volatile int*)0 = 1;", "crash", "segmentation fault"),
    ("abort();", "crash", "aborted"),
    ('puts("ok"); return 3;', "crash", "exited with status 3, not 0. Its output was right."),
    (SPIN, "time_limit", "0.3 s of CPU time"),
    ("sleep(20);", "time_limit", "0.5 s of sleeping or waiting"),
    ('for (int i = 0; i < 5000000; i++) puts("123456789");', "output_limit", "printing 1 MB"),
    ("", "wrong_answer", "(end of output)"),
    ('fwrite("o\\xff\\0\\n", 1, 4, stdout);', "wrong_answer", "o\\xff\\x00"),
    (
        'for (int i = 0; i < 20000; i++) fputs("debugging...\\n", stderr); puts("ok");',
        "pass",
        "",
    ),
]


def test_verdict_and_sentence(tmp_path):
    ways = [f"case 'a' + {n}: {{ {body} }} break;" for n, (body, _, _) in enumerate(ENDINGS)]
    cases = [(chr(ord("a") + n), "ok\n") for n in range(len(ENDINGS))]
    results = run_c(tmp_path, f"switch (getchar()) {{ {' '.join(ways)} }}", *cases)["results"]
    for result, (body, verdict, said) in zip(results, ENDINGS, strict=True):
        assert result["verdict"] == verdict, body
        assert said in result["message"]


def test_a_python_crash_names_the_error_and_its_line(tmp_path):
    [result] = run(tmp_path, "x = []\nx[1]\n", ("", "ok\n"), name="a.py")["results"]
    assert "IndexError: list index out of range (a.py:2)" in result["message"]


def test_a_last_wait_for_a_key_is_harmless_in_python_too(tmp_path):
    report = run(tmp_path, "print('ok')\ninput()\n", ("", "ok\n"), ("", "ok\nmore\n"), name="a.py")
    assert [result["verdict"] for result in report["results"]] == ["pass", "crash"]


def test_a_python_syntax_error_is_a_compile_error(tmp_path):
    [result] = run(tmp_path, "print('ok'\n", ("", "ok\n"), name="a.py")["results"]
    assert result["verdict"] == "compile_error"
    assert '"a.py", line 1' in result["message"]


def test_large_input_need_not_be_read_and_may_be_echoed(tmp_path):
    megabytes = ("x" * 99 + "\n") * 20_000
    assert run_c(tmp_path, "", (megabytes, ""))["status"] == "passed"
    assert run(tmp_path, ECHO, (megabytes, megabytes))["status"] == "passed"


def run_impatiently(tmp_path, body, letters):
    """With time for three cases that hang."""
    cases = [(letter, "") for letter in letters]
    options = ["--patience", 1]
    return judge_file(tmp_path, "a.c", c_program(body), *cases, limits=SHORT, options=options)


def test_cases_that_were_never_given_their_time_wait_for_a_person(tmp_path):
    report = run_impatiently(tmp_path, SPIN, "x" * 12)
    assert sorted(result["verdict"] for result in report["results"]) == (
        ["review"] * 9 + ["time_limit"] * 3
    )
    assert report["status"] == "review"


def test_one_case_that_ends_earns_the_others_their_full_time(tmp_path):
    # 'l' loops, and the others are slow. Cases 1 and 4 run first.
    body = f"if (getchar() == 'l') {SPIN} while (clock() < CLOCKS_PER_SEC / 10) {{}}"
    report = run_impatiently(tmp_path, body, "lsslsl")
    assert "".join(result["verdict"][0] for result in report["results"]) == "tpptpt"
    assert (report["status"], report["score"]) == ("failed", 17.5)


PASSES_UNDER = {
    "a b\nc\n": "exact lines tokens",
    "a b \r\nc\n\n": "lines tokens",
    "a b\nc": "lines tokens",
    "a  b c\n": "tokens",
    "\na b\nc\n": "tokens",
    "a\u00a0b\nc\n": "",
    "A b\nc\n": "",
    "a b\nc\nd\n": "",
}


@pytest.mark.parametrize("mode", Comparison)
def test_comparisons(tmp_path, mode):
    cases = [(output, "a b\nc\n") for output in PASSES_UNDER]
    results = run(tmp_path, ECHO, *cases, options=["--compare", mode])["results"]
    assert [r["verdict"] == "pass" for r in results] == [mode in m for m in PASSES_UNDER.values()]


def test_each_comparison_is_its_plain_definition():
    definitions = {
        Comparison.EXACT: lambda text: text,
        Comparison.LINES: lambda text: [line.rstrip() for line in text.rstrip().split("\n")],
        Comparison.TOKENS: str.split,
    }
    rng = Random(1)
    for _ in range(5000):
        one, other = ("".join(rng.choices("aA \r\n\n", k=rng.randint(0, 4))) for _ in range(2))
        for comparison, meaning in definitions.items():
            same = first_difference(one, other, comparison) is None
            assert same == (meaning(one) == meaning(other))


def test_points_share_the_parts_marks_and_never_round_up_to_full(tmp_path):
    right, wrong = {"input": "x", "expected": "x"}, {"input": "x", "expected": "y"}
    assert run(tmp_path, ECHO, right | {"points": 3}, wrong)["score"] == 26.25
    assert run(tmp_path, ECHO, right | {"points": 99999}, wrong)["score"] == 34.99


def test_a_hidden_case_shows_only_its_verdict(tmp_path):
    leak = "#!/bin/sh\ntee /dev/stderr\nexit 1\n"
    report = run(tmp_path, leak, {"input": "secret", "expected": "classified", "hidden": True})
    assert report["results"][0]["verdict"] == "crash"
    assert "secret" not in str(report) and "classified" not in str(report)
