"""`memory: true` fails a case for a memory error or a leak, and for nothing else."""

import json
import os
import shutil

import pytest
import yaml

from helpers import SUBMISSIONS, judge, prints, write

SOUND = ("clean", "reachable", "held-at-exit", "library", "mapped", "deep", "busy")
FAULTS = {
    "lost-list": "24 bytes in 3 blocks",
    "lost-then-exit": "never freed",
    "lost-quietly": "8 bytes in 1 block",
    "lost-ring": "never freed",
    "lost-line": "never freed",
    "heap-overflow": "used past its end",
    "global-overflow": "a global array",
    "use-after-free": "after it was freed",
    "double-free": "freed twice",
}
CPP = """\
#include <iostream>
#include <map>
#include <string>
#include <vector>
struct Owner { int *value = new int; ~Owner() { delete value; } } owner;
int main(int, char **words) {
    std::ios::sync_with_stdio(false);
    std::string mode = words[1];
    static std::map<int, std::string> kept{{1, std::string(99, 'x')}};
    std::vector<int> items{1, 2, 3};
    items.pop_back();
    try { items.at(9); } catch (const std::exception &) {}
    std::cout << "ok" << std::endl;
    if (mode == "exits") exit(0);
    if (mode == "leaks") new std::string(99, 'y');
    if (mode == "past-size") items[2] = 1;
    if (mode == "mismatch") delete new int[3];
}
"""


def assignment(folder, names, hidden=(), **keys):
    cases = []
    for name in names:
        case = {"name": name, "arguments": [name], "input": "line\n", "expected": "ok\n"}
        cases.append(case | {"hidden": name in hidden})
    parts = [{"name": "main", "points": 100, "memory": True, "cases": cases}]
    document = yaml.safe_dump({"name": "own", "parts": parts, **keys})
    return write(folder / "own", {"assignment.yaml": document})


def by_name(report):
    return {result["name"]: result for result in report["results"]}


def test_errors_and_leaks_in_c_have_their_kind_and_line(tmp_path):
    source = SUBMISSIONS / "memory.c"
    own = assignment(tmp_path, [*SOUND, *FAULTS], limits={"memory_mb": 32})
    report = judge(source, "--assignment", own)
    results = by_name(report)
    assert {name: results[name]["message"] for name in SOUND} == dict.fromkeys(SOUND, "")
    lines = {}
    for number, line in enumerate(source.read_text().splitlines(), start=1):
        lines |= dict.fromkeys(line.partition("/*")[2].split(), number)
    for name, words in FAULTS.items():
        assert (results[name]["verdict"], results[name]["credit"]) == ("crash", 0), name
        assert words in results[name]["message"]
        assert f"memory.c:{lines[name]}." in results[name]["message"]
    locations = {finding["key"]: finding["locations"] for finding in report["findings"]}
    assert locations["double-free"] == [{"file": "memory.c", "line": lines["double-free"]}]
    assert len(locations["memory-leak"]) == 3


@pytest.mark.slow
def test_what_the_cpp_library_keeps_is_no_leak(tmp_path):
    own = assignment(tmp_path, ["clean", "exits", "leaks", "past-size", "mismatch"])
    report = judge(write(tmp_path / "work", {"main.cpp": CPP}), "--assignment", own)
    assert report["score"] == 40
    lines = {finding["key"]: finding["locations"][0]["line"] for finding in report["findings"]}
    assert lines == {"memory-leak": 15, "heap-overflow": 16, "mismatched-free": 17}


def test_the_line_is_the_students_and_never_from_a_hidden_case(tmp_path):
    own = assignment(
        tmp_path,
        ["shown", "secret"],
        hidden=["secret"],
        provide=["main.c"],
        flags={"C": ["-Wall", "-Werror", "-ansi", "-pedantic"]},
    )
    main = (
        "#include <stdio.h>\nvoid act(char letter);\n"
        'int main(int n, char **words) { act(words[n - 1][1]); puts("ok "); return 0; }\n'
    )
    write(own, {"main.c": main})
    library = (
        "#include <stdlib.h>\nvoid act(char letter) {\n"
        "    char *text = malloc(1);\n"
        "    if (letter == 'e') text[1] = 0;\n}\n"
    )
    report = judge(write(tmp_path / "work", {"act.c": library}), "--assignment", own)
    assert report["score"] == 0  # its slip of form earns nothing beside a leak
    [finding] = report["findings"]
    assert finding["locations"] == [{"file": "act.c", "line": 3}]
    assert "act.c:4" not in json.dumps(report)


def test_other_languages_just_run(tmp_path):
    work = write(tmp_path / "work", {"main.py": "print('ok')\n"})
    assert judge(work, "--assignment", assignment(tmp_path, ["one"]))["status"] == "passed"


@pytest.mark.slow
def test_a_compiler_without_sanitizers_leaves_the_case_to_a_person(tmp_path):
    script = (
        f'#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1;; esac\nexec {shutil.which("gcc")} "$@"\n'
    )
    tools = write(tmp_path / "tools" / "bin", {"gcc": script})
    (tools / "gcc").chmod(0o755)
    work = write(tmp_path / "work", {"main.c": prints("ok\n")})
    path = f"{tools}{os.pathsep}{os.environ['PATH']}"
    report = judge(work, "--assignment", assignment(tmp_path, ["one"]), env={"PATH": path})
    [result] = report["results"]
    assert result["verdict"] == "review" and "sanitizers" in result["message"]


@pytest.mark.slow
def test_a_program_too_large_for_the_checks_is_not_failed(tmp_path):
    source = (
        "#include <stdio.h>\n#include <string.h>\n"
        "static char room[700 << 20];\n"
        "int main(int count, char **words) {\n"
        "#ifdef __SANITIZE_ADDRESS__\n    memset(room, count, sizeof room);\n#endif\n"
        '    puts("ok");\n}\n'
    )
    own = assignment(tmp_path, ["one", "two", "three"], limits={"memory_mb": 16})
    report = judge(write(tmp_path / "work", {"main.c": source}), "--assignment", own)
    assert {result["verdict"] for result in report["results"]} == {"review"}


@pytest.mark.slow
def test_a_strict_part_wants_every_block_freed(tmp_path):
    own = assignment(tmp_path, ["clean", "reachable", "exits"])
    file = own / "assignment.yaml"
    file.write_text(file.read_text().replace("memory: true", "memory: strict"))
    in_c = by_name(judge(SUBMISSIONS / "memory.c", "--assignment", own))
    assert (in_c["clean"]["verdict"], in_c["reachable"]["verdict"]) == ("pass", "crash")
    in_cpp = judge(write(tmp_path / "work", {"main.cpp": CPP}), "--assignment", own)
    assert in_cpp["score"] == 100
