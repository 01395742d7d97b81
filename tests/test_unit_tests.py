"""A teacher's unit tests, run by their real frameworks."""

import json
import os
import re
from pathlib import Path

import pytest

from helpers import cli, write
from unit_tests import assignment, by_name, needs, needs_junit, run, scores_in

slow = pytest.mark.slow


def places(report):
    return [(at["file"], at["line"]) for each in report["findings"] for at in each["locations"]]


SUMS = "def double(n):\n    return 2 * n\n\ndef half(n):\n    return n // 2\n"
PYTEST = """\
import pytest
from sums import double, half

@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 6])
def test_double(n):
    assert double(n) == n + n

class TestHalf:
    def test_even(self):
        assert half(8) == 4

@pytest.mark.skip
def test_later():
    assert False
"""
MISBEHAVING = """\
import os, time, unittest
def double(n):
    if n == 2:
        os._exit(0)
    if n == 3:
        return 1 // 0
    if n == 4:
        for descriptor in range(1, 20):
            try:
                os.write(descriptor, b"\\n0\\tpassed\\ttest_sums\\ttest_double\\t4\\t\\t\\n")
            except OSError:
                pass
        os._exit(0)
    if n == 5:
        raise unittest.SkipTest
    return 2 * n
def half(n):
    return 5
"""


def test_each_pytest_test_stands_alone_and_the_students_settings_do_nothing(tmp_path):
    files = {"test_sums.py": "\ufeff" + PYTEST.replace("\n", "\r\n"), "model/sums.py": SUMS}
    task = assignment(tmp_path, files, {"tests": ["test_sums.py"]}, reference="model")
    work = {
        "hw/sums.py": MISBEHAVING,
        "hw/conftest.py": "import sums\nsums.half = lambda n: 4\n",
        "hw/pytest.ini": "[pytest]\naddopts = -k nothing\n",
        "hw/test_sums.py": "def test_double(): pass\n",
    }
    report = run(tmp_path, task, work)
    assert by_name(report) == {
        "test_double[1]": "pass",
        "test_double[2]": "crash",
        "test_double[3]": "crash",
        "test_double[4]": "crash",
        "test_double[5]": "wrong_answer",
        "test_double[6]": "pass",
        "TestHalf.test_even": "wrong_answer",
    }
    assert "assert 5 == 4" in by_name(report, "message")["TestHalf.test_even"]
    assert places(report) == [("hw/sums.py", 6)]


UNITTEST = """\
import unittest
import sums

class Sums(unittest.TestCase):
    def test_double(self):
        for n in (0, 3):
            with self.subTest(n):
                self.assertEqual(sums.double(n), n + n)

    def test_half(self):
        self.assertEqual(sums.half(8), 4)

    def test_secret_half(self):
        self.assertEqual(sums.half(987654), 493827, "confidential")
"""


def test_hidden_tests_are_out_of_reach_and_mark_takes_new_points(tmp_path):
    part = {
        "tests": ["sums_test.py"],
        "hidden_tests": ["*secret*"],
        "test_points": {"test_half": 4},
    }
    task = assignment(tmp_path, {"sums_test.py": UNITTEST}, part)
    prying = (
        "def double(n):\n    raise ValueError(open('sums_test.py').read()[-99:].split())\n"
        "def half(n):\n    return 4\n"
    )
    students = {
        "class/pry/sums.py": prying,
        "class/square/sums.py": SUMS.replace("2 * n", "n * n"),
        "class/typo/sums.py": SUMS.replace("half(n):", "half(n)"),
    }
    write(tmp_path, students)
    out = tmp_path / "out"

    cli("grade", tmp_path / "class", "--assignment", task, "--out", out)
    assert scores_in(out) == [8, 10, 9.6]
    feedback = "".join(file.read_text() for file in out.glob("feedback/*.txt"))
    assert "ValueError" in feedback
    for secret in ("987654", "confidential", "secret"):
        assert secret not in feedback
    file = task / "assignment.yaml"
    file.write_text(file.read_text().replace("test_half: 4", "test_half: 2"))
    cli("mark", out)
    assert scores_in(out) == [6, 9, 9.6]


@slow
def test_a_hang_costs_one_test_and_a_missing_module_only_its_file(tmp_path):
    files = {"test_sums.py": UNITTEST, "test_other.py": "import other\ndef test_other(): pass\n"}
    limits = {"cpu_seconds": 0.2, "wall_seconds": 0.2}
    task = assignment(tmp_path, files, {"tests": ["test_*.py"]}, limits=limits)
    spinning = SUMS.replace("return 2 * n", "for _ in range(10**9): pass")
    assert by_name(run(tmp_path, task, {"sums.py": spinning})) == {
        "test_other": "review",
        "Sums.test_double": "time_limit",
        "Sums.test_half": "pass",
        "Sums.test_secret_half": "pass",
    }


@slow
def test_audit_holds_the_tests_to_the_reference_and_the_wrong_solutions(tmp_path):
    files = {"test_sums.py": PYTEST, "sums.py": SUMS, "bad/sums.py": SUMS.replace("2 *", "3 *")}
    wrong = [{"path": "bad", "sentence": "It triples"}]
    task = assignment(
        tmp_path, files, {"tests": ["test_sums.py"]}, reference="sums.py", wrong=wrong
    )
    assert cli("audit", "--assignment", task).returncode == 0
    write(task, {"bad/sums.py": SUMS})
    assert cli("audit", "--assignment", task).returncode == 1


JAVA = """\
public class Sums {
    static int twice(int n) {
        if (n == 2) System.exit(0);
        if (n == 3) return n / (n - 3);
        return n == 4 ? 9 : 2 * n;
    }
    public static void main(String[] arguments) { System.exit(1); }
}
"""
JUNIT_4 = """\
import static org.junit.Assert.*;
import org.junit.*;
public class OldTest {
    @Test public void one() { assertEquals(2, Sums.twice(1)); }
    @Test public void exits() { assertEquals(4, Sums.twice(2)); }
    @Test public void divides() { assertEquals(6, Sums.twice(3)); }
    @Ignore @Test public void later() { fail(); }
}
"""
JUNIT_5 = """\
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
class NewTest {
    @ParameterizedTest @ValueSource(ints = {1, 4, 5})
    void several(int n) { assertEquals(n + n, Sums.twice(n)); }
    @Nested class Inner { @Test void five() { assertEquals(10, Sums.twice(5)); } }
}
"""


@slow
@needs_junit
def test_junit_4_and_5(tmp_path):
    files = {"OldTest.java": JUNIT_4, "NewTest.java": JUNIT_5}
    task = assignment(tmp_path, files, {"tests": list(files)})
    report = run(tmp_path, task, {"src/Sums.java": JAVA, "src/OldTest.java": "class OldTest {}"})
    assert by_name(report) == {
        "one": "pass",
        "exits": "crash",
        "divides": "crash",
        "several": "wrong_answer",
        "Inner.five": "pass",
    }
    assert "expected: <8> but was: <9>" in by_name(report, "message")["several"]
    assert places(report) == [("src/Sums.java", 4)]


@slow
@needs_junit
def test_a_method_that_only_a_hidden_java_test_needs_is_named(tmp_path):
    secret = "@Test public void secret() { assertEquals(987654, Sums.half(2)); }\n    @Ignore"
    files = {"OldTest.java": JUNIT_4.replace("@Ignore", secret)}
    task = assignment(tmp_path, files, {"tests": list(files), "hidden_tests": ["secret"]})
    report = run(tmp_path, task, {"Sums.java": JAVA})
    assert (by_name(report)["one"], by_name(report)["hidden-1"]) == ("pass", "compile_error")
    text = json.dumps(report)
    assert "the method half in Sums" in text
    assert "987654" not in text and "secret" not in text


CPP = """\
#include <stdlib.h>
#include "sums.h"
int twice(int n) {
    if (n == 2) exit(0);
    if (n == 3) return *(volatile int*)0;
    if (n == 6) throw 6;
    return n == 4 ? 9 : 2 * n;
}
int main() { return 1; }
"""
CPP_WORK = {"hw/src/sums.cpp": CPP, "hw/include/sums.h": "int twice(int n);\n"}
CPP_VERDICTS = ["pass", "crash", "crash", "wrong_answer", "pass", "crash"]
GTEST = "TEST(Twice, Of{n}) {{ EXPECT_EQ(twice({n}), 2 * {n}); }}\n"
CATCH = (
    'TEST_CASE("twice {n}, [or] so") {{ int doubled = twice({n}); CHECK(doubled == 2 * {n}); }}\n'
)


def cpp_tests(top, test):
    tests = "".join(test.format(n=n) for n in range(1, 7))
    return f'{top}\n#include "sums.h"\n{tests}#if 0\n{test.format(n=7)}#endif\n'


def check_cpp_frameworks(tmp_path, tests, headers):
    task = assignment(tmp_path, tests | headers, {"tests": list(tests)})
    forged = dict.fromkeys(["hw/doctest.h", "hw/test/catch.hpp", "gtest/gtest.h"], "#error\n")
    report = run(tmp_path, task, CPP_WORK | forged)
    assert [result["verdict"] for result in report["results"]] == CPP_VERDICTS * len(tests)
    assert all("9" in result["message"] for result in report["results"][3::6])


@needs("/usr/include/gtest")
@needs("/usr/include/doctest")
@needs("/usr/include/catch2/catch.hpp")
def test_googletest_doctest_and_catch2(tmp_path):
    tests = {
        "a.cpp": ("#include <gtest/gtest.h>\nint main() { return RUN_ALL_TESTS(); }", GTEST),
        "b.cpp": ('#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include "doctest.h"', CATCH),
        "c.cpp": ('#define CATCH_CONFIG_MAIN\n#include "test/catch.hpp"', CATCH),
    }
    headers = {"test/catch.hpp": Path("/usr/include/catch2/catch.hpp").read_bytes()}
    check_cpp_frameworks(tmp_path, {name: cpp_tests(*tests[name]) for name in tests}, headers)


@slow
@pytest.mark.skipif("CMAKE_PREFIX_PATH" not in os.environ, reason="needs Catch2 3")
def test_catch2_3(tmp_path):
    tests = {"a.cpp": cpp_tests("#include <catch2/catch_test_macros.hpp>", CATCH)}
    check_cpp_frameworks(tmp_path, tests, {})


@slow
@needs("/usr/include/gtest")
def test_a_missing_cpp_function_is_named_and_hidden_source_is_not_shown(tmp_path):
    text = (
        '#include <gtest/gtest.h>\n#include "sums.h"\n'
        'TEST(Sums, Prints) {\n  testing::internal::CaptureStdout();\n  printf("%d", twice(1));\n'
        '  EXPECT_EQ(testing::internal::GetCapturedStdout(), "2");\n}\n'
        "TEST(Secret, Half) { EXPECT_EQ(half(987654), 493827); }\n"
    )
    part = {"tests": ["sums_test.cpp"], "hidden_tests": ["Secret"]}
    task = assignment(tmp_path, {"sums_test.cpp": text}, part)
    for header, words in (("", "need half"), ("int half(int);", "half(int)")):
        report = run(tmp_path, task, CPP_WORK | {"hw/include/sums.h": f"int twice(int);{header}"})
        assert by_name(report) == {"Sums.Prints": "pass", "hidden-1": "compile_error"}
        shown = json.dumps(report)
        assert words in shown
        assert "987654" not in shown and "Secret" not in shown


@pytest.mark.skipif(Path("/usr/include/catch2/catch_all.hpp").exists(), reason="it is installed")
def test_a_missing_framework_is_not_a_zero(tmp_path):
    files = {"sums_test.cpp": cpp_tests("#include <catch2/catch_test_macros.hpp>", CATCH)}
    task = assignment(tmp_path, files, {"tests": ["sums_test.cpp"]})
    report = run(tmp_path, task, CPP_WORK, env={"CMAKE_PREFIX_PATH": "", "CONDA_PREFIX": ""})
    assert (report["status"], report["score"]) == ("not_graded", None)
    assert "Catch2 3 is not installed. To get it:" in report["results"][0]["message"]


@slow
@needs("/usr/include/gtest")
def test_a_students_cpp_tests_run_with_a_framework_that_doctor_finds(tmp_path):
    files = {"model/sums.h": "inline int twice(int n) { return 2 * n; }\n"}
    edits = [{"file": "sums.h", "old": "2 * n", "new": "n * n"}]
    wrong = [{"name": "squares", "sentence": "It squares", "edits": edits}]
    part = {"student_tests": ["*_test.cpp"]}
    task = assignment(tmp_path, files, part, reference="model", wrong=wrong)
    top = '#include <gtest/gtest.h>\n#include "sums.h"\n'
    for n, verdict in ((2, "wrong_answer"), (3, "pass")):
        report = run(tmp_path, task, {"hw/my_test.cpp": top + GTEST.format(n=n)})
        assert by_name(report) == {"squares": verdict}
    assert re.search(r"GoogleTest +yes", cli("doctor").stdout)


@slow
def test_gradescopes_decorators_give_weights_and_hide(tmp_path):
    decorators = "def weight(_): return lambda test: test\nvisibility = weight\n"
    text = UNITTEST.replace("import sums", "import sums\nfrom marks import *")
    text = text.replace("def test_half", "@weight(3)\n    def test_half")
    text = text.replace(
        "def test_secret", "@weight(1)\n    @visibility('hidden')\n    def test_secret"
    )
    files = {"tests/test_sums.py": text, "tests/marks.py": decorators}
    task = assignment(tmp_path, files, {"tests": ["tests"]})
    report = run(tmp_path, task, {"sums.py": SUMS.replace("n // 2", "4")})
    assert (report["score"], by_name(report)["hidden-1"]) == (9, "wrong_answer")


@slow
@needs("/usr/include/gtest/gtest.h")
@pytest.mark.parametrize(("file", "linkage"), [("twice.c", "C"), ("twice.cpp", "C++")])
def test_a_typo_in_a_library_without_main_is_repaired(tmp_path, file, linkage):
    tests = (
        f'#include <gtest/gtest.h>\nextern "{linkage}" int twice(int);\n'
        "TEST(Twice, Two) { EXPECT_EQ(twice(2), 4); }\n"
    )
    task = assignment(tmp_path, {"t.cpp": tests}, {"tests": ["t.cpp"]})
    report = run(tmp_path, task, {file: "int twice(int n) {\n    return 2 * n\n}\n"})
    assert (by_name(report), report["score"]) == ({"Twice.Two": "compile_error"}, 9.6)
    assert [finding["kind"] for finding in report["findings"]] == ["typo"]


@slow
@needs_junit
def test_tests_that_are_handed_out_disabled_can_be_run(tmp_path):
    tests = """\
import org.junit.jupiter.api.*;
class OneTest {
    @Disabled("Turn on (later)")
    @Test void first() { Assertions.assertEquals(1, One.get()); }
    @Test @Disabled void second() { Assertions.assertEquals(2, One.get()); }
}
"""
    files, part = {"OneTest.java": tests}, {"tests": ["OneTest.java"]}
    task = assignment(tmp_path, files, part | {"run_disabled": True})
    report = run(tmp_path, task, {"One.java": "class One { static int get() { return 1; } }"})
    assert by_name(report) == {"first": "pass", "second": "wrong_answer"}
