"""Parts with `forbid` and `require`. In each program, `HIT` marks the lines that break a rule."""

import json
import re
from pathlib import PurePosixPath

import pytest
import yaml

from helpers import build_binary, cli, judge, needs_java, write
from judge.assignment.load import load_assignment
from judge.checks.rules.ability import constructs_of
from judge.checks.rules.calls import CallGraph
from judge.checks.rules.outline import FileOutline
from judge.checks.rules.reader import Context, FileReader
from judge.checks.rules.search import find_uses
from judge.checks.rules.spec import STATEMENTS, Rule, Topic
from judge.errors import AssignmentError

FORBID = {
    "calls": ["sorted", "list.sort", "std::sort", "Arrays.sort", "strlen", "math.sqrt", "max"],
    "statements": ["for", "while", "goto", "break", "global"],
    "imports": ["numpy", "os.path", "algorithm", "string.h", "java.util.TreeMap"],
    "recursion": True,
}

PYTHON = {
    "clean": '''
"""for x in sorted(xs): import numpy"""
def sorted(items, max=3):  # while max(items)
    return items[:max]
class Box:
    def sort(self):
        return "xs.sort()"
Box().sort()
print(sorted([1], max=1), isinstance(1, int))
''',
    "names": """
if 0: import numpy.linalg as np  # HIT numpy
from math import sqrt as root
from os import path  # HIT os.path
import builtins
xs = [root(2)]  # HIT math.sqrt
xs.sort()  # HIT list.sort
print(list(map(sorted, [])))  # HIT sorted
print(f"{builtins.sorted(xs)}")  # HIT sorted
max = max(xs)  # HIT max
print(max)
""",
    "statements": """
def even(n):
    global seen  # HIT global
    return n == 0 or odd(n - 1)  # HIT recursion
def odd(n):
    return n != 0 and even(n - 1)  # HIT recursion
print([n for n in range(3)])  # HIT for
while True:  # HIT while
    break  # HIT break
""",
    "methods": """
class Stack:
    def __init__(self):
        self.items = []
    def pop(self):
        return self.items.pop()
    def depth(self, other):
        return other.depth(self)  # HIT recursion
""",
}
NATIVE = {
    "own.c": """
#include <stdio.h>
#define NEVER_USED for (;;)
#define SAY(x) do { puts(x); } while (0)
const int limit = 3;
int strlen(const char *new) { return *new; }
int main(void) {
    int max = strlen("for (;;) goto"); /* while (1) */
    switch (max) { case 1: break; }
#if 0
    for (;;) {}
#endif
    SAY("x");
    return max;
}
""",
    "macros.c": """
#include <string.h> // HIT string.h
#define SIZE(s) strlen(s)
#define REPEAT(i, n) for (i = 0; i < n; i++)
int count; // HIT global
int main(void) {
    size_t (*measure)(const char *) = strlen; // HIT strlen
    REPEAT(count, 2) { // HIT for
        count += SIZE("a"); // HIT strlen
    }
    do { goto end; } while (count); // HIT goto while
end:
    return 0;
}
""",
    "library.cpp": """
#include <bits/stdc++.h> // HIT algorithm string.h
using namespace std;
void sort(int *items, int count) {}
int add(int a, int b) { return a + b; }
int add(int a) { return add(a, 1); }
struct Bag {
    vector<int> items;
    int size() { return items.size(); }
};
struct Node {
    Node *next;
    int size() { return next ? 1 + next->size() : 1; } // HIT recursion
};
int main() {
    vector<int> v;
    list<int> l;
    sort(v.data(), 0);
    sort(v.begin(), v.end()); // HIT std::sort
    l.sort(); // HIT list.sort
    int max = std::max(1, 2); // HIT max
    for (int x : v) max += x; // HIT for
    auto down = [](auto self, int n) -> int { return n ? self(self, n - 1) : 0; }; // HIT recursion
}
""",
    "Main.java": """
import java.util.*; // HIT java.util.TreeMap
import static java.lang.Math.max;
public class Main {
    static final int LIMIT = 1;
    static int count; // HIT global
    static void sort(int[] items) { Arrays.sort(items); } // HIT Arrays.sort
    public static void main(String[] words) {
        List<int[]> rows = new ArrayList<>(new TreeMap<String, int[]>().values());
        rows.sort(null); // HIT list.sort
        rows.forEach(java.util.Arrays::sort); // HIT Arrays.sort
        for (int[] row : rows) sort(row); // HIT for
        count = max(1, "while".length()); // HIT max
    }
}
""",
}


def write_task(folder, *parts, **keys):
    parts = [{"name": f"p{n}", "points": 10, **part} for n, part in enumerate(parts)]
    return write(folder, {"assignment.yaml": yaml.dump({"name": "t", "parts": parts, **keys})})


def grade(tmp_path, students, *parts, **keys):
    """Each student's report, by name."""
    for name, files in students.items():
        write(tmp_path / "class" / name, files)
    task = write_task(tmp_path / "task", *parts, **keys)
    done = cli("grade", tmp_path / "class", "--assignment", task, "--out", tmp_path / "out")
    assert done.returncode in (0, 1), done.stderr
    results = json.loads((tmp_path / "out" / "results.json").read_text())
    return {report["submission"]: report for report in results}


def outcomes(report):
    return {result["name"]: result["verdict"] for result in report["results"]}


def marked_lines(source):
    marked = {}
    for number, line in enumerate(source.split("\n"), start=1):
        for name in "".join(re.findall(r"HIT (.*)", line)).split():
            marked.setdefault(name, []).append(number)
    return marked


def found_lines(report):
    found = {}
    for finding in report["findings"]:
        found[finding["key"].split("/")[2]] = [place["line"] for place in finding["locations"]]
    return found


def test_each_forbidden_use_is_found_at_its_line_and_nothing_else(tmp_path):
    sources = {f"{name}.py": source for name, source in PYTHON.items()} | NATIVE
    students = {file.split(".")[0].lower(): {file: text} for file, text in sources.items()}
    students["windows"] = {"w.py": "\ufeff" + PYTHON["names"].replace("\n", "\r\n")}
    reports = grade(tmp_path, students, {"forbid": FORBID})
    for name, files in students.items():
        [(file, source)] = files.items()
        marked = marked_lines(source)
        assert found_lines(reports[name]) == marked, name
        assert len(reports[name]["results"]) == 18
        for result in reports[name]["results"]:
            if result["name"] in marked:
                assert f"{file}:{marked[result['name']][0]}" in result["message"]
            else:
                assert result["verdict"] == "pass", (name, result)


def test_only_the_students_files_of_the_program_count(tmp_path):
    loop = "int twice(int n) { while (0) {} return 2 * n; }\n"
    main = "int twice(int);\nint main(void) { return twice(0); }\n"
    students = {
        "linked": {"main.c": main, "util.c": loop},
        "stray": {
            "main.c": main,
            "util.c": "int twice(int n) { return n; }\n",
            "util_old.c": loop,
            "unrelated.c": loop.replace("twice", "other"),
        },
        "imported": {"main.py": "import util\n", "util.py": "while 0: pass\n"},
        "provided": {"main.py": "import given\n", "given.py": "while 0: pass\n"},
        "classes": {
            "Main.java": "class Main { public static void main(String[] a) { new Used(); } }",
            "Used.java": "class Used {\n Used() { while (hashCode() == 0) {} } }",
            "Other.java": "class Other { Other() { while (hashCode() == 0) {} } }",
        },
    }
    write(tmp_path / "task", {"given.py": "while 0: pass\n"})
    reports = grade(tmp_path, students, {"forbid": {"statements": ["loop"]}}, provide=["given.py"])
    places = {}
    for name, report in reports.items():
        places[name] = [(p["file"], p["line"]) for f in report["findings"] for p in f["locations"]]
    assert places == {
        "linked": [("util.c", 1)],
        "stray": [],
        "imported": [("util.py", 1)],
        "provided": [],
        "classes": [("Used.java", 2)],
    }
    assert reports["stray"]["status"] == reports["provided"]["status"] == "passed"


def test_nothing_passes_without_evidence(tmp_path):
    students = {
        "blank": {"main.py": "# to do\n"},
        "text": {"notes.txt": ""},
        "broken": {"main.py": "def f(:\n  ((\n"},
        "piece": {"piece.c": "int f( { ] ) @\n"},
        "header": {"piece.h": "int f( { ] ) @\n"},
        "odd": {"odd.c": "int f(n) int n; { return n; }\n"},
        "stub": {"main.py": "def f():\n    'To do.'\n    pass\n"},
        "binary": {"notes.txt": "See the program."},
        "unsure": {"main.py": "class A:\n  def sort(self): pass\ndef f(x): x.sort()\n"},
    }
    (tmp_path / "class" / "binary").mkdir(parents=True)
    build_binary("int main() {}", tmp_path / "class" / "binary" / "main")
    reports = grade(tmp_path, students, {"forbid": {"calls": ["sort"]}})
    assert {name: outcomes(report)["sort"] for name, report in reports.items()} == {
        "blank": "missing",
        "text": "missing",
        "broken": "compile_error",
        "piece": "compile_error",
        "header": "review",
        "odd": "pass",
        "stub": "missing",
        "binary": "review",
        "unsure": "review",
    }


def test_required_recursion_must_be_in_the_function_and_in_use(tmp_path):
    recursive = "def total(n):\n    return n and n + total(n - 1)\n"
    looping = "def total(n):\n    for _ in []: pass\n    return 6\n"
    students = {
        "direct": recursive + "print(total(3))\nfor _ in []: pass\n",
        "helper": recursive.replace("total", "go") + "def total(n): return go(n)\nprint(total(3))",
        "looping": looping + recursive.replace("total", "decoy") + "print(total(3))\n",
        "absent": "print(6)\n",
    }
    reports = grade(
        tmp_path,
        {name: {"main.py": source} for name, source in students.items()},
        {"cases": [{"name": "six", "input": "", "expected": "6\n"}]},
        {"require": {"recursion": ["total"], "statements": ["recursion"], "calls": ["print"]}},
        {"forbid": {"statements": ["loop"], "inside": "total"}},
    )
    failed = {}
    for name, report in reports.items():
        failed[name] = {key: each for key, each in outcomes(report).items() if each != "pass"}
    wrong = "wrong_answer"
    assert failed == {
        "direct": {},
        "helper": {},
        "looping": {"total": wrong, "recursion": wrong, "loop": wrong},
        "absent": {"total": "missing", "recursion": wrong, "loop": "missing"},
    }
    assert "decoy (main.py:5), which the program never calls" in str(reports["looping"])


def test_a_driver_that_another_part_provides_calls_the_students_functions(tmp_path):
    write(tmp_path / "task", {"main.py": "import sums\nfor n in [3]: print(sums.total(n))\n"})
    work = {
        "sums.py": "def total(n):\n    return n and n + total(n - 1)\n",
        "main.py": "import sums\nwhile False: pass\n",
    }
    task = write_task(
        tmp_path / "task",
        {"provide": ["main.py"], "cases": [{"name": "six", "input": "", "expected": "6\n"}]},
        {"require": {"recursion": True}},
        {"forbid": {"statements": ["loop"]}},
    )
    report = judge(write(tmp_path / "work", work), "--assignment", task)
    assert outcomes(report) == {"six": "pass", "recursion": "pass", "loop": "pass"}


@pytest.mark.slow
@needs_java
def test_a_typo_is_mended_before_the_rules_are_checked(tmp_path):
    source = "class Main { public static void main(String[] a) {\nSystem.out.print(1)\n} }\n"
    task = write_task(tmp_path / "task", {"forbid": {"statements": ["for"]}})
    report = judge(write(tmp_path / "work", {"Main.java": source}), "--assignment", task)
    assert (outcomes(report), report["score"]) == ({"for": "compile_error"}, 8)


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        ("{statements: [whlie]}", "unknown statement 'whlie'. Did you mean 'while'?"),
        ("{calls: [a b]}", "not a function's name"),
        ("{calls: [sort, sort()]}", "listed twice"),
        ("{}", "list at least one of"),
        ("{calls: [f], program: B}", "no part with cases has the program 'B'"),
    ],
)
def test_a_rule_that_could_never_match_is_refused(tmp_path, rules, complaint):
    text = f"name: t\nparts:\n  - name: r\n    points: 1\n    forbid: {rules}\n"
    write(tmp_path, {"assignment.yaml": text})
    with pytest.raises(AssignmentError) as refused:
        load_assignment(str(tmp_path))
    assert "line 5" in str(refused.value)
    assert complaint in str(refused.value)


def found(language, topic, subject, source):
    """Say whether a file surely uses something: True, False, or None if a person must look."""
    constructs, file = constructs_of(language), PurePosixPath("work")
    outline = FileOutline(file, language, constructs.module_of(file))
    FileReader(outline, constructs.parse(source)).read(Context(namespace=outline.module))
    rule = Rule(Topic(topic), subject, subject, ())
    uses = find_uses(rule, CallGraph([outline], set()), is_required=False)
    return any(use.is_sure for use in uses) or (None if uses else False)


def java(members):
    return f"import static java.lang.Math.*; class A {{ {members} }}"


@pytest.mark.parametrize(
    ("language", "entry", "source", "expected"),
    [
        ("Python", "math.sqrt", "import math as m\nk = m\nk.sqrt(2)", True),
        ("Python", "math.sqrt", "from math import *\nsqrt(2)", True),
        ("Python", "math.sqrt", "__import__('math').sqrt(2)", True),
        ("Python", "math", "from math import *\nprint(2)", False),
        ("Python", "math", "from math import pow\npow(2, 2)", True),
        ("Python", "builtins.compile", "import re\nre.compile('')", False),
        ("Python", "builtins.compile", "compile('', '', '')", True),
        ("Python", "len", "sorted([], key=len)", True),
        ("Python", "len", "[len(x) for len in fs]", False),
        ("Python", "max", "class A:\n max = 1\n def f(self): return max([])", True),
        ("Python", "max", "def f():\n global max\n max = 1\ndef g(): return max", False),
        ("Python", "input", "with open('a') as input: input.read()", False),
        ("Python", "next", "def f(node): return node.next", False),
        ("Python", "list.count", "def f(x): x.count(1)", None),
        ("Python", "list.count", "def f(x: list[int]): x.count(1)", True),
        ("Python", "list.count", "x = input()\nx.count('a')", False),
        ("Python", "list.sort", "class A(list):\n def f(self): self.sort()", True),
        ("Python", "sorted", "eval('sorted([])')", None),
        ("Python", "sum", "eval(input('What to sum: '))", False),
        ("Python", "sort", "getattr([], 'sort')()", None),
        ("Python", "sum", "sum([" + "1 + " * 1100 + "1])", None),
        ("C", "free", "struct s { void (*free)(); }; void f(struct s *p) { p->free(); }", False),
        ("C", "floor", "enum { floor }; int f() { return floor; }", False),
        ("C", "max", "#define BEST max\nint f(int max) { return BEST; }", False),
        ("C", "abs", "#define A(x) B(x)\n#define B(x) abs(x)\nint f() { return A(1); }", True),
        ("C++", "count", "void f(int n) { vector<int> count(n); count[0] = 1; }", False),
        ("C++", "std.vector", "using Row = std::vector<int>;", True),
        ("C++", "std.sort", "void f(list<int> l) { l.sort(); }", False),
        ("C++", "std.min", "namespace my { int min() {} } int f() { return my::min(); }", False),
        ("C++", "Hand", "int Hand::size() { return abs(1); }", False),
        ("C++", "vector.clear", "typedef vector<int> V; void f(V v) { v.clear(); }", True),
        ("Java", "Math", java("int f() { return abs(1); }"), True),
        ("Java", "Math", java("Object f() { return new Object(); }"), False),
        ("Java", "ArrayList", java("Object f() { return new java.util.ArrayList<A>(); }"), True),
        ("Java", "String.split", java("void f(String[] a) { a[0].split(s); }"), None),
        ("Java", "List.sort", java("static List<A> all; void f() { A.all.sort(null); }"), True),
        ("Java", "Arrays.sort", java("void f() { g().sort(); }"), False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_whose_function_a_name_is(language, entry, source, expected):
    assert found(language, "calls", entry, source) is expected


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("Python", "def f():\n g = lambda: g()", True),
        ("Python", "class A:\n def f(s): pass\nclass B(A):\n def f(s): super().f()", False),
        ("C", "void delete(int *this) { delete(this); }", True),
        ("C++", "void f() { function<void()> g; g = [&] { g(); }; }", True),
        ("C++", "void f(int) { f(1.0); } void f(double) {}", None),
        ("C++", "struct T { unique_ptr<T> next; int size() { return next->size(); } };", True),
        ("Java", java("int f(int a) { return f(a, 1); } int f(int a, int b) { return 0; }"), False),
        ("Java", java("A next; int size() { return next.size(); }"), True),
    ],
)
def test_what_counts_as_recursion(language, source, expected):
    assert found(language, "recursion", "", source) is expected


EVERY_STATEMENT = {
    "Python": (
        "def f():\n global g\n nonlocal n\n with a: yield [x for x in y if x][1:]\n del a\n"
        " try: assert (lambda: 1 if a else 2)\n finally: raise E\n"
        " while a:\n  match a:\n   case 1: break\n  continue\n return\nclass A: pass",
        "do goto struct template new macro using-namespace",
    ),
    "C++": (
        "#define N 1\nusing namespace std; int g; class A {}; template <class T> struct B {};\n"
        "void f() { for (;;) break; do continue; while (g); if (g ? 1 : 0) goto e; switch (g) {}\n"
        "try { throw [] {}; } catch (...) {} assert(g); delete new A; e: return; }",
        "comprehension nonlocal with yield slice",
    ),
    "Java": (
        "class A { static int g; void f() { for (;;) break; do continue; while (g > 0);\n"
        "if (a ? b : c) return; switch (g) {} try { throw new E(() -> 1); } finally {}\n"
        "assert a; } }",
        "comprehension goto struct template delete macro using-namespace nonlocal with yield slice",
    ),
}


@pytest.mark.parametrize("language", EVERY_STATEMENT)
def test_each_statement_that_a_language_has_is_found(language):
    source, lacking = EVERY_STATEMENT[language]
    absent = {name for name in STATEMENTS if not found(language, "statements", name, source)}
    assert absent == set(lacking.split())
