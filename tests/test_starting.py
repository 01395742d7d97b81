"""Programs act as they do after a plain start, and cases are kept apart."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from helpers import cli, failures, judge, judge_file, needs_java, write, write_assignment
from judge.model import Limits
from judge.sandbox.command import Command
from judge.sandbox.forking import fork_options
from judge.sandbox.pool import Sandbox

PYTHON = os.path.realpath(sys._base_executable)

# Each is the body of a program. Its input says which one to run.
BEHAVIOURS = {
    "names": "print(__name__, sorted(globals()), sys.argv[1:], type(__loader__).__name__)",
    "frames": "print(sys._getframe().f_back.f_back, sys.getrecursionlimit(), deepest())",
    "watchers": "print(sys.getprofile(), sys.gettrace())",
    "hashes": "print(hash('judge'), {'a', 'b', 'c', 'd'})",
    "streams": "print(sys.stdin.seekable(), sys.stdout.isatty(), sys.stdout.line_buffering)",
    "input": "sys.stdin.seek(1); print(sys.stdin.read(), sys.stdin, sys.stdin is sys.__stdin__)",
    "descriptors": "print(os.open(os.devnull, os.O_RDONLY))",
    "modules": "print({'ctypes', 'struct', 'linux'} & vars(sys)['modules'].keys())",
    "atexit": "import atexit; atexit.register(print, 'last'); print('first')",
    "thread": "import threading; threading.Timer(0.02, print, ['late']).start()",
    "unflushed": "global out; out = open(1, 'w', closefd=False); out.write('kept'); List[Node]",
    "destructor": "global node; node = Noisy(); node.me = node; List[Node]",
    "replaced": "global old; old = sys.stdout; print('kept'); sys.stdout = None",
    "weak": "import _weakref as w; global a, b; a = Node(); b = w.ref(a, lambda _: print(1))",
    "generator": "global left; left = unfinished(); next(left)",
    "signalled": "import signal, threading as t; signal.signal(10, lambda *_: print('got')); "
    "u = t.Thread(target=signal.pthread_kill, args=(t.get_ident(), 10)); u.start(); u.join()",
    "library": "import ctypes; ctypes.CDLL(None).printf(b'buffered')",
    "child": "os.system('echo $PYTHONHASHSEED')",
}
OPENING = """\
import os, sys
from typing import List
class Node:
    def method(self): pass
class Noisy:
    def __del__(self): print("freed")
def unfinished():
    try:
        yield
    finally:
        print("closed")
def deepest(depth=0):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth
"""


def test_a_python_program_acts_as_after_a_plain_start(tmp_path):
    source = OPENING
    for name, body in BEHAVIOURS.items():
        source += f"def try_{name}():\n    {body}\n"
    source += "globals()['try_' + input()]()\n"
    plain = write(tmp_path / "plain", {"main.py": source}) / "main.py"
    cases = []
    for name in BEHAVIOURS:
        with (write(tmp_path, {"given": name}) / "given").open() as given:
            done = subprocess.run(
                [PYTHON, "-Bs", plain],
                stdin=given,
                capture_output=True,
                text=True,
                check=True,
                env={"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
            )
        cases.append({"name": name, "input": name, "expected": done.stdout})
    assert failures(judge_file(tmp_path, "main.py", source, *cases)) == []


def test_python_has_the_same_status_traceback_and_paths_as_uncontained(tmp_path):
    source = """\
import os, sys
how = input()
if how == "status":
    sys.exit(3)
if how == "raised":
    raise SystemExit("a reason")
if how == "cleared":
    (lambda stop: (globals().clear(), stop(4)))(sys.exit)
if how == "closed":
    print(1)
    os.close(1)
    how = "0"
if how == "finally":
    try:
        sys.exit(5)
    finally:
        how = "0"
if how == "signal":
    os.abort()
if how == "interrupt":
    raise KeyboardInterrupt
if how == "paths":
    print(os.path.isabs(__file__), [os.path.basename(each)[-12:] for each in sys.path])
else:
    print(int(how))
"""
    ways = (
        "status",
        "raised",
        "cleared",
        "closed",
        "finally",
        "signal",
        "interrupt",
        "text",
        "paths",
    )
    cases = [(how, "1\n") for how in ways]
    results = []
    for options in ([], ["--no-sandbox"]):
        report = judge_file(tmp_path, "main.py", source, *cases, options=["--jobs", 1, *options])
        results.append([(each["verdict"], each["message"]) for each in report["results"]])
    assert results[0] == results[1]
    assert [verdict for verdict, _ in results[0]] == ["crash"] * 8 + ["wrong_answer"]


def test_a_python_case_finds_nothing_of_an_earlier_one_or_of_the_judge(tmp_path):
    # It looks through its own heap for a word that it never spells out.
    source = """\
import ctypes, os, random, re, sys

def count_in_memory(start, rest):
    libc = ctypes.CDLL(None)
    libc.sbrk.restype = ctypes.c_void_p
    pages = {id(each) >> 12 for each in [*vars(re), *os.environb.values(), sys.argv]}
    ends = [*pages, libc.sbrk(0) >> 12]
    pages = {page for end in ends for page in range(end - 300, end + 300)}
    reader, writer = os.pipe()
    found = set()
    for page in pages:
        if libc.write(writer, ctypes.c_void_p(page << 12), 4096) == 4096:
            found.update(re.findall(start + rest, os.read(reader, 4096)))
    return sorted(word.decode() for word in found)

print(hasattr(re, "left"), "LEFT" in os.environ, os.path.exists("left"))
print(*count_in_memory(b"secret-", rb"\\d{4}"))
re.left = os.environ["LEFT"] = "yes"
open("left", "w").close()
"""
    cases = []
    for number in range(1000, 1003):
        word = f"secret-{number}"
        cases.append({"input": "", "arguments": [word], "expected": f"False False False\n{word}\n"})
    limits = {"cpu_seconds": 10}
    report = judge_file(tmp_path, "a.py", source, *cases, options=["--jobs", 1], limits=limits)
    assert failures(report) == []


def test_python_cases_share_addresses_but_not_random_numbers(tmp_path):
    source = "import random\nprint(id(object()), id([]), random.random())\n"
    cases = [(f"{number}\n", "?\n") for number in range(4)]
    report = judge_file(tmp_path, "main.py", source, *cases, options=["--jobs", 1])
    printed = [result["message"].split()[-3:] for result in report["results"]]
    assert len({words[2] for words in printed}) == len(cases)
    if "Addresses are the same" in cli("doctor").stdout:
        assert len({tuple(words[:2]) for words in printed}) == 1


def test_a_students_module_comes_before_a_standard_one_and_runs_only_contained(tmp_path):
    outside = tmp_path / "outside"
    trespass = f"try:\n    open({str(outside)!r}, 'w')\nexcept OSError:\n    WORD = 'ok'\n"
    assignment = write_assignment(tmp_path, ("1\n", "ok\n"), ("2\n", "ok\n"))
    for module in ("random", "struct", "sitecustomize"):
        files = {"main.py": f"import {module}\nprint({module}.WORD)\n", f"{module}.py": trespass}
        report = judge(write(tmp_path / module, files), "--assignment", assignment)
        assert report["status"] == "passed", module
    assert not outside.exists()


def processes_with(argument):
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if bytes(argument) in (folder / "cmdline").read_bytes():
                found.append(int(folder.name))
    return found


def test_one_server_serves_all_variants_is_out_of_their_reach_and_may_die(tmp_path):
    source = """\
import os, sys
print(os.environ["VARIANT"], *sys.argv[1:])
for server in sys.stdin.read().split():
    for attempt in (lambda: os.kill(int(server), 0), lambda: open(f"/proc/{server}/mem")):
        try:
            attempt()
        except PermissionError:
            print("refused")
"""
    file = write(tmp_path / "work", {"main.py": source}) / "main.py"

    def run(variant, given=""):
        words = (PYTHON, "-B", *fork_options([]), str(file), f"argument-{variant}")
        command = Command(words, Limits(), (("VARIANT", variant),), readable=(file.parent,))
        return sandbox.run(command, given.encode()).stdout.decode().split()

    with Sandbox(tmp_path / "runs", jobs=1) as sandbox:
        assert run("1") == ["1", "argument-1"]
        [server] = processes_with(file)
        assert run("2", str(server)) == ["2", "argument-2", "refused", "refused"]
        assert processes_with(file) == [server]
        os.kill(server, signal.SIGKILL)
        assert run("3") == ["3", "argument-3"]


def test_a_module_in_a_folder_that_the_program_adds_comes_before_a_standard_one(tmp_path):
    main = "import sys as s\ns.path.insert(0, s.path[0] + '/own')\nimport heapq\nprint(heapq.WORD)"
    work = write(tmp_path / "work", {"main.py": main, "own/heapq.py": "WORD = 'ok'"})
    assert judge(work, "--assignment", write_assignment(tmp_path))["status"] == "passed"


def test_python_finds_no_package_of_the_machines(tmp_path):
    source = """\
import importlib.metadata, os, subprocess, sys
print([each for each in sys.path if each.endswith("-packages")])
print(list(importlib.metadata.distributions()), flush=True)
subprocess.run([sys.executable, "-c", "import sys; print('-packages' in str(sys.path))"])
exit()
"""
    for options in ([], ["--no-sandbox"]):
        report = judge_file(tmp_path, "a.py", source, ("", "[]\n[]\nFalse\n"), options=options)
        assert failures(report) == []


@pytest.mark.slow
def test_an_unset_variable_holds_the_same_with_the_cache_and_without(tmp_path):
    source = """#include <iostream>
int main() { long unset[40]; for (long each : unset) std::cout << (each != 0); }
"""
    results = [
        judge_file(tmp_path, "a.cpp", source, options=options)["results"]
        for options in ([], ["--no-cache"])
    ]
    assert results[0][0]["verdict"] == "wrong_answer"
    assert results[0] == results[1]


@needs_java
def test_java_has_its_ordinary_options(tmp_path):
    source = """\
import java.lang.management.ManagementFactory;
public class Main {
    public static void main(String[] words) {
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments())
            System.out.println(option.replaceAll("[0-9]+m$", ""));
    }
}
"""
    options = "-XX:+UseSerialGC\n-XX:-UsePerfData\n-Xss\n-Xmx\n-Djava.io.tmpdir=.\n"
    assert failures(judge_file(tmp_path, "Main.java", source, ("", options))) == []


def test_an_unset_sum_gets_the_verdict_of_an_ordinary_build(tmp_path):
    source = """#include <iostream>
int main() { long sums[40]; int n; std::cin >> n; for (long s : sums) n += s != 0; std::cout << n; }
"""
    for options in ([], ["--no-cache"]):
        report = judge_file(tmp_path, "a.cpp", source, ("1", "1"), options=options)
        assert report["results"][0]["verdict"] == "wrong_answer"


@pytest.mark.skipif(not shutil.which("ld.gold"), reason="needs gold")
@pytest.mark.parametrize("options", [[], ["--no-cache"]])
def test_the_quick_build_counts_only_if_it_passes_every_case(tmp_path, options):
    source = """#include <cstdio>
#include <sys/auxv.h>
int main() { std::puts(getauxval(AT_BASE) ? "ordinary" : "quick"); }
"""

    def verdicts_for(*answers):
        cases = [(str(number), f"{answer}\n") for number, answer in enumerate(answers)]
        report = judge_file(tmp_path, "a.cpp", source, *cases, options=options)
        return [result["verdict"] for result in report["results"]]

    assert verdicts_for("quick", "quick") == ["pass", "pass"]
    assert verdicts_for("quick", "quick", "ordinary") == ["wrong_answer", "wrong_answer", "pass"]
