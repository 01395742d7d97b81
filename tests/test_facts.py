"""What a failing output earns. The outputs are model-written and model-labelled."""

import json
from random import Random

import pytest

from helpers import judge, write, write_assignment
from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.spec import CasesSpec
from judge.checks.cases.verdict import judge_run
from judge.feedback.explain.sentences import sentence_for
from judge.model import Assignment, Case, Limits, Part, Run, Scheme, Verdict

LARGEST = {"1 2 3": "3", "9 4 1": "9", "-5 -7 -6": "-5", "8 30 2": "30"}
PARITY = {"2": "yes", "7": "no", "10": "yes", "13": "no"}
SHAPES = {"1 1 9": "Invalid", "2 2 3": "Obtuse", "3 4 5": "Right", "1 2 8": "Invalid"}
PRIMES = {"12": "2 3 5 7 11", "6": "2 3 5", "20": "2 3 5 7 11 13 17 19", "4": "2 3"}
MEANS = {"2 3": "2.5", "-5 -6": "-5.5", "1 2": "1.5", "7 8": "7.5"}
RANGES = {"1 9": "min: 1, max: 9", "7 2": "min: 2, max: 7", "4 5": "min: 4, max: 5"}
CIPHER = {"yaaoa": "zbbpb", "hello": "ifmmp", "world": "xpsme", "abc": "bcd"}
CAPITALS = {"abc": "ABC", "hello": "HELLO", "two words": "TWO WORDS"}
BOXES = {"3": "111\n1 1\n111", "4": "1111\n1  1\n1  1\n1111", "2": "11\n11"}
SUITS = {"1": "Flush", "2": "Straight", "3": "Flush", "4": "Straight", "5": "Two Pair"}
PRICES = {"1": "Due: $4.00", "2": "Due: $2,000.00", "3": "Due: $15.50"}
TIMES = {"61": "1 minutes 1 seconds", "125": "2 minutes 5 seconds", "9": "0 minutes 9 seconds"}
ORDERS = {"1 2": "2 is greater than 1", "5 3": "5 is greater than 3", "7 9": "9 is greater than 7"}
CLAIMS = {"7": "7 is prime", "8": "8 is not prime", "11": "11 is prime", "1": "1 is not prime"}
TABLES = {"1": " 1   1", "3": " 1   1\n 2   8\n 3  27", "10": " 8 512\n 9 729\n10 999"}
KINDS = {"a": "Small Letter", "A": "Capital Letter", "1": "Digit", "2": "Digit"}
TRIMMED = {"xax": "a", "xxbb": "bb", "ccxx": "cc"}
GRADES = {"95": "A", "91": "A", "85": "B", "82": "B", "40": "F", "12": "F"}
TOPS = {"4 9 2": "Top is 9", "7 1 3": "Top is 7", "5 6 20": "Top is 20", "8 30 2": "Top is 30"}
STATS = {"1 8 3": "Sum: 12\nMean: 4", "2 2 5": "Sum: 9\nMean: 3", "9 7 2": "Sum: 18\nMean: 6"}
QUERIES = {"1 2 3 4": "NO\nYES\nNO\nYES", "6 8 7": "YES\nYES\nNO", "5 5 2 9": "NO\nNO\nYES\nNO"}
NUMBERED = {"3 4": "Case 1: 9\nCase 2: 16", "5 6": "Case 1: 25\nCase 2: 36", "7": "Case 1: 49"}
SIGNS = {"1 2": "1 < 2", "5 3": "5 > 3", "7 9": "7 < 9", "8 4": "8 > 4"}
SORTED = {"3 1 2": "1\n2\n3", "9 4 7 5": "4\n5\n7\n9", "8 6 20": "6\n8\n20"}
BARS = {"2 1": "Mon: **\nTue: *", "1 3": "Mon: *\nTue: ***", "4 2": "Mon: ****\nTue: **"}
RANKS = {
    "1": "Straight Flush",
    "2": "Straight Flush",
    "3": "Three Of A Kind",
    "4": "Three Of A Kind",
}
LISTS = {"0": "[]", "1": "[7]", "2": "[7, 14]", "3": "[7, 14, 21]"}
FIZZ = {"2 4": "2\nFizz\n4", "4 6": "4\nBuzz\nFizz", "7 10": "7\n8\nFizz\nBuzz"}
WEEKS = {"7 0": "1 2 3\n4 5 6\n7", "7 1": "1 2\n3 4 5\n6 7", "7 2": "1\n2 3 4\n5 6 7"}
GRIDS = {"2 2\n1 5\n3 4": "1 3\n5 4", "2 2\n8 6\n7 9": "8 7\n6 9", "1 2\n4 0": "4\n0"}
PASSES = {
    "3 4": "Mean 3.5 fail",
    "8 9": "Mean 8.5 pass",
    "1 2": "Mean 1.5 fail",
    "7 6": "Mean 6.5 pass",
}
LETTERS = {
    "9": "It is an A grade",
    "8": "It is an B grade",
    "7": "It is an B grade",
    "1": "It has failed",
    "2": "It has failed",
}
RATES = {"5": "Rate: 8\nDue: 40", "7": "Rate: 8\nDue: 56", "9": "Rate: 8\nDue: 72"}
TAXES = {"50": "Tax (8%) 4", "100": "Tax (8%) 8", "200": "Tax (8%) 16"}
PRODUCTS = {str(n): "\n".join(f"{k} x {n} = {k * n}" for k in (1, 2, 3)) for n in (4, 5, 7)}
INDEXES = {"a": "Found at index 3", "b": "Absent", "c": "Found at index 0", "d": "Found at index 5"}
COUNTS = {str(n): "\n".join(f"Lap {k + 1}" for k in range(n)) for n in (2, 3, 4)}
CLOCKS = {"3600": "01:00:00", "3725": "01:02:05", "7890": "02:11:30"}
TALLIES = {"2 1": "A | **\nB | *", "1 3": "A | *\nB | ***", "4 2": "A | ****\nB | **"}
ASKED = {
    "p 5": "How much\nPaid 5",
    "p 0": "How much\nToo little",
    "b": "Left: 7",
    "p 9": "How much\nPaid 9",
}
POPS = {"4 9": "9\n4", "3 8 5": "5\n8\n3", "7 2": "2\n7"}


def marker_for(answers, program, hidden=()):
    cases = [
        Case("g", given, given + "\n", answer + "\n", hidden=given in hidden)
        for given, answer in answers.items()
    ]
    part = Part("main", "cases", CasesSpec(tuple(cases)))
    assignment = Assignment("own", (), (part,), Scheme("own", {}), ())
    runs = []
    for case in cases:
        printed = program(case.name, answers[case.name]).encode()
        runs.append(judge_run(assignment, part, case, Run(printed, b"", 0, Limits(), None)))
    return FactMarker(assignment, part, runs)


def failing_results(answers, program):
    """The results of the cases whose output differs."""
    results = [run.result for run in marker_for(answers, program).runs]
    failing = [result for result in results if result.verdict is not Verdict.PASS]
    assert failing
    return failing


def shares(answers, program):
    return [1 if each.slips else each.share for each in failing_results(answers, program)]


def template(text):
    return lambda given, answer: text.format(given=given, answer=answer)


def replacing(*pairs):
    def program(given, answer):
        for old, new in pairs:
            answer = answer.replace(old, new)
        return answer + "\n"

    return program


@pytest.mark.parametrize(
    ("answers", "program", "slip"),
    [
        (LARGEST, template("Enter 3 numbers: {answer}\n"), "extra-text"),
        (LARGEST, template("The largest is {answer}\n"), "extra-text"),
        (LARGEST, template("{given}\n{answer}\n"), "extra-text"),
        (LARGEST, template("You typed {given}\nLargest: {answer}\n"), "extra-text"),
        (LARGEST, template("{answer}\nPress any key"), "extra-text"),
        (LARGEST, template("{answer}"), "last-line-end-is-missing"),
        (LARGEST, template("{answer}.\n"), "wrong-punctuation"),
        (LARGEST, template("{answer} \n"), "space-at-line-end"),
        (LARGEST, template("{answer}\r\n"), "lines-end-in-crlf"),
        (PARITY, template("Enter a number:{answer}\n"), "extra-text"),
        (PARITY, replacing(("yes", "Yes"), ("no", "NO")), "wrong-letter-case"),
        (SHAPES, replacing(("Obtuse", "Obtus")), "wrong-wording"),
        (PRIMES, replacing((" ", ", ")), "wrong-punctuation"),
        (PRIMES, replacing((" ", "\n")), "wrong-line-breaks"),
        (PRIMES, template("Primes up to {given}: {answer}\n"), "extra-text"),
        (PRIMES, template("1. Add  2. Quit\n{answer}\n1. Add  2. Quit\n"), "extra-text"),
        (MEANS, template("{answer}0\n"), "wrong-number-format"),
        (MEANS, template("{answer}000001\n"), "wrong-number-format"),
        (RANGES, replacing(("min", "smallest"), ("max", "largest")), "wrong-wording"),
        (RANGES, replacing(("min: ", ""), ("max: ", "")), "text-is-missing"),
        (RANGES, replacing((", ", "\n")), "wrong-punctuation"),
        (STATS, replacing(("\n", ", ")), "wrong-punctuation"),
        (STATS, replacing(("Sum: ", ""), ("Mean: ", "")), "text-is-missing"),
        (STATS, lambda _, answer: "\n".join(answer.split("\n")[::-1]), "wrong-wording"),
        (PRICES, replacing((",", "")), "wrong-number-format"),
        (CLAIMS, replacing(("is not", "isn't")), "wrong-wording"),
        (CLAIMS, replacing(("prime", "a prime number")), "extra-text"),
        (TABLES, replacing(("  ", " "), ("  ", " "), (" ", "\t")), "wrong-spacing"),
        (CIPHER, template("Result: {answer}\n"), "extra-text"),
        (GRADES, template("Grade: {answer}\n"), "extra-text"),
        (
            TOPS,
            template("Of {given} the top is {answer}\n".replace("the top is ", "")),
            "extra-text",
        ),
        (TOPS, replacing(("Top is ", "")), "text-is-missing"),
        (NUMBERED, replacing(("Case 1: ", ""), ("Case 2: ", "")), "text-is-missing"),
        (SORTED, replacing(("\n", " ")), "wrong-line-breaks"),
        (LISTS, replacing((", ", ",")), "wrong-spacing"),
        (BOXES, replacing(("\n", " \n")), "space-at-line-end"),
        (BOXES, lambda _, answer: " " + answer.replace("\n", "\n ") + "\n", "wrong-spacing"),
        (FIZZ, replacing(("\n", " ")), "wrong-line-breaks"),
        (LETTERS, replacing(("an B", "a B")), "wrong-wording"),
        (TAXES, replacing((")", "):")), "wrong-punctuation"),
        (PRODUCTS, replacing(("x", "*")), "wrong-punctuation"),
        (TALLIES, replacing((" |", ":")), "wrong-punctuation"),
        (TALLIES, replacing(("*", "#")), "wrong-punctuation"),
        (
            TIMES,
            lambda _, answer: "Minutes: {}\nSeconds: {}\n".format(*answer.split()[::2]),
            "wrong-wording",
        ),
        (ASKED, replacing(("How much", "Enter the sum")), "wrong-wording"),
        (GRIDS, lambda given, answer: f"{given[4:]}\n{answer}\n", "extra-text"),
        (
            POPS,
            lambda given, answer: "".join(f"pushed {n}\n" for n in given.split()) + answer,
            "extra-text",
        ),
        (
            QUERIES,
            lambda given, answer: "\n".join(map("{} {}".format, given.split(), answer.split())),
            "extra-text",
        ),
        ({"1": "Yes 5"}, template("yes  5.0\n"), "wrong-number-format"),
    ],
)
def test_right_facts_in_another_form_have_a_slip(answers, program, slip):
    assert all(each.slips for each in failing_results(answers, program))
    assert slip in {name for each in failing_results(answers, program) for name in each.slips}


@pytest.mark.parametrize(
    ("answers", "program"),
    [
        (SHAPES, replacing(("Invalid", "InvalidObtuse"))),
        (SHAPES, replacing(("Invalid", "Invalid\nObtuse"))),
        (SHAPES, replacing(("Invalid", "None"))),
        (GRADES, replacing(("F", "D"))),
        (RANKS, replacing(("Straight Flush", "Flush"))),
        (RANKS, lambda given, rank: f"{'Four Of A Kind' if given == '3' else rank}\n"),
        (PARITY, template("yes no\n")),
        (PARITY, template("yes\nno\n{given}\n")),
        (PARITY, template("{given}: yes or no\n")),
        (PARITY, lambda _, answer: "no\n" if answer == "yes" else "yes\n"),
        (PARITY, replacing(("yes", "not yes"))),
        (CIPHER, replacing(("z", "`"))),
        (CIPHER, replacing(("ifmmp", "ifmp"))),
        (CIPHER, template("{answer}\0\n")),
        (PRIMES, replacing((" ", ""))),
        (PRIMES, template("1 {answer}\n")),
        (PRIMES, template("Primes: 1 {answer}\n")),
        (MEANS, replacing(("-", ""))),
        (MEANS, replacing((".5", ""))),
        (SUITS, replacing(("Flush", "?"), ("Straight", "Flush"), ("?", "Straight"))),
        (PRICES, replacing(("$", "-$"))),
        (CLAIMS, replacing(("is prime", "isn't prime"))),
        (CLAIMS, replacing(("is not prime", "is not prime\nis prime"))),
        (CLAIMS, template("{given}\n")),
        (CLAIMS, template("{given} is unknown\n")),
        (KINDS, replacing(("Digit", "Letter"))),
        (CAPITALS, template("{given}\n")),
        (TRIMMED, lambda given, _: given.replace("x", "y") + "\n"),
        (LARGEST, template("You typed {given}\n")),
        (
            LARGEST,
            lambda given, top: f"debug: {top}\nThe largest is {min(given.split(), key=int)}\n",
        ),
        (TOPS, lambda given, top: f"Top: {min(given.split(), key=int)} Least: {top[7:]}\n"),
        (RANGES, replacing(("min", "?"), ("max", "min"), ("?", "max"))),
        (STATS, replacing(("Sum", "?"), ("Mean", "Sum"), ("?", "Mean"))),
        (NUMBERED, replacing((": ", ": 1"))),
        (SIGNS, replacing(("<", "?"), (">", "<"), ("?", ">"))),
        (SORTED, lambda given, _: given.replace(" ", "\n") + "\n"),
        (BARS, replacing((": ", ": *"))),
        (LISTS, replacing(("[]", "None"))),
        (WEEKS, template("Month {given}?\n1 2 3 4 5 6 7\n")),
        (PASSES, replacing((" pass", ""), (" fail", ""))),
        (LETTERS, replacing(("has failed", "is an F grade"))),
        (INDEXES, replacing(("Found", "Not found"))),
        (COUNTS, lambda given, _: "Lap 0\n" * int(given)),
        (CLOCKS, replacing(("01:00", "01:60"))),
        (QUERIES, replacing(("YES", "?"), ("NO", "YES"), ("?", "NO"))),
        ({"1": "5", "2": "5", "3": "5"}, template("Enter a number: 5\n")),
        ({"1": "5", "2": "6"}, template("Enter a number: {answer}\n")),
        ({"abc": "ABC"}, template("{given}\n")),
    ],
)
def test_nothing_is_earned_by_chance(answers, program):
    assert not any(shares(answers, program))


@pytest.mark.parametrize(
    ("answers", "program", "expected"),
    [
        (STATS, replacing(("Mean: ", "Average: 1")), [0.5, 0.5, 0.5]),
        (STATS, lambda _, answer: answer.partition("\n")[0], [0.5, 0.5, 0.5]),
        (RANGES, replacing(("max: ", "max: 1")), [0.5, 0.5, 0.5]),
        (BOXES, replacing((" ", "")), [2 / 3, 0.5]),
        (RATES, replacing(("Rate: 8", "Rate: 9")), [0.5, 0.5, 0.5]),
        (NUMBERED, replacing(("16", "8")), [0.5]),
        (TIMES, replacing(("minutes", "?"), ("seconds", "minutes"), ("?", "seconds")), [1, 0, 0]),
    ],
)
def test_a_case_earns_the_share_of_its_facts(answers, program, expected):
    assert shares(answers, program) == pytest.approx(expected)


def test_one_answer_for_every_query_earns_little():
    assert sum(shares(QUERIES, replacing(("YES", "NO")))) / len(QUERIES) < 0.2


def test_a_line_that_only_a_hidden_case_has_is_never_shown():
    answers = {"0": "Overflow at gate 4711", **TOPS}
    marker = marker_for(answers, replacing(("Top is 9", "Overflow at gate\nBye")), hidden=["0"])
    run = marker.without_slips(marker.runs[1])
    restored = [loss.fault.restored for loss in run.facts.losses]
    assert "Overflow" in run.output and "4711" not in repr([run.output, run.result, restored])


def test_a_value_is_counted_among_the_dots_of_its_lines_name():
    answers = {str(n): f"Reached 1 in {n + 3} steps, peak {7 * n}" for n in (2, 3, 4)}
    marker = marker_for(answers, replacing(("peak ", "peak -")))
    faults = [loss.fault for run in marker.runs for loss in run.facts.losses]
    assert sentence_for(faults, 6).text.startswith("The second value of the 'Reached 1 in … steps")


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("print({14: 28, 23: 46, 31: 62}.get(int(input())))", "review"),
        (
            '"""14 gives 28"""\nprint(2 * int(input()) % 99)  # 23 gives 46, and 31 gives 62',
            "failed",
        ),
        ("print({n: 2 * n for n in (5, 9, 14, 17, 23, 31, 40)}.get(int(input())))", "failed"),
    ],
)
def test_comments_and_a_table_of_its_own_are_no_sign_of_fitting(tmp_path, source, status):
    cases = [
        {"input": f"{n}\n", "expected": f"{2 * n}\n", "hidden": n > 99}
        for n in (14, 23, 31, 432, 876)
    ]
    program = write(tmp_path / "s", {"a.py": source})
    assert judge(program, "--assignment", write_assignment(tmp_path, *cases))["status"] == status


def test_under_any_slip_just_the_right_answers_count():
    rng = Random(1)
    starts = ["", "Enter 2 numbers: ", "Result = ", "Welcome!\n\nSum: "]
    for _ in range(150):
        lengths = [1, 2, 3, *rng.choices(range(1, 6), k=5)]
        lists = [rng.choices(range(-50, 50), k=length) for length in lengths]
        answers = {str(1000 + n): " ".join(map(str, each)) for n, each in enumerate(lists)}
        start, between = rng.choice(starts), rng.choice([" ", ", ", "\n", "\t"])
        end = rng.choice(["", " \n", "\nBye\n"])
        wrong = rng.sample(range(8), rng.randint(0, 3))
        for index in wrong:
            lists[index][rng.randrange(len(lists[index]))] += rng.choice([-1, 1, 100])
        outputs = [start + between.join(map(str, each)) + end for each in lists]
        found = shares(answers, lambda given, _, outputs=outputs: outputs[int(given) - 1000])
        assert found == [index not in wrong for index in range(8)], outputs


@pytest.mark.parametrize("length", [4000, 50_000])
@pytest.mark.parametrize("change", ["5000", "5000.0", "5001", "-5000", "5 000"])
def test_one_wrong_number_deep_in_a_long_output_is_found(length, change):
    answers = {str(n): "\n".join(str(7 * k // 3) for k in range(n)) for n in (2, 3, 4, length)}
    changed = replacing(("\n5000\n", f"\n{change}\n"), ("\n", " \nNext: "))
    *_, share = shares(answers, lambda *given: f"Enter 1 number:\nNext: {changed(*given)}Bye\n")
    if float(change.partition(" ")[0]) == 5000:
        assert share == 1
    else:  # a very long answer is one fact
        assert 0.999 < share < 1 if length == 4000 else share == 0


LIBRARY = """\
rows, shelf, fees = input("Rows: "), [], 0
while (choice := input("1 Add, 2 List, 0 Quit\\nChoice: ")) != "0":
    if choice == "1":
        shelf.append((input("Title: "), input("Row: ")))
        fees += 3
    for title, row in shelf if choice == "2" else []:
        print("Title:", title, "in row", row)
print("Fees:", fees)
"""


def test_a_label_that_is_also_a_prompt_is_no_mistake(tmp_path):
    typed = ["5 1 Emma 4 2 0", "8 1 Dune 2 1 Kim 7 2 0", "6 1 Jaws 5 0", "9 1 Ada 1 2 1 Kim 9 2 0"]
    cases = [
        {"name": f"c{n}", "input": each.replace(" ", "\n") + "\n"} for n, each in enumerate(typed)
    ]
    task = {
        "name": "library",
        "reference": "model.py",
        "parts": [{"name": "main", "points": 10, "cases": cases}],
    }
    write(tmp_path / "task", {"model.py": LIBRARY, "assignment.yaml": json.dumps(task)})
    work = write(tmp_path / "work", {"main.py": LIBRARY.replace("+= 3", "+= 2")})
    [finding] = judge(work, "--assignment", tmp_path / "task")["findings"]
    assert "'Fees: …' line" in finding["message"]
