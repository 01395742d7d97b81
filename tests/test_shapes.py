"""Inputs that are inferred from the visible cases: small examples, `generate` and `--thorough`."""

import json
from random import Random

import pytest
import yaml

from helpers import cli, judge, refusal, write, write_assignment
from judge.checks.cases.inputs.shapes.shape import learn_shape
from judge.checks.cases.inputs.shapes.shrink import shrink
from judge.checks.cases.inputs.shapes.vary import Variations


def numbers(rng, count, low=-100, high=100):
    return " ".join(str(rng.randint(low, high)) for _ in range(count))


def lines(items):
    return "".join(f"{item}\n" for item in items)


def counted(rng, count):
    return f"{count}\n{numbers(rng, count)}\n"


def rows_of(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


def is_counted(text):
    [count], items = rows_of(text)
    return count == len(items) >= 2 and all(-100 <= item <= 100 for item in items)


def is_blocks(text):
    first, *rest = text.splitlines()
    blocks = [lines(rest[at : at + 2]) for at in range(0, len(rest), 2)]
    return int(first) == len(blocks) and all(map(is_counted, blocks))


def is_table(text):
    (height, width), *rows = rows_of(text)
    return [len(row) for row in rows] == [width] * height


def stack_commands(rng, count):
    commands = []
    for _ in range(count):
        can_pop = 2 * commands.count("pop") < len(commands)
        commands.append("pop" if can_pop and rng.random() < 0.5 else f"push {rng.randint(1, 99)}")
    return lines([*commands, "quit"])


def never_pops_nothing(text):
    *commands, last = text.splitlines()
    pops = [at for at, command in enumerate(commands) if command == "pop"]
    return last == "quit" and all(2 * earlier < at for earlier, at in enumerate(pops))


def maze(rng, side):
    cells = rng.choices("..#", k=side * (side + 1))
    cells[rng.randrange(len(cells))] = "S"
    rows = ["".join(cells[at : at + side]) for at in range(0, len(cells), side)]
    return f"{side + 1} {side}\n" + lines(rows)


def is_maze(text):
    height, width, *rows = text.split()
    return list(map(len, rows)) == [int(width)] * int(height) and text.count("S") == 1


# How to make an input of some size, how to check one, and the most tokens of the smallest.
FORMATS = {
    "a count": (counted, is_counted, 3),
    "blocks": (
        lambda rng, n: f"{n // 4}\n" + "".join(counted(rng, 8 + at) for at in range(n // 4)),
        is_blocks,
        7,
    ),
    "a table": (
        lambda rng, n: f"{n // 4} {n // 3}\n" + lines(numbers(rng, n // 3) for _ in range(n // 4)),
        is_table,
        6,
    ),
    "a sentinel": (
        lambda rng, n: lines([*numbers(rng, n, 1, 99).split(), 0]),
        lambda text: text.split().index("0") == len(text.split()) - 1,
        3,
    ),
    "a sorted list": (
        lambda rng, n: f"{n}\n{' '.join(map(str, sorted(rng.sample(range(1, 5000), n))))}\n",
        lambda text: rows_of(text)[1] == sorted(set(rows_of(text)[1])),
        3,
    ),
    "a permutation": (
        lambda rng, n: f"{n}\n{' '.join(map(str, rng.sample(range(1, n + 1), n)))}\n",
        lambda text: sorted(rows_of(text)[1]) == list(range(1, rows_of(text)[0][0] + 1)),
        4,
    ),
    "a place in a list": (
        lambda rng, n: f"{n} {rng.randint(9, n)}\n{numbers(rng, n)}\n",
        lambda text: 1 <= rows_of(text)[0][1] <= rows_of(text)[0][0] == len(rows_of(text)[1]),
        5,
    ),
    "commands": (stack_commands, never_pops_nothing, 5),
    "a maze": (lambda rng, n: maze(rng, n // 4), is_maze, 13),
    "digits of one length": (
        lambda rng, n: numbers(rng, 2, 10**n, 9 * 10**n) + "\n",
        lambda text: len(set(map(len, text.split()))) == 1 and " 0" not in f" {text}",
        2,
    ),
    "commas": (
        lambda rng, n: numbers(rng, n).replace(" ", ",") + "\n",
        lambda text: len(list(map(int, text.split(",")))) >= 2,
        1,
    ),
}


@pytest.mark.parametrize("name", FORMATS)
def test_new_and_shrunk_inputs_keep_to_the_format(name):
    make, is_valid, most_tokens = FORMATS[name]
    rng = Random(1)
    inputs = [make(rng, size) for size in (24, 29, 33, 40)]
    shape = learn_shape(inputs)
    offered = [inputs[-1]]
    shrink(shape, inputs[-1], lambda text: offered.append(text) or True)
    made = Variations(shape, [], 10).batch("1", 15)
    assert [text for text in offered + made if not is_valid(text)] == []
    assert len(offered[-1].split()) <= most_tokens
    assert len(set(made)) >= 5


@pytest.mark.parametrize(
    "inputs",
    [
        ["2 1\n5 6 7\n", "3 4\n1 1 2 3 5 8 9\n", "6 5\n4 4 4 4 4 9 9 9 9 1 1\n"],
        ["(a (b c))\n", "((a) b) c d\n", "(x y z (w) v u)\n"],
        ["3 4 +\n", "1 2 3 * + 5 + 7 8 + *\n", "2 2 2 2 + + +\n"],
        ["7\nan apex\n", "11\nup and away\n", "15\nto be or to see\n"],
        ["4 3\n1 2\n2 3\n2 4\n", "5 2\n1 5\n4 2\n", "3 4\n1 2\n3 1\n2 3\n2 1\n"],
        ["2\n5\n1 8\n", "3\n7\n3 8\n8 1 0\n", "4\n6\n2 7\n4 4 9\n4 5 2 6\n"],
    ],
    ids=[
        "a count that is a sum",
        "brackets",
        "a formula",
        "a count of letters",
        "a graph",
        "a triangle",
    ],
)
def test_inputs_with_a_structure_that_is_not_understood_have_no_shape(inputs):
    assert learn_shape(inputs) is None


def test_a_list_is_not_made_shorter_than_a_short_one_that_was_seen():
    rng = Random(1)
    inputs = [counted(rng, count) for count in (3, 20, 31)]
    offered = []
    shrink(learn_shape(inputs), inputs[-1], lambda text: offered.append(text) or True)
    assert min(int(text.split()[0]) for text in offered) == 3


def program(start="-999", step="total += x;", before=""):
    """Prints the total and the highest of a list with a count."""
    return f"""
#include <stdio.h>
#include <stdlib.h>
int main(void) {{
    int n, x, total = 0, highest = {start};
    scanf("%d", &n);
    {before}
    for (int i = 0; i < n; i++) {{
        scanf("%d", &x);
        {step}
        if (x > highest) highest = x;
    }}
    printf("%d %d\\n", total, highest);
    return 0;
}}
"""


def totals(folder, reference=None, more_cases=()):
    rng = Random(1)
    cases = [{"name": f"n{count}", "input": counted(rng, count)} for count in (300, 120, 251)]
    write(folder, {"model.c": reference or program()})
    write_assignment(folder, *cases, *more_cases, reference="model.c")
    return "--assignment", folder


def example(tmp_path, assignment, source):
    write(tmp_path / "work", {"main.c": source})
    return judge(tmp_path / "work", *assignment)["findings"][0]


SKIPS_THE_LAST = program(step="if (i < n - 1) total += x;")


def test_each_student_of_a_class_is_shown_two_numbers(tmp_path):
    assignment = totals(tmp_path / "totals")
    skips_the_first = program(step="if (i) total += x;")
    write(tmp_path / "class", {"ann/main.c": SKIPS_THE_LAST, "bob/main.c": skips_the_first})
    cli("grade", tmp_path / "class", "--out", tmp_path / "out", *assignment)
    stored = (tmp_path / "out").glob("evidence/*/evidence.json")
    findings = [json.loads(file.read_text())["findings"][0] for file in stored]
    assert len(findings) == 2
    for finding in findings:
        [count], items = rows_of(finding["input"])
        assert count == len(items) == 2
        assert finding["expected"] == f"{sum(items)} {max(items)}\n" != finding["actual"]


@pytest.mark.parametrize(
    "trouble",
    [
        "if (n < 7) return 1;",
        pytest.param('if (n < 7) { puts("Invalid count"); return 0; }', marks=pytest.mark.slow),
        pytest.param("volatile int past = ((int *) calloc(n, 4))[6];", marks=pytest.mark.slow),
        pytest.param("volatile int big = 2147483647; big += n < 7;", marks=pytest.mark.slow),
    ],
    ids=["fails", "complains", "reads out of bounds", "overflows"],
)
def test_an_input_that_troubles_the_reference_is_not_shown(tmp_path, trouble):
    assignment = totals(tmp_path / "totals", program(before=trouble))
    assert example(tmp_path, assignment, SKIPS_THE_LAST)["input"].split()[0] == "7"


@pytest.mark.slow
def test_a_hidden_case_neither_shapes_an_example_nor_becomes_one(tmp_path):
    shown = example(tmp_path, totals(tmp_path / "open"), SKIPS_THE_LAST)["input"]
    hidden = [
        {"name": "one", "input": "1\n7777\n", "hidden": True},
        {"name": "same", "input": shown, "hidden": True},
    ]
    other = example(tmp_path, totals(tmp_path / "closed", None, hidden), SKIPS_THE_LAST)["input"]
    assert other != shown
    assert is_counted(other)


@pytest.mark.slow
def test_a_reference_that_fails_a_case_answers_nothing_new(tmp_path):
    typed = {"name": "typed", "input": counted(Random(2), 100), "expected": "otherwise\n"}
    assignment = totals(tmp_path / "totals", None, [typed])
    assert len(example(tmp_path, assignment, SKIPS_THE_LAST)["input"].split()) > 100
    assert "the reference fails one" in refusal("generate", *assignment)


@pytest.mark.slow
def test_the_program_cannot_read_the_reference_that_runs_beside_it(tmp_path):
    assignment = totals(tmp_path / "totals", "// a model's secret\n" + program())
    source = """
import glob, os
count, *items = map(int, open(0).read().split())
runs = os.path.dirname(os.getcwd())
copies = glob.glob(runs + "/*/*/model.c") + glob.glob(runs + "/../*/*/model.c") + glob.glob("*.c")
print(sum(items[1:]), max(items), *[open(copy).read() for copy in copies])
"""
    write(tmp_path / "work", {"main.py": source})
    finding = judge(tmp_path / "work", *assignment)["findings"][0]
    assert len(finding["input"].split()) < 10
    assert len(finding["actual"].split()) == 2


def test_generate_needs_no_generator(tmp_path):
    assignment = totals(tmp_path / "totals")
    done = cli("generate", *assignment, "--count", "20")
    assert "Check that your handout allows them" in done.stderr
    cases = yaml.safe_load(done.stdout)["cases"]
    assert len({case["input"] for case in cases}) == 20
    for case in cases:
        items = rows_of(case["input"])[1]
        assert is_counted(case["input"])
        assert case["expected"] == f"{sum(items)} {max(items)}\n"
    assert cli("generate", *assignment, "--count", "20", "--seed", "1").stdout == done.stdout


@pytest.mark.slow
def test_arguments_are_shrunk_and_generated(tmp_path):
    rng = Random(1)
    cases = [{"name": f"n{n}", "arguments": numbers(rng, n, 1, 99).split()} for n in (11, 20, 27)]
    adds = "import sys\nprint(sum(map(int, sys.argv[{}:])))\n"
    write(tmp_path, {"sums/model.py": adds.format(1), "work/main.py": adds.format(2)})
    write_assignment(tmp_path / "sums", *cases, reference="model.py")
    assignment = "--assignment", tmp_path / "sums"
    assert len(judge(tmp_path / "work", *assignment)["findings"][0]["arguments"]) == 2
    for case in yaml.safe_load(cli("generate", *assignment, "--count", "5").stdout)["cases"]:
        assert int(case["expected"]) == sum(map(int, case["arguments"]))


@pytest.mark.slow
def test_thorough_sends_a_failure_on_an_inferred_input_to_a_person_and_keeps_the_mark(tmp_path):
    assignment = totals(tmp_path / "totals")
    write(tmp_path, {"right/main.c": program(), "lucky/main.c": program(start="0")})
    assert judge(tmp_path / "right", *assignment, "--thorough")["status"] == "passed"
    report = judge(tmp_path / "lucky", *assignment, "--thorough")
    assert (report["status"], report["score"]) == ("review", report["max_score"])
    assert "on the input '2\\n-" in report["results"][-1]["message"]
