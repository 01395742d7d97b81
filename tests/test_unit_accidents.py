"""Ordinary accidents, of students and of teachers, give no wrong mark under unit tests."""

import json

import pytest

from helpers import cli, notes, write
from judge.assignment.load import load_assignment
from judge.errors import AssignmentError
from unit_tests import assignment, by_name, grade, needs, needs_junit, run, scores_in

SHOP = (
    "def total(prices):\n    return sum(prices)\n\ndef change(paid, due):\n    return paid - due\n"
)
WRONG_SHOP = SHOP.replace("paid - due", "due - paid")
SHOP_TESTS = """\
import pytest
from shop import total, change

def test_total():
    assert total([2, 3]) == 5

def test_change():
    assert change(10, 7) == 3
"""
BOTH_PASS = {"test_total": "pass", "test_change": "pass"}


def shop_assignment(folder, tests=SHOP_TESTS, **part):
    files = {"test_shop.py": tests, "model/shop.py": SHOP}
    return assignment(folder, files, {"tests": ["test_shop.py"], **part}, reference="model")


IN_DOUBT = {"test_total": "pass", "test_change": "review"}
TWO_VERSIONS = {"v1/shop.py": SHOP, "v2/shop.py": WRONG_SHOP}
RIGHT_WORK = {
    "download": (
        {"shop (1).py": "n = int(input())\n" + SHOP + "exit(n)\n"},
        ["shop (1).py was imported as shop", "shop (1).py:1 fails on import"],
    ),
    "strays": (
        {"hw3.py": SHOP + "import os\nos._exit(0)\n", "code.py": "input()\n", "cmd.py": ""},
        ["hw3.py was imported as shop", "hw3.py:7 fails on import"],
    ),
    "copies": (
        {"shop.py": SHOP, "Shop-1.py": WRONG_SHOP, "old/shop.py": WRONG_SHOP},
        ["Not judged"],
    ),
    "folder": ({"shop/shop.py": SHOP, "shop/__init__.py": ""}, []),
    "package": (
        {"hw/shop.py": "from .sums import total\nfrom hw.sums import change\n", "hw/sums.py": SHOP},
        [],
    ),
}
DOUBTFUL_WORK = {
    "better-copy": ({"shop.py": WRONG_SHOP, "shop (2).py": SHOP}, IN_DOUBT),
    "versions": (TWO_VERSIONS, IN_DOUBT),
    "text": ({"shop.py.txt": SHOP}, {"test_total": "review", "test_change": "review"}),
    "library": (
        {"shop.py": "import tensorflow as tf\n" + SHOP.replace("sum(prices)", "tf.sum(prices)")},
        {"test_total": "review", "test_change": "pass"},
    ),
}


def test_right_python_passes_wherever_it_lies_and_doubtful_work_is_no_zero(tmp_path):
    students = {name: files for name, (files, _) in (RIGHT_WORK | DOUBTFUL_WORK).items()}
    reports = grade(tmp_path, shop_assignment(tmp_path), students)
    for name, (_, wanted) in RIGHT_WORK.items():
        assert by_name(reports[name]) == BOTH_PASS, name
        assert all(note in notes(reports[name]) for note in wanted), name
    for name, (_, verdicts) in DOUBTFUL_WORK.items():
        assert by_name(reports[name]) == verdicts, name


def test_a_module_may_have_the_name_of_its_package(tmp_path):
    tests = "from shop import shop\ndef test_total(): assert shop.total([2]) == 2\n"
    report = run(tmp_path, shop_assignment(tmp_path, tests), {"shop/shop.py": SHOP})
    assert by_name(report) == {"test_total": "pass"}


def test_a_person_can_choose_among_copies(tmp_path):
    chosen = run(tmp_path, shop_assignment(tmp_path), TWO_VERSIONS, "--program", "unit=v2")
    assert by_name(chosen) == {"test_total": "pass", "test_change": "wrong_answer"}


def test_a_missing_python_name_costs_only_its_tests_and_passes_none(tmp_path):
    more = (
        "def test_is_there():\n    assert change is not None\n"
        "def use():\n    change(None, 1)\n"
        "def test_refuses():\n    with pytest.raises(Exception):\n        use()\n"
    )
    report = run(
        tmp_path,
        shop_assignment(tmp_path, SHOP_TESTS + more),
        {"shop.py": SHOP.replace("change", "changes")},
    )
    assert [name for name, verdict in by_name(report).items() if verdict == "pass"] == [
        "test_total"
    ]
    [finding] = report["findings"]
    assert "need 'change' in shop" in finding["message"] and "'changes'" in finding["message"]


TILL = """\
from coins import Short
class Till:
    def __init__(self, cash):
        self.cash = cash
    def pay(self, due):
        if due > self.cash:
            raise Short()
"""
COINS = "class Short(Exception):\n    pass\ndef cents(n):\n    return 100 * n\n"
TILL_TESTS = {
    "tests/conftest.py": (
        "import pytest\nfrom till import Till\n@pytest.fixture\ndef small(): return Till(1)\n"
    ),
    "tests/helpers.py": "def one(): return 1\n",
    "tests/test_till.py": """\
from coins import *
import pytest, helpers
from till import Till
LARGE = Till(100)
def test_cents(): assert cents(helpers.one()) == 100
def test_cash(small): assert small.cash == 1
def test_large(): assert LARGE is not None
def test_short(small):
    with pytest.raises(Short):
        small.pay(2)
""",
}


def test_python_work_of_two_modules_meets_fixtures_and_helpers(tmp_path):
    files = TILL_TESTS | {"model/till.py": TILL, "model/coins.py": COINS}
    task = assignment(tmp_path, files, {"tests": ["tests"]}, reference="model")
    students = {
        "right": {
            "Till.py": TILL.replace("from coins", "from Coins"),
            "Coins.py": "import helpers\n" + COINS.replace("100", "helpers.rate()"),
            "helpers.py": "def rate(): return 100\n",
        },
        "raises": {
            "till.py": TILL.replace("self.cash = cash", "raise KeyError"),
            "coins.py": COINS,
        },
        "notebook": {"till.ipynb": TILL, "coins.py": COINS},
        "empty": {"till.py": "", "coins.py": COINS},
    }
    reports = grade(tmp_path, task, students)
    assert (reports["right"]["score"], reports["raises"]["score"]) == (12, 3)
    assert "KeyError (till.py:4)" in by_name(reports["raises"], "message")["test_large"]
    assert list(by_name(reports["notebook"]).values()) == ["pass", "review", "review", "review"]
    [finding] = reports["empty"]["findings"]
    assert "need 'Till' in till" in finding["message"]


def test_a_module_that_does_not_compile_passes_no_test(tmp_path):
    tests = "import pytest, shop\ndef test(): pytest.raises(Exception, lambda: shop.total(1))\n"
    report = run(tmp_path, shop_assignment(tmp_path, tests), {"shop.py": SHOP + " x\n"})
    assert by_name(report) == {"test": "compile_error"}


SHOP_AMONG_TESTS = {"tests/test_shop.py": SHOP_TESTS, "tests/shop.py": SHOP}


@pytest.mark.parametrize(
    ("keys", "verdicts"),
    [({"reference": "tests/shop.py"}, ["wrong_answer", "missing"]), ({}, ["review", "review"])],
    ids=["reference", "none"],
)
def test_a_solution_among_the_tests_is_never_tested(tmp_path, keys, verdicts):
    task = assignment(tmp_path, SHOP_AMONG_TESTS, {"tests": ["tests"]}, **keys)
    students = {"wrong": {"shop.py": WRONG_SHOP}, "other": {"other.py": "x = 1\n"}}
    reports = grade(tmp_path, task, students)
    assert by_name(reports["wrong"])["test_change"] == verdicts[0]
    assert set(by_name(reports["other"]).values()) == {verdicts[1]}
    assert keys or by_name(reports["wrong"])["test_total"] == "review"


def test_a_stub_among_the_tests_is_left_out_and_a_copy_of_the_answer_refused(tmp_path):
    files = SHOP_AMONG_TESTS | {"model/shop.py": SHOP}
    task = assignment(tmp_path, files, {"tests": ["tests"]}, reference="model")
    with pytest.raises(AssignmentError, match="in a solution too"):
        load_assignment(str(task))
    write(task, {"tests/shop.py": WRONG_SHOP})
    [part] = load_assignment(str(task)).parts
    assert [file.name for file in part.spec.files] == ["tests/test_shop.py"]


def test_a_test_that_the_reference_fails_takes_no_marks(tmp_path):
    task = shop_assignment(tmp_path, SHOP_TESTS.replace("== 3", "== 4"))
    report = run(tmp_path, task, {"shop.py": SHOP})
    assert by_name(report) == {"test_total": "pass", "test_change": "review"}


def test_a_price_gives_back_one_test_though_others_have_its_message(tmp_path):
    tests = (
        "import unittest, shop\nclass Shop(unittest.TestCase):\n"
        "    def test_total(self): self.assertTrue(shop.total([1]) == 1)\n"
        "    def test_change(self): self.assertTrue(shop.change(2, 1) == 1)\n"
    )
    stub = "def total(prices): pass\ndef change(paid, due): pass\n"
    write(tmp_path, {"class/near/shop.py": WRONG_SHOP, "class/stub/shop.py": stub})
    out = tmp_path / "out"
    cli("grade", tmp_path / "class", "--assignment", shop_assignment(tmp_path, tests), "--out", out)
    write(out, {"decisions.yaml": "mistakes: {unit/test_shop/Shop.test_change: {cost: 1}}\n"})
    cli("mark", out)
    assert scores_in(out) == [11, 5]


GRADESCOPE = {
    "tests/gradescope_utils/autograder_utils/files.py": (
        "def check_submitted_files(paths, base='/nowhere'):\n    return paths\n"
    ),
    "tests/marks.py": """\
import functools, unittest
def weight(_): return lambda test: test
hide_errors = weight
def partial_credit(points):
    def decorate(test):
        @functools.wraps(test)
        def scored(self): test(self, set_score=lambda score: setattr(scored, "__score__", score))
        scored.__weight__ = points
        return scored
    return decorate
""",
    "tests/test_shop.py": """\
import sys, unittest, shop
from marks import *
from gradescope_utils.autograder_utils.files import check_submitted_files
class Shop(unittest.TestCase):
    @weight(1)
    def test_files(self):
        self.assertEqual(check_submitted_files(["shop.py", "README"]), ["README"])
    @weight(1)
    def test_prints(self):
        print(shop.total([4]))
        self.assertEqual(sys.stdout.getvalue(), "4\\n")
    @weight(1)
    def test_table(self):
        "Gives the change"
        for paid in (7, 9):
            with self.subTest(paid=paid):
                self.assertEqual(shop.change(paid, 7), paid - 7)
    @weight(1)
    @hide_errors("Try other amounts")
    def test_quiet(self):
        self.assertEqual(shop.change(98765, 0), 98765)
    @partial_credit(8)
    def test_partly(self, set_score=None):
        set_score(6)
""",
}


def test_gradescopes_helpers_are_honoured(tmp_path):
    task = assignment(tmp_path, GRADESCOPE, {"tests": ["tests"]})
    report = run(tmp_path, task, {"hw/shop.py": WRONG_SHOP})
    assert report["score"] == 8
    messages = by_name(report, "message")
    assert messages["Shop.test_quiet"] == "Try other amounts"
    assert "98765" not in json.dumps(report)
    for words in ("Gives the change", "paid=9", "test_shop.py:17: self.assertEqual(shop.change("):
        assert words in messages["Shop.test_table"]


def test_a_students_tests_keep_their_helpers_and_catch_only_what_the_reference_passes(tmp_path):
    files = {"model/shop.py": SHOP, "bad/shop.py": WRONG_SHOP}
    edits = [{"file": "shop.py", "old": "sum(prices)", "new": "max(prices)"}]
    wrong = [
        {"path": "bad", "sentence": "It gives the change backwards"},
        {"name": "dearest", "sentence": "It gives the dearest price", "edits": edits},
    ]
    part = {"student_tests": ["test_*.py"]}
    task = assignment(tmp_path, files, part, reference="model", wrong=wrong)
    work = {
        "shop.py": WRONG_SHOP,
        "conftest.py": "import pytest\n@pytest.fixture\ndef paid(): return 9\n",
        "tests/amounts.py": "DUE = 7\n",
        "tests/test_mine (1).py": (
            "from amounts import DUE\nimport shop\n"
            "def test_change(paid): assert shop.change(paid, DUE) == 2\n"
            "def test_always_fails(): assert False, open(shop.__file__).read()\n"
            "import unittest\nunittest.main()\n"
        ),
    }
    report = run(tmp_path, task, work)
    assert by_name(report) == {"bad": "pass", "dearest": "wrong_answer"}
    assert "test_always_fails" in report["notes"][-1]
    assert "paid - due" not in json.dumps(report)


MARKS = '@interface GradedTest { double max_score(); String visibility() default "visible"; }\n'
BANK_TESTS = """\
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.*;
import java.io.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
class BankTest {
    Vault vault;
    int fee(int amount) { return Bank.fee(amount); }
    int read(String typed) {
        System.setIn(new ByteArrayInputStream(typed.getBytes()));
        return Bank.read();
    }
    @GradedTest(max_score = 5) @ParameterizedTest @ValueSource(ints = {1, 2, 3})
    void reads(int n) { assertEquals(n, read(n + "\\n")); }
    @GradedTest(max_score = 3) @Test void greets() { assertEquals("Hello", Bank.greeting()); }
    @GradedTest(max_score = 1) @Test void refuses() { assertThrows(Error.class, () -> fee(-1)); }
    @GradedTest(max_score = 1) @Test void opens() { vault = new Vault(); }
    @GradedTest(max_score = 2) @DisplayName("Interest is a tenth")
    @ParameterizedTest @ValueSource(ints = {0, 10, 30})
    void interest(int n) {
        assumeTrue(n > 0);
        assertEquals(n / 10, Bank.interest(n));
    }
    @Nested class Loans { @Test void lends() { new Loan(); } }
}
"""
JUNIT_4 = """\
import org.junit.*;
public class OldTest {
    @Test public void exits() { if (Bank.interest(0) > 0) System.exit(0); }
    @Test public void hello() { Assert.assertEquals("Hello", Bank.greeting()); }
    @Ignore @Test public void later() { Assert.fail(); }
}
"""
BANK = """\
import java.util.*;
public class Bank {
    static int read() { return new Scanner(System.in).nextInt(); }
    static String greeting() { return ResourceBundle.getBundle("words").getString("hello"); }
    static int fee(int amount) { if (amount < 0) throw new Error(); return 1; }
    static int interest(int amount) { return amount / 10; }
}
"""


@needs_junit
def test_java_accidents_cost_only_the_tests_that_they_touch(tmp_path):
    files = {
        "BankTest.java": BANK_TESTS + MARKS,
        "OldTest.java": JUNIT_4,
        "words.properties": "hello=Hello\n",
        "model/Bank.java": BANK,
        "model/Vault.java": "class Vault {}\nclass Loan {}\n",
    }
    keys = {"reference": "model", "provide": ["words.properties"]}
    part = {"tests": ["BankTest.java", "OldTest.java"], "test_points": {"OldTest": 0}}
    task = assignment(tmp_path, files, part, **keys)
    bank = "package lab;\nimport lab.rates.Rate;\n" + BANK.replace("fee(", "fees(")
    bank = bank.replace("{ return new Scanner(System.in).nextInt(); }", "{ return in.nextInt(); }")
    bank = bank.replace(
        "static int read", "static Scanner in = new Scanner(System.in); static int read"
    )
    work = {
        "src/lab/Bank.java": bank.replace("amount / 10", "Rate.ONE"),
        "src/lab/rates/Rate.java": "package lab.rates;\npublic interface Rate { int ONE = 1; }",
        "src/lab/Vault.java": "package lab;\nclass Vault { int size = nothing; }\n",
        "backup/Bank.java": BANK,
    }
    report = run(tmp_path, task, work)
    assert by_name(report) == {
        "reads": "pass",
        "greets": "pass",
        "refuses": "compile_error",
        "opens": "compile_error",
        "interest": "wrong_answer",
        "Loans.lends": "compile_error",
        "exits": "crash",
        "hello": "pass",
    }
    assert report["score"] == 8
    messages = by_name(report, "message")
    assert "the method fee in Bank" in messages["refuses"] and "'fees'" in messages["refuses"]
    assert "need Loan, which" in messages["Loans.lends"]
    assert "Vault.java:2" in messages["opens"]
    for words in ("Interest is a tenth", "30", "BankTest.java:23: assertEquals(n / 10"):
        assert words in messages["interest"]
    assert "without its 'package' line" in notes(report)


STOCK_TESTS = """\
#include <gtest/gtest.h>
#include "stock.h"
#include "orders.h"
#include "prices.h"
namespace {
int emptied() { Stock stock; stock.clear(); return stock.count(); }
struct Orders : testing::Test { Order order; };
struct Shelf : testing::Test {
    Stock stock;
    void empty() { stock.clear(); }
};
struct Bare : Shelf {
    void SetUp() override { empty(); }
};
}
TEST_F(Shelf, Starts) { EXPECT_EQ(stock.count(), 0); }
TEST_F(Shelf, Empties) { empty(); }
TEST_F(Bare, Starts) { EXPECT_EQ(stock.count(), 0); }
TEST(Prices, Start) { EXPECT_EQ(price(), 1); }
TEST(Stock, Counts) { Stock stock; stock.add(2); EXPECT_EQ(stock.count(), 2); }
TEST(Stock, Clears) { EXPECT_EQ(emptied(), 0); }
TEST(Stock, Takes) { Stock stock; stock.take(0); }
TEST_F(Orders, Start) { SUCCEED(); }
TEST(StockDeathTest, Adds) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_DEATH(Stock().add(-1), "amount");
}
TEST(StockDeathTest, Counts) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_DEATH(Stock().count(), "");
}
TEST(StockDeathTest, Takes) { EXPECT_DEATH(Stock().take(1), ""); }
"""
STOCK_H = "struct Stock { int n = 0; void add(int), take(int); void clear(); int count(); };\n"
STOCK = """\
#include <cassert>
#include "stock.h"
void Stock::add(int amount) { assert(amount >= 0); n += amount; }
int Stock::count() { return n; }
"""


@needs("/usr/include/gtest")
@pytest.mark.slow
def test_cpp_accidents_cost_only_the_tests_that_they_touch(tmp_path):
    files = {
        "stock_test.cpp": STOCK_TESTS,
        "model/stock.h": STOCK_H,
        "model/orders.h": "struct Order {};\n",
        "model/prices.h": "inline int price() { return 1; }\n",
        "model/stock.cpp": STOCK
        + "void Stock::clear() {}\nvoid Stock::take(int k) { assert(!k); }\n",
    }
    task = assignment(tmp_path, files, {"tests": ["stock_test.cpp"]}, reference="model")
    own_test = "#include <gtest/gtest.h>\nTEST(Stock, Counts) { FAIL(); }\n"
    work = {
        "stock (1).h": STOCK_H.replace("void clear();", ""),
        "stock.cpp": STOCK + own_test,
        "prices.h": "inline Money price() { return 1; }\n",
        "attempt.cpp": STOCK.replace("return n", "return 7"),
    }
    report = run(tmp_path, task, work)
    assert by_name(report) == {
        "Shelf.Starts": "pass",
        "Shelf.Empties": "compile_error",
        "Bare.Starts": "compile_error",
        "Prices.Start": "compile_error",
        "Stock.Counts": "pass",
        "Stock.Clears": "compile_error",
        "Stock.Takes": "compile_error",
        "Orders.Start": "compile_error",
        "StockDeathTest.Adds": "pass",
        "StockDeathTest.Counts": "review",  # the reference fails it too
        "StockDeathTest.Takes": "compile_error",
    }
    messages = by_name(report, "message")
    for name in ("Stock.Clears", "Shelf.Empties", "Bare.Starts"):
        assert "Stock::clear" in messages[name]
    assert "prices.h:1" in messages["Prices.Start"]
    assert "Stock::take(int)" in messages["Stock.Takes"]
