"""A program builds and finds its files as in its IDE. What this machine lacks goes to review.

These tests hold for any compiler and JDK that comes first on PATH.
"""

import io
import json
import os
import shutil
import subprocess
import zipfile

import pytest

from helpers import cli, judge, needs_java, verdicts, write, write_assignment

PASS_OR_REVIEW = ("pass", "review")  # by the version of the compiler
PROJECT = '<Project><ItemGroup><ClCompile Include="{}" /></ItemGroup></Project>'


def native(body, before=""):
    return f'#include <stdio.h>\n{before}\nint main(void) {{\n{body}\nputs("ok");\nreturn 0;\n}}\n'


def java(body, before=""):
    main = f"public static void main(String[] words) throws Exception {{\n{body}\n}}"
    return f"{before}\npublic class Main {{ {main} }}\n"


def check_class(tmp_path, students, env=None, **keys):
    """Grade students as one class. Each is (files, verdict or verdicts, part of the message)."""
    for name, (files, _, _) in students.items():
        write(tmp_path / "class" / name, files)
    assignment = write_assignment(tmp_path, ("note.txt\n", "ok\n"), **keys)
    cli("grade", tmp_path / "class", "--assignment", assignment, "--out", tmp_path / "out", env=env)
    reports = json.loads((tmp_path / "out" / "results.json").read_text())
    assert {report["submission"] for report in reports} == set(students)
    surprises = {}
    for report in reports:
        _, expected, words = students[report["submission"]]
        [result] = report["results"]
        allowed = expected if isinstance(expected, tuple) else (expected,)
        is_explained = result["verdict"] == "pass" or words in result["message"]
        if result["verdict"] not in allowed or not is_explained:
            surprises[report["submission"]] = (result["verdict"], result["message"])
    assert not surprises, json.dumps(surprises, indent=1)


def cpp_file(body, before=""):
    return {"main.cpp": native(body, before)}


def c_file(body, before=""):
    return {"main.c": native(body, before)}


ACROSS_COMPILERS = {
    "old-c": ({"a.c": 'twice(n) { return 2 * n; }\nmain() { puts("ok"); }'}, "pass", ""),
    "c23-bool": (c_file("bool done = false; int *none = nullptr;"), "pass", ""),
    "c23-constexpr": (c_file("constexpr int size = 3;"), PASS_OR_REVIEW, "newer C compiler"),
    "late-struct": (
        c_file("", "void f(struct room r);\nstruct room { int w; };\nvoid f(struct room r) {}"),
        "pass",
        "",
    ),
    "static-class": (cpp_file("Room room;", "static class Room { int w; };"), "pass", ""),
    "qualified": (cpp_file("", "struct Room { void Room::open() {} };"), "pass", ""),
    "register": (cpp_file("register int count = 0;"), "pass", ""),
    "cleared-array": (cpp_file("int size = 2; int seen[size] = {0};"), "pass", ""),
    "void-main": ({"a.c": '#include <stdio.h>\nvoid main() { puts("ok"); }'}, "pass", ""),
    "reserved": (
        cpp_file("std::vector<char> v; v.reserve(2); v[1] = 0;", "#include <vector>"),
        "pass",
        "",
    ),
    "concept": (cpp_file("", "template <class T> concept Any = true;"), "pass", ""),
    "newer-unmarked": (cpp_file("Pair pair(1, 2);", "struct Pair { int a, b; };"), "pass", ""),
    "print": (cpp_file('std::print("{}", "");', "#include <print>"), PASS_OR_REVIEW, "print"),
    "format": (cpp_file('std::format("{}", 1);', "#include <string>"), PASS_OR_REVIEW, "format"),
    "lax-conversion": (cpp_file("void *any = 0; int *p = any;"), PASS_OR_REVIEW, ""),
    "library-inside": (
        cpp_file("std::pair<int, int>()._Myval;", "#include <utility>"),
        "review",
        "",
    ),
    "semicolon": (cpp_file("int count = 1"), "compile_error", "expected"),
    "undeclared": (c_file("total = 1;"), "compile_error", "total"),
    "never-defined": (cpp_file("show();", "void show();"), "compile_error", "show"),
}


@pytest.mark.slow
def test_the_version_of_the_compiler_decides_no_zero(tmp_path):
    check_class(tmp_path, ACROSS_COMPILERS)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("clang++"), reason="needs Clang")
def test_clang_under_the_names_of_gcc_as_on_a_mac(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "g++").symlink_to(shutil.which("clang++"))
    (tmp_path / "bin" / "gcc").symlink_to(shutil.which("clang"))
    check_class(tmp_path, ACROSS_COMPILERS, {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"})


def test_a_missing_header_is_the_students_only_if_that_is_clear(tmp_path):
    students = {
        "library": (c_file("", "#include <plotting/axes.h>"), "review", "header plotting/axes.h"),
        "quoted-library": (c_file("", '#include "SDL_none.h"'), "review", "header SDL_none.h"),
        "own": (c_file("", '#include "rooms.h"'), "compile_error", "rooms.h"),
        "misspelt": (c_file("", "#include <stdilb.h>"), "compile_error", "stdilb.h"),
        "unlinked": (c_file("forkpty_of_mine();", "#include <pty.h>"), "review", "pty.h"),
        "other-language": ({"main.hs": 'main = putStrLn "ok"'}, "review", "main.hs"),
    }
    check_class(tmp_path, students)


def test_code_cannot_pass_for_a_fault_of_the_machine(tmp_path):
    spelt_out = '_Static_assert(0, "No space " "left on device");'
    students = {
        "disk": (c_file("", "#error No space left on device"), "compile_error", "No space"),
        "crash": (c_file("", "#error internal compiler error"), "compile_error", "internal"),
        "disguised": (c_file("", spelt_out), "review", "No space"),
        "interpreter": ({"run": "#!/usr/bin/env no-such-tool\n"}, "review", "no-such-tool"),
    }
    check_class(tmp_path, students)


def test_a_program_may_use_the_names_of_the_libraries(tmp_path):
    own_strlen = (
        'extern "C" unsigned long strlen(const char* s) { return *s ? 1 + strlen(s + 1) : 0; }'
    )
    own_new = (
        "#include <cstdlib>\nint news; void* operator new(size_t n) { news++; return malloc(n); }"
    )
    in_helper = cpp_file("new int; if (!news) return 1;", '#include "helper.h"')
    in_order = cpp_file(
        "if (a + b + c != 4) return 1;", '#include "a.h"\n#include "b.h"\n#include "c.h"'
    )
    for name, value in (("a", "1"), ("b", 'atoi("1")'), ("c", "b + 1")):
        in_order[f"{name}.h"] = f"extern int {name};"
        in_order[f"{name}.cpp"] = f'#include <stdlib.h>\n#include "b.h"\nint {name} = {value};'
    students = {
        "initialised-in-order": in_order,
        "variables": cpp_file("link = write = 1;", "int link, write;"),
        "function": cpp_file("", own_strlen),
        "helper": in_helper | {"helper.h": "extern int news;", "helper.cpp": own_new},
    }
    check_class(tmp_path, {name: (files, "pass", "") for name, files in students.items()})


def test_only_a_real_main_function_counts(tmp_path):
    raw = 'const char *art = R"(\n/* // "\n#include "none.h"\n)";'
    method = {"game.cpp": "struct Game { int main() { return 1; } };\nint rounds() { return 1; }"}
    students = {
        "raw-string": ({"main.cpp": native("", raw) + "/* end */"} | method, "pass", ""),
        "method": (cpp_file("rounds();", "int rounds();") | method, "pass", ""),
        "broken": (
            {"a.cpp": "struct A { int main() { if (", "b.cpp": ""},
            "compile_error",
            "a.cpp",
        ),
    }
    check_class(tmp_path, students)


def test_the_probe_is_not_held_to_the_teachers_warnings(tmp_path):
    # The last two flags rule out any program that includes <stdio.h>, as the probe does.
    flags = ["-ansi", "-pedantic-errors", "-Wall", "-Werror", "-Wsystem-headers", "-Wpadded"]
    students = {
        "silent": ({"a.c": "int main(void) { return 0; }\n"}, "wrong_answer", ""),
        "unused": ({"a.c": "int main(void) { char c; return 0; }\n"}, "compile_error", "unused"),
    }
    check_class(tmp_path, students, flags={"C": flags})


def test_an_assignment_can_ask_for_a_sanitizer(tmp_path):
    students = {
        "right": (cpp_file("int *two = new int[2]; two[1] = 0;"), "pass", ""),
        "overrun": (cpp_file("int *two = new int[2]; two[2] = 0;"), "crash", ""),
    }
    check_class(tmp_path, students, flags={"C++": ["-fsanitize=address"]})


def reads(path, before=""):
    """A C program that prints a file, given a C expression for its path."""
    body = f'char s[99]; {before} fgets(s, 99, fopen({path}, "r")); puts(s);'
    return f"#include <stdio.h>\nint main(void) {{ {body} }}"


def test_a_program_opens_the_files_handed_in_with_it(tmp_path):
    joined = 'sprintf(s, "..\\\\Maps\\\\level%d.txt", 1);'
    prefers_file = 'if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);'
    beside_itself = (
        "from pathlib import Path\nhere = Path(__file__).parent\n"
        "(here / 'log.txt').write_text('x')\nprint((here / 'a.txt').read_text())"
    )
    layouts = {
        "beside": {"hw/main.c": reads('"a.txt"'), "hw/a.txt": "ok", "a.txt": "no"},
        "from-root": {"hw/src/main.c": reads('"src/a.txt"'), "hw/src/a.txt": "ok"},
        "from-build": {"main.c": reads('"../../a.txt"'), "a.txt": "ok"},
        "windows": {"main.c": reads('"DATA\\\\A.txt"'), "data/a.txt": "ok"},
        "drive": {"main.c": reads('"C:\\\\Users\\\\me\\\\a.txt"'), "a.txt": "ok"},
        "home": {"main.c": reads('"/Users/me/hw/a.txt"'), "a.txt": "ok"},
        "joined": {"main.c": reads("s", joined), "maps/level1.txt": "ok"},
        "typed": {
            "app/src/main.c": reads("s", 'scanf("%98s", s);'),
            "app/app.vcxproj": PROJECT.format("src\\main.c"),
            "app/note.txt": "ok",
        },
        "stale-input": {
            "main.c": native(f"{prefers_file} if (getchar() != 'n') return 0;"),
            "in.txt": "old",
        },
        "python": {"src/main.py": "print(open('data/a.txt').read())", "data/a.txt": "ok"},
        "python-beside": {"src/main.py": beside_itself, "src/a.txt": "ok"},
        "script": {"run": "#!/bin/sh\ncat a.txt", "a.txt": "ok\n"},
    }
    check_class(tmp_path, {name: (files, "pass", "") for name, files in layouts.items()})


def python_file(text):
    return {"main.py": f"{text}\nprint('ok')\n"}


def test_python_that_needs_what_is_not_here(tmp_path):
    add_folder = "sys.path.append(sys.path[0] + '/lib')"
    in_main = "def main():\n    import absent_lib\nif __name__ == '__main__':\n    main()"
    students = {
        "package": (python_file("import absent_lib.charts"), "review", "package absent_lib"),
        "in-main": (python_file(in_main), "review", "absent_lib"),
        "in-module": (
            python_file("import ui") | {"ui.py": "import winsound"},
            "review",
            "winsound",
        ),
        "not-allowed": (python_file("import cpplint"), "review", "cpplint"),
        "guarded": (python_file("try: import absent_lib\nexcept ImportError: pass"), "pass", ""),
        "never-run": (python_file("def plot():\n    import absent_lib"), "pass", ""),
        "own": (python_file("import helpers"), "crash", "helpers"),
        "misspelt": (python_file("import maths"), "crash", "maths"),
        "own-path": (
            python_file(f"import sys\n{add_folder}\nimport utils") | {"lib/utils.py": ""},
            "pass",
            "",
        ),
        "f-string": (python_file('text = f"{"-".join("ab")}"'), PASS_OR_REVIEW, "newer Python"),
        "generic": (python_file("def first[T](x: T): pass"), PASS_OR_REVIEW, "newer Python"),
        "batched": (python_file("from itertools import batched"), PASS_OR_REVIEW, "batched"),
        "open-field": (python_file('print(f"{1", "x")'), "compile_error", "SyntaxError"),
        "relative": (
            python_file("from . import ui\nimport sys\nassert len(sys.argv) == 1") | {"ui.py": ""},
            "pass",
            "",
        ),
    }
    check_class(tmp_path, students)


def test_an_assignment_can_allow_python_packages(tmp_path):
    students = {
        "with-dependency": (python_file("import jinja2, markupsafe, yaml"), "pass", ""),
        "another": (python_file("import click"), "review", "click"),
        "the-judge": (python_file("import judge"), "review", "judge"),
        "beside": (
            python_file(
                "import os, yaml\nfolder = os.path.dirname(os.path.realpath(yaml.__file__))\n"
                "open(folder + '/../cpplint.py')"
            ),
            "review",
            "denied",
        ),
    }
    check_class(tmp_path, students, packages=["Jinja2", "yaml"])


@pytest.mark.parametrize("package", ["absent-lib", "ccc-judge"])
def test_a_package_that_cannot_be_allowed_is_not_the_students_fault(tmp_path, package):
    assignment = write_assignment(tmp_path, packages=[package])
    done = cli("run", write(tmp_path / "work", python_file("")), "--assignment", assignment)
    assert done.returncode == 2
    assert package in done.stdout + done.stderr


SAYS_OK = 'System.out.println("ok");'


@needs_java
@pytest.mark.slow
def test_java_starts_from_any_main(tmp_path):
    nested = (
        f"class A {{ static class B {{ public static void main(String[] a) {{ {SAYS_OK} }} }} }}"
    )
    instance = f"package p;\nclass A {{ void main(String[] a) {{ {SAYS_OK} }} }}"
    compact = (
        "public record Word(String text) {}\n"
        'void main() { IO.readln(); IO.println(List.of(new Word("ok")).get(0).text()); }'
    )
    resource = 'new java.util.Scanner(Main.class.getResourceAsStream("{}")).next()'
    both = f"{resource.format('/o.txt')} + {resource.format('k.txt')}"
    students = {
        "nested": ({"A.java": nested}, "pass", ""),
        "instance": ({"A.java": instance}, "pass", ""),
        "compact": ({"my work.java": compact}, "pass", ""),
        "resources": (
            {
                "src/main/java/hw/Main.java": java(f"System.out.println({both});", "package hw;"),
                "src/main/java/hw/k.txt": "k",
                "src/main/resources/o.txt": "o",
            },
            "pass",
            "",
        ),
        "library": ({"Main.java": java("", "import org.absent.Chart;")}, "review", "org.absent"),
    }
    check_class(tmp_path, students)


@needs_java
def test_java_gets_the_assignments_stack(tmp_path):
    down = "class Down { static int go(int n) { return n == 0 ? 0 : 1 + go(n - 1); } }"
    students = {"deep": ({"Main.java": java(f"Down.go(1500000); {SAYS_OK}") + down}, "pass", "")}
    check_class(tmp_path, students, limits={"stack_mb": 100, "memory_mb": 512})


@needs_java
@pytest.mark.slow
def test_java_that_needs_what_is_not_here(tmp_path):
    write(tmp_path, {"Greeter.java": "package org.greet; public class Greeter {}"})
    subprocess.run(["javac", "-d", ".", "Greeter.java"], cwd=tmp_path, check=True)
    jar = io.BytesIO()
    with zipfile.ZipFile(jar, "w") as archive:
        archive.write(tmp_path / "org/greet/Greeter.class", "org/greet/Greeter.class")
    uses_jar = java(f"new Greeter(); {SAYS_OK}", "import org.greet.Greeter;")
    switch = (
        f"Object o = 1; switch (o) {{ case Integer n when n > 0 -> {SAYS_OK} default -> {{}} }}"
    )
    get_first = 'System.out.println(java.util.List.of("ok").getFirst());'
    module = java('IO.println(List.of("ok").get(0));', "import module java.base;")
    reads_file = 'System.out.println(new java.util.Scanner(new java.io.File("src/a.txt")).next());'
    students = {
        "jar": ({"Main.java": uses_jar, "lib/greet.jar": jar.getvalue()}, "pass", ""),
        "switch": ({"Main.java": java(switch)}, PASS_OR_REVIEW, "newer Java"),
        "method": ({"Main.java": java(get_first)}, PASS_OR_REVIEW, "newer Java"),
        "module": ({"Main.java": module}, "pass", ""),
        "file": ({"src/Main.java": java(reads_file), "src/a.txt": "ok"}, "pass", ""),
        "whole-package": (
            {"Main.java": java(SAYS_OK, "import hw.*;"), "hw/A.java": "package hw; class A {}"},
            "pass",
            "",
        ),
        "misspelt": ({"Main.java": java("", "import java.utils.*;")}, "compile_error", "utils"),
        "own": ({"Main.java": java("", "package hw; import hw.ui.*;")}, "compile_error", "hw.ui"),
        "lower-case": ({"Main.java": java(SAYS_OK.lower())}, "compile_error", "system"),
        "throws": ({"A.java": "class A { void main() { int n = 1 / 0; } }"}, "crash", ""),
        "extra-brace": ({"A.java": "class A { }\nvoid main() { }\n}"}, "compile_error", "A.java"),
    }
    check_class(tmp_path, students)


def test_a_binary_for_another_system_goes_to_a_person(tmp_path):
    work = write(tmp_path / "work", {"main.exe": b"MZ\x90\0"})
    report = judge(work, "--assignment", write_assignment(tmp_path))
    assert verdicts(report) == {"A": {"review"}}
