"""Telling form from substance. The outputs are model-written and model-labelled."""

from random import Random

import pytest

from judge.checks.output.form.learn import Sample
from judge.checks.output.form.reader import FormReader
from judge.model import Case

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


def slips_of(answers, program):
    """For each case whose output differs, its slips, or None if it is wrong in substance."""
    cases = [Case("g", given, given + "\n", answer + "\n") for given, answer in answers.items()]
    samples = [Sample(case, program(case.name, answers[case.name])) for case in cases]
    reader = FormReader(cases, samples)
    found = [reader.slips(*each) for each in samples if each.output != each.case.expected]
    assert found
    return [slips and set(slips) for slips in found]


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
        (LARGEST, template("{given}\n{answer}\n"), "input-is-echoed"),
        (LARGEST, template("{answer}\nPress any key"), "extra-text-at-end"),
        (LARGEST, template("{answer}"), "last-line-end-is-missing"),
        (LARGEST, template("{answer}.\n"), "wrong-punctuation"),
        (LARGEST, template("{answer} \n"), "space-at-line-end"),
        (LARGEST, template("{answer}\r\n"), "lines-end-in-crlf"),
        (PARITY, template("Enter a number{answer}\n"), "extra-text"),
        (PARITY, replacing(("yes", "Yes"), ("no", "NO")), "wrong-letter-case"),
        (SHAPES, replacing(("Obtuse", "Obtus")), "name-is-misspelt"),
        (PRIMES, replacing((" ", ", ")), "wrong-punctuation"),
        (PRIMES, replacing((" ", "\n")), "wrong-line-breaks"),
        (MEANS, template("{answer}0\n"), "wrong-number-format"),
        (RANGES, replacing(("min", "smallest"), ("max", "largest")), "wrong-wording"),
        (RANGES, replacing(("min: ", ""), ("max: ", "")), "text-is-missing"),
        (PRICES, replacing((",", "")), "wrong-number-format"),
        (CLAIMS, replacing(("is not", "isn't")), "name-is-misspelt"),
        (CLAIMS, replacing(("8 is not prime", "8 is not prim")), "wrong-wording"),
        (TABLES, replacing(("  ", " "), ("  ", " "), (" ", "\t")), "wrong-spacing"),
        (PRIMES, template("1. Add  2. Quit\n{answer}\n1. Add  2. Quit\n"), "extra-text"),
        (CIPHER, template("Result: {answer}\n"), "extra-text"),
        (BOXES, replacing(("\n", " \n")), "space-at-line-end"),
        (BOXES, lambda _, answer: " " + answer.replace("\n", "\n ") + "\n", "wrong-spacing"),
    ],
)
def test_a_slip_of_form_is_named_on_every_case(answers, program, slip):
    for slips in slips_of(answers, program):
        assert slip in (slips or ())


@pytest.mark.parametrize(
    ("answers", "program"),
    [
        (SHAPES, replacing(("Invalid", "InvalidObtuse"))),
        (PARITY, template("yes no\n")),
        (PARITY, template("Answer yes or no\n")),
        (PARITY, lambda _, answer: "no\n" if answer == "yes" else "yes\n"),
        (PARITY, replacing(("yes", "not yes"))),
        (CIPHER, replacing(("z", "`"))),
        (CIPHER, replacing(("ifmmp", "ifmp"))),
        (CIPHER, template("{answer}\0\n")),
        (BOXES, replacing((" ", ""))),
        (PRIMES, replacing((" ", ""))),
        (PRIMES, template("1 {answer}\n")),
        (PRIMES, template("Primes: 1 {answer}\n")),
        (MEANS, replacing(("-", ""))),
        (MEANS, replacing((".5", ""))),
        (SUITS, replacing(("Flush", "?"), ("Straight", "Flush"), ("?", "Straight"))),
        (PRICES, replacing(("$", "-$"))),
        (TIMES, replacing(("minutes", "?"), ("seconds", "minutes"), ("?", "seconds"))),
        (TIMES, replacing(("minutes", "hours"))),
        (ORDERS, replacing(("greater", "less"))),
        (CLAIMS, replacing(("is prime", "isn't prime"))),
        (CLAIMS, replacing(("is prime", "may be prime"))),
        (KINDS, replacing(("Digit", "Letter"))),
        (CAPITALS, template("{given}\n")),
        (TRIMMED, lambda given, _: given.replace("x", "  ") + "\n"),
        (LARGEST, template("You typed {given}\n")),
        (RANGES, replacing(("min", "?"), ("max", "min"), ("?", "max"))),
        ({"1": "5", "2": "5", "3": "5"}, template("Enter a number: 5\n")),
        ({"1": "5", "2": "6"}, template("Enter a number: {answer}\n")),
    ],
)
def test_a_wrong_answer_is_never_form(answers, program):
    assert not any(slips_of(answers, program))


def test_under_any_slip_just_the_right_answers_count():
    rng = Random(1)
    starts = ["", "Enter 2 numbers: ", "Result = ", "Welcome!\n\nSum: "]
    for _ in range(150):
        lists = [rng.choices(range(-50, 50), k=rng.randint(1, 5)) for _ in range(8)]
        answers = {str(1000 + n): " ".join(map(str, each)) for n, each in enumerate(lists)}
        start, between = rng.choice(starts), rng.choice([" ", ", ", "\n", "\t"])
        end = rng.choice(["", " \n", "\nBye\n"])
        wrong = rng.sample(range(8), rng.randint(0, 3))
        for index in wrong:
            lists[index][rng.randrange(len(lists[index]))] += rng.choice([-1, 1, 100])
        outputs = [start + between.join(map(str, each)) + end for each in lists]
        found = slips_of(answers, lambda given, _, outputs=outputs: outputs[int(given) - 1000])
        assert {index for index in range(8) if not found[index]} == set(wrong)


@pytest.mark.parametrize("separator", [" \n", ", "])
@pytest.mark.parametrize("change", ["50000", "50001", "-50000", "not 50000", "5 0000"])
def test_one_wrong_number_deep_in_a_long_output_is_found(separator, change):
    answers = {str(n): "\n".join(map(str, range(n))) for n in (2, 3, 4, 100_000)}
    found = slips_of(answers, replacing(("50000", change), ("\n", separator)))
    assert bool(found[-1]) == (change == "50000")
