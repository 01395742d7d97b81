"""What the judge reads from files of unit tests, and what it cuts out of them. Nothing is run."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from judge.assignment.load import load_assignment
from judge.checks.unit_tests.files import blanked, without_secrets
from judge.errors import AssignmentError
from judge.languages.c_cpp.unit_tests.errors import CppPruner
from judge.languages.c_cpp.unit_tests.sources import without_own_tests
from unit_tests import assignment

PYTHON = """\
import pytest, unittest
def test_plain(): "secret"
@pytest.mark.skip
def test_later(): pass
class Base(unittest.TestCase):
    def test_push(self): pass
class Stack(Base):
    def test_pop(self): pass
"""
JAVA = """\
class T {
    @GradedTest(max_score = 2.5) @Test void plain() { String s = "secret"; }
    @Disabled("Turn on (later)") @Test void later() {}
    @Nested class Stack { @Test void pop() {} }
}
"""
CPP = """\
TEST(Sums, plain) { puts("secret }"); }
TEST(Sums, DISABLED_later) {}
// TEST(Sums, comment) {}
#ifdef ALL
TEST_CASE("a " "sentence", "[tag]") { SECTION("one") {} }
#else
SCENARIO("few") {}
#endif
TEST_CASE("not run", "[.]") {}
"""


def spec_of(folder, name, text, part, **keys):
    task = assignment(folder, {name: text}, {"tests": [name], **part}, **keys)
    return load_assignment(str(task)).parts[0].spec


@pytest.mark.parametrize(
    ("name", "text", "part", "keys", "weights"),
    [
        (
            "t.py",
            PYTHON,
            {"test_points": {"Stack": 2, "t.py::Stack::test_pop": 3}},
            {},
            {"test_plain": 1, "Base.test_push": 1, "Stack.test_push": 2, "Stack.test_pop": 3},
        ),
        ("T.java", JAVA, {}, {}, {"plain": 2.5, "Stack.pop": 0}),
        ("T.java", JAVA, {"run_disabled": True}, {}, {"plain": 2.5, "later": 0, "Stack.pop": 0}),
        ("t.cpp", CPP, {}, {}, {"Sums.plain": 1, "Scenario: few": 1}),
        ("t.cpp", CPP, {}, {"flags": {"c++": ["-DALL"]}}, {"Sums.plain": 1, "a sentence": 1}),
    ],
    ids=["python", "java", "disabled", "cpp", "macro"],
)
def test_tests_are_listed_and_a_hidden_one_is_cut_out(tmp_path, name, text, part, keys, weights):
    spec = spec_of(tmp_path, name, text, part | {"hidden_tests": ["*plain"]}, **keys)
    assert {test.name: weight for test, weight in spec.weights.items()} == weights
    [visible] = without_secrets(spec)
    assert "plain" not in visible.text and "secret" not in visible.text
    assert len(visible.tests) == len(weights) - 1
    assert visible.text.count("\n") == text.count("\n")


@pytest.mark.parametrize(
    ("name", "text", "part", "words"),
    [
        ("t.py", PYTHON, {"hidden_tests": ["test_pot"]}, "line 8: no test is named 'test_pot'"),
        ("t.py", "def test_a(:\n", {}, "t.py, line 1"),
        ("t.py", "x = 1\n", {}, "there are no tests"),
        ("t.py", "def test_a(): pass\nb = weight(2)(test_a)\n", {}, "line 2 would be ignored"),
        ("t.py", "@weight(N)\ndef test_a(): pass\n", {}, "must be a plain number"),
        ("T.java", "class T { @GradedTest void a() {} }", {}, "of a would be ignored"),
        ("ATest.java", "class ATest {\n@Disabled @Test void a() {} }", {}, "run_disabled"),
    ],
    ids=["name", "syntax", "empty", "ignored", "weight", "graded", "disabled"],
)
def test_a_teachers_mistake_is_refused(tmp_path, name, text, part, words):
    with pytest.raises(AssignmentError, match=re.escape(words)):
        spec_of(tmp_path, name, text, part)


@pytest.mark.parametrize(
    ("code", "left", "names"),
    [
        ('TEST_CASE("a") {\nbad(); }\nint b;', "int b;", ("a",)),
        ("namespace {\nint a() { bad(); }\nint b; }", "namespace { int b; }", ("a",)),
        (
            "struct F {\nint a() { bad(); }\nint b; };",
            "struct F { int a() =delete; int b; };",
            ("a",),
        ),
        ("struct F {\nF() { bad(); } };\nint b;", "; int b;", ("F",)),
        ('TEST_SUITE("s") {\nint a = bad();\n}', 'TEST_SUITE("s") { }', ("a",)),
    ],
    ids=["test", "helper", "method", "constructor", "suite"],
)
def test_the_least_is_cut_for_an_error_in_cpp(code, left, names):
    pruner = CppPruner(None, SimpleNamespace(version=SimpleNamespace(files={})), Path(), [])
    cut = pruner.cut_at(Path(), code.encode(), code.index("\n") + 1)
    rest = blanked(code.encode(), cut.span, cut.filler).decode()
    assert (" ".join(rest.split()), cut.names + cut.tests) == (left, names)


def test_a_students_own_cpp_tests_are_left_out_of_their_source():
    source = """\
#include "doctest.h"
int one() { return 1; }
static void check() { CHECK(one() == 1); }
TEST_SUITE("mine") { TEST_CASE("one") { check(); } }
int main() { return doctest::Context().run(); }
"""
    left = "#include <bits/stdc++.h> int one() { return 1; } namespace { }"
    assert without_own_tests(source).split() == left.split()
