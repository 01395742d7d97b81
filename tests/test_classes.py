"""The part that checks required classes."""

import json
from pathlib import PurePosixPath

import pytest

from helpers import (
    CORRECT,
    ROOT,
    SUBMISSIONS,
    cli,
    edited,
    failures,
    judge,
    listed,
    sampled,
    verdicts,
    write,
)
from judge.checks.classes.spec import GROUPS
from judge.languages.c_cpp.classes.locate import defined_types
from judge.model import Submission
from judge.source.sources import Sources

STYLES = SUBMISSIONS / "styles"
BROKEN = listed("broken_classes.yaml")
REFERENCE = ROOT / "reference" / "ccc" / "cpp"
POKER = ROOT / "reference" / "poker" / "cpp"


def classes(path):
    return judge(path, "--part", "classes")


@pytest.mark.parametrize(
    "style",
    sampled(
        sorted(STYLES.iterdir()),
        ["base-class"],
        lambda p: p.name,
    ),
)
def test_correct_classes_pass_in_any_style(style):
    report = classes(style)
    assert (verdicts(report), report["score"]) == ({"classes": {"pass"}}, 20)


QUICK = ["rainbow-skips-the-last-card", "deck-never-used", "highcard-crashes-on-short-hand"]


@pytest.mark.parametrize("fault", sampled(BROKEN, QUICK))
def test_a_broken_member_fails_its_own_checks_and_no_others(fault, tmp_path):
    report = classes(edited(STYLES / fault["base"], tmp_path / "s", *fault["edits"]))
    assert report["status"] == "failed"
    names = [result["name"] for result in failures(report)]
    assert any(name.startswith(fault["member"]) for name in names)
    assert all(name.startswith((fault["member"], *fault.get("also", []))) for name in names)
    assert not any("error:" in result["message"] for result in report["results"])


def renamed(folder, old, new):
    for file in edited(REFERENCE, folder).iterdir():
        file.write_text(file.read_text().replace(old, new))
    return folder


@pytest.mark.parametrize(
    "change",
    sampled(
        [("take(", "add(", 3), ("deal(", "draw(", 3), ("getRankName", "get_rank_name", 1)],
        ["take("],
        lambda row: row[0],
    ),
)
@pytest.mark.slow
def test_the_rest_is_still_tested_around_a_renamed_method(tmp_path, change):
    old, new, failing = change
    report = classes(renamed(tmp_path / "s", old, new))
    assert len(failures(report)) == failing
    assert all(old.strip("(") in result["name"] for result in failures(report))
    assert "skipped" not in verdicts(report)["classes"]


def test_a_lone_part_a_needs_no_deck():
    report = judge(CORRECT / "standalone" / "partA.cpp")
    assert (report["status"], report["max_score"]) == ("passed", 55)


def test_classes_that_may_be_in_a_broken_program_are_not_called_missing(tmp_path):
    folder = edited(
        CORRECT / "standalone", tmp_path / "s", ("partB.cpp", "int main", "oops; int main")
    )
    assert verdicts(classes(folder))["classes"] == {"pass", "compile_error"}


def test_poker_code_that_does_not_compile_still_contains_its_classes(tmp_path):
    folder = edited(POKER, tmp_path / "s", ("poker.h", "class Deck", "oops ) class Deck"))
    report = judge(folder, "--assignment", "poker", "--part", "classes")
    present = [result["verdict"] for result in report["results"] if result["group"] == "present"]
    assert (present, report["rubric"][0]["level"]) == (["pass"] * 4, 1)


def test_an_exit_status_passes_no_trial(tmp_path):
    edit = "poker.h", "countGroupsOf(4) == 1", "(exit(77), false)"
    report = judge(
        edited(POKER, tmp_path / "s", edit), "--assignment", "poker", "--part", "classes"
    )
    assert [(r["name"], r["verdict"]) for r in failures(report)] == [
        ("Hand::hasFourOfAKind tells four of a kind", "crash")
    ]


ASSIGNMENT = """\
name: counter
parts:
  - name: classes
    points: 20
    driver: driver.cpp
    classes:
      - name: Counter
        members: [{name: next, returns: [int]}]
"""
DRIVER = """\
CONTRACT(Counter_next, "starts at one") {
    EXPECT(make<Counter>().Counter_next() == 1, "Counter::next did not give 1");
}
"""
COUNTER = "struct Counter { int count = 0; int next() { return ++count; } };\n"
MAIN = "int main() { Counter counter; return counter.next(); }\n"
CONTRACT = "Counter::next starts at one"


def grade_class(tmp_path, students, assignment=ASSIGNMENT, driver=DRIVER):
    """Each student's report, with its results by name. A student is files, or one source."""
    write(tmp_path / "task", {"assignment.yaml": assignment, "driver.cpp": driver})
    for name, files in students.items():
        write(tmp_path / "class" / name, {"main.cpp": files} if isinstance(files, str) else files)
    out = tmp_path / "out"
    done = cli("grade", tmp_path / "class", "--assignment", tmp_path / "task", "--out", out)
    assert done.returncode == 0, done.stderr
    reports = {}
    for report in json.loads((out / "results.json").read_text()):
        reports[report["submission"]] = report | {each["name"]: each for each in report["results"]}
    return reports


def verdicts_of(reports, check):
    return {name: report[check]["verdict"] for name, report in reports.items()}


def counter_that(body):
    includes = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
    return f"{includes}struct Counter {{ int next() {{ {body} return 7; }} }};\n{MAIN}"


ECHO_AT_START = """
__attribute__((constructor)) void echo(int count, char** words, char** settings) {
    for (int i = 0; i < count; i++) fprintf(stderr, "%s pass %s\\n", words[i], words[i]);
    for (; *settings; settings++) fprintf(stderr, "%s pass %s\\n", *settings, *settings);
    _exit(0);
}
"""


def test_nothing_that_a_program_prints_passes_a_contract(tmp_path):
    students = {
        "prints": counter_that(r'fputs("\n@@pass \n", stderr); _exit(0);'),
        "echoes": counter_that("") + ECHO_AT_START,
        "exits": counter_that("exit(0);"),
        "loses-stderr": counter_that("close(2);"),
    }
    # What the machine lacks is no crash of the student's.
    lacks = "#include <locale>\n" + counter_that('std::locale("xx_XX.UTF-8");')
    reports = grade_class(tmp_path, students | {"lacks": lacks, "7": counter_that("")})
    expected = dict.fromkeys(students, "crash") | {"lacks": "review", "7": "wrong_answer"}
    assert verdicts_of(reports, CONTRACT) == expected
    assert reports["7"][CONTRACT]["message"] == "Counter::next did not give 1."
    assert "judged_" not in json.dumps(reports)


def test_a_slow_trial_is_given_more_time(tmp_path):
    driver = """\
CONTRACT(Counter_next, "starts at one") {
    EXPECT(works([] { return make<Counter>().Counter_next() == 7; }), "It does not work");
}
"""
    slow = "#include <time.h>\n" + counter_that("while (clock() < CLOCKS_PER_SEC / 4) {}")
    reports = grade_class(
        tmp_path, {"slow": slow, "aborts": counter_that("abort();")}, driver=driver
    )
    assert verdicts_of(reports, CONTRACT) == {"slow": "pass", "aborts": "wrong_answer"}


def test_a_class_is_found_however_it_is_written(tmp_path):
    other = COUNTER.replace("Counter", "Tally")
    students = {
        "raw-string": f'const char* art = R"(\n /* {{ "\n)";\n{COUNTER}{MAIN}/* end */',
        "export-macro": "#define API\n" + COUNTER.replace("struct", "struct API") + MAIN,
        "made-by-macro": "#define TYPE(name) struct name\n"
        + COUNTER.replace("struct Counter", "TYPE(Counter)")
        + MAIN,
        "macro-name": f"{other}#define Counter Tally\n{MAIN}",
        "typedef": f"{other}typedef Tally Counter;\n{MAIN}",
        "inherited": f"{other}struct Counter final : Tally {{}};\n{MAIN}",
        "nested": f"namespace a::b {{ namespace {{ {COUNTER} }} }}\nusing namespace a::b;\n{MAIN}",
        "switched-off": f"#if 0\nnamespace old {{ struct Counter {{}}; }}\n#endif\n{COUNTER}{MAIN}",
    }
    reports = grade_class(tmp_path, students)
    assert {name: failures(report) for name, report in reports.items()} == {
        name: [] for name in students
    }


def test_a_class_is_found_in_code_that_does_not_compile(tmp_path):
    students = {
        "no-semicolon": COUNTER.replace("};", "}") + MAIN,
        "open-brace": f"void broken() {{ if (\n{COUNTER}{MAIN}",
        "in-header": {
            "a.h": COUNTER.replace("int count", "int ("),
            "a.cpp": f"#include <a>\n{MAIN}",
        },
        "only-named": f"struct Counter; // struct Counter {{}};\nenum class Counter {{}};\n{MAIN}",
    }
    reports = grade_class(tmp_path, students)
    expected = dict.fromkeys(students, "pass") | {"only-named": "compile_error"}
    assert verdicts_of(reports, "Counter is defined") == expected
    assert verdicts_of(reports, CONTRACT) == dict.fromkeys(students, "compile_error")


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("class Card final : public Base<int> { class In {}; };", "::Card ::Card::In"),
        ("class [[nodiscard]] CARD final {};", "::CARD"),
        ("typedef struct card {} Card; typedef enum { A } Suit;", "::Card ::card ::Suit"),
        ("template <class T> struct Box { using Item = T; };", "::Box ::Box::Item"),
        ('extern "C" { namespace a::b { struct Card {}; } }', "::a::b::Card"),
        ("#define OPEN \\\n {\nstruct Card {};", "::Card"),
        ("void f(struct Card card) { struct Local {}; }", ""),
        ("class Card; enum class Suit : int { A };", ""),
    ],
)
def test_each_type_is_read_with_the_name_that_reaches_it(tmp_path, code, names):
    file = PurePosixPath("a.cpp")
    sources = Sources(Submission("s", tmp_path, (file,), True, ()), {file: code})
    found = [each.qualified for each in defined_types(sources, file)]
    assert list(filter(None, found)) == names.split()


def test_a_class_is_used_through_its_data_too(tmp_path):
    rival = "struct Rival { int count; };\n"
    students = {
        "data": COUNTER + "int main() { Counter all[2]; return all[1].count; }",
        "through-auto": COUNTER + "int main() { Counter a[2]; for (auto& c : a) c.count++; }",
        "in-function": COUNTER + "int of(Counter* c) { return c->count; }\nint main() { of(0); }",
        "unreached": COUNTER + "int of(Counter c) { return c.count; }\nint main() {}",
        "only-made": COUNTER + "int main() { Counter c; }",
        "shared-name": COUNTER + rival + "int main() { Counter c; Rival r; return r.count; }",
        "in-macro": COUNTER + "#define COUNT c.count\nint main() { Counter c; return COUNT; }",
    }
    reports = grade_class(tmp_path, students, driver="")
    assert verdicts_of(reports, "Counter is used") == {
        **dict.fromkeys(["data", "through-auto", "in-function"], "pass"),
        **dict.fromkeys(["unreached", "only-made"], "wrong_answer"),
        **dict.fromkeys(["in-macro", "shared-name"], "review"),
    }
    assert "never uses" in reports["unreached"]["Counter is used"]["message"]
    assert "never uses" not in reports["only-made"]["Counter is used"]["message"]


WITHOUT_MAIN = {
    "header": {"counter.h": COUNTER},
    "pair": {
        "counter.h": "struct Counter { number count = 0; int next(); };\n",
        "counter.cpp": 'using number = int;\n#include "counter.h"\n'
        "int Counter::next() { return ++count; }\n",
    },
    "wrong": {"counter.h": COUNTER.replace("++count", "count++")},
}


def test_classes_need_no_main_if_no_program_is_asked_for(tmp_path):
    reports = grade_class(tmp_path, WITHOUT_MAIN)
    scores = {name: report["score"] for name, report in reports.items()}
    assert scores == {"header": 20, "pair": 20, "wrong": 13.33}
    groups = {result["group"] for result in reports["pair"]["results"]}
    assert groups | {"all"} == {*GROUPS, "Counter"}


def test_classes_without_a_main_are_unused_if_a_program_is_asked_for(tmp_path):
    assignment = ASSIGNMENT + "  - {name: builds, points: 1, compile: true}\n"
    report = grade_class(tmp_path, WITHOUT_MAIN, assignment)["header"]
    failed = [result["name"] for result in failures(report) if result["part"] == "classes"]
    assert failed == ["Counter is used"]
