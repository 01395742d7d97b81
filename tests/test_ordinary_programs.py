"""Containment lets ordinary programs work, and sends to a person those that it can't."""

import shutil
import subprocess

import pytest

from helpers import c_program, judge, judge_file, needs_java, write, write_assignment
from judge.sandbox import landlock

RUNS_ITS_INPUT = """
import os, sys
open("a", "w").write("ok")
exec(sys.stdin.read())
"""


def outcomes(tmp_path, name, source, inputs, **settings):
    """For each named input, the verdict and message of a program that should print "ok"."""
    cases = [{"name": n, "input": given, "expected": "ok\n"} for n, given in inputs.items()]
    report = judge_file(tmp_path, name, source, *cases, **settings)
    return {result["name"]: (result["verdict"], result["message"]) for result in report["results"]}


def check(found, table):
    """Each row of the table ends in the verdict, and in words of the message."""
    assert found.keys() == table.keys()
    wrong = {}
    for name, (*_, verdict, words) in table.items():
        if found[name][0] != verdict or words not in found[name][1]:
            wrong[name] = found[name]
    assert wrong == {}


def check_python(tmp_path, table):
    inputs = {name: row[0] for name, row in table.items()}
    check(outcomes(tmp_path, "a.py", RUNS_ITS_INPUT, inputs, limits={"cpu_seconds": 5}), table)


PYTHON_WORKS = {
    "copy": "import shutil; shutil.copy('a', 'b'); shutil.copy2('b', 'c'); print(open('c').read())",
    "tree": "import shutil; os.mkdir('d'); shutil.move('a', 'd'); shutil.copytree('d', 'e')\n"
    "shutil.rmtree('d'); print(open('e/a').read())",
    "mode-and-times": "os.chmod('a', 0o600); os.utime('a', (1, 1)); print('ok')",
    "touch": "import pathlib; new = pathlib.Path('ok'); new.touch(); new.touch()\n"
    "print(*new.parent.glob('o*'))",
    "locks": "import fcntl; file = open('a', 'r+'); fcntl.flock(file, fcntl.LOCK_EX)\n"
    "fcntl.lockf(file, fcntl.LOCK_EX); print(file.read())",
    "tempfile": "import tempfile\nwith tempfile.TemporaryDirectory() as folder:\n"
    " tempfile.NamedTemporaryFile(dir=folder).close(); tempfile.TemporaryFile(); print('ok')",
    "sqlite": "import sqlite3; db = sqlite3.connect('db'); db.execute('pragma journal_mode=wal')\n"
    "db.execute(\"create table t as select 'ok'\"); db.commit()\n"
    "print(*db.execute('select * from t').fetchone())",
    "shelve": "import shelve\nwith shelve.open('s') as s: s['k'] = 'ok'; print(s['k'])",
    "user": "import getpass; getpass.getuser(); print('ok')",
    "fifo": "os.mkfifo('pipe'); print('ok')",
    "shared-value": "import multiprocessing as m; total = m.Value('i', 0); queue = m.Queue()\n"
    "def add():\n"
    " for _ in range(200):\n"
    "  with total.get_lock(): total.value += 1\n"
    " queue.put('ok')\n"
    "both = [m.Process(target=add) for _ in 'ab']\n"
    "for one in both: one.start()\n"
    "for one in both: one.join()\n"
    "assert total.value == 400; print(queue.get())",
    "executor": "from concurrent.futures import ProcessPoolExecutor\n"
    "with ProcessPoolExecutor() as pool: print(*pool.map(str.lower, 'OK'), sep='')",
    "spawn": "import multiprocessing as m; m.set_start_method('spawn'); pool = m.Pool(1)\n"
    "print(pool.apply(str.lower, ['OK'])); pool.close(); pool.join()",
}
PYTHON_WORKS_ON_A_NEW_KERNEL = {
    "pool": "from multiprocessing import Pool\n"
    "with Pool() as pool: print(''.join(pool.map(str.lower, 'OK')))",
    "end-a-child": "import subprocess; child = subprocess.Popen(['sleep', '9']); child.kill()\n"
    "assert child.wait() == -9; print('ok')",
    "truncate": "os.truncate('a', 1); print(open('a').read() + 'k')",
}


def test_what_python_programs_commonly_do_works(tmp_path):
    programs = dict(PYTHON_WORKS)
    if landlock.confines_signals():
        programs.update(PYTHON_WORKS_ON_A_NEW_KERNEL)
    check_python(tmp_path, {name: (code, "pass", "") for name, code in programs.items()})


def test_what_the_machine_lacks_or_refuses_is_named_for_a_person(tmp_path):
    outside = write(tmp_path, {"outside": ""}) / "outside"
    table = {
        "module": ("__import__('not' + '_installed')", "review", "the module not_installed,"),
        "windows": ("__import__('msvcrt')", "review", "msvcrt, which Python has only on Windows"),
        "windll": ("import ctypes; ctypes.windll", "review", "windll, which Python has only"),
        "library": ("import ctypes; ctypes.CDLL('libnone.so')", "review", "library libnone.so,"),
        "locale": ("import locale; locale.setlocale(0, 'xx_XX')", "review", "a locale"),
        "window": ("__import__('tkinter').Tk()", "review", "The program"),
        "terminal": ("os.get_terminal_size()", "review", "a terminal"),
        "socket": ("import socket; socket.socket()", "review", "opens a socket"),
        "manager": ("import multiprocessing as m; m.Manager()", "review", "opens a socket"),
        "file": (f"open({str(outside)!r})", "review", "denied a file"),
        "session": ("os.setsid()", "review", "a system call that containment refuses"),
    }
    check_python(tmp_path, table)


def test_an_ordinary_bug_or_a_borrowed_phrase_is_a_crash(tmp_path):
    programs = {
        "missing-file": "open('absent.txt')",
        "misspelt-name": "from math import sqroot",
        "not-a-package": "__import__('math.sqrt')",
        "own-refusal": "raise PermissionError('Permission denied')",
        "own-message": "sys.exit('Error: Permission denied')",
        "unfinished": "raise NotImplementedError('Function not implemented')",
        "bug-after-a-handled-import": "try: __import__('msvcrt')\nexcept ImportError: 1 / 0",
        "sanitizer": "sys.exit('AddressSanitizer 12 34 failed to allocate')",
        "loader": "sys.exit('error while loading shared libraries')",
        "version": 'sys.exit("version `GLIBC_9.9\' not found")',
    }
    check_python(tmp_path, {name: (code, "crash", "status 1") for name, code in programs.items()})


CPP = """
#include <filesystem>
#include <fstream>
#include <iostream>
namespace fs = std::filesystem;
int main() {
    std::string task;
    std::getline(std::cin, task);
    std::ofstream("a") << "ok\\n";
    if (task == "locale") std::locale::global(std::locale("xx_XX.UTF-8"));
    if (task == "unfinished") throw std::runtime_error("Function not implemented");
    if (task == "own-refusal") throw std::runtime_error("Permission denied");
    if (task[0] == '/') fs::create_directory(task);
    fs::copy("a", "b");
    fs::permissions("b", fs::perms::owner_all);
    fs::last_write_time("b", fs::last_write_time("a"));
    std::cout << std::ifstream("b").rdbuf();
}
"""


def test_cpp_can_copy_files_and_is_told_from_its_obstacles(tmp_path):
    table = {
        "copy": ("copy", "pass", ""),
        "locale": ("locale", "review", "a locale"),
        "outside": (f"{tmp_path}/new", "review", "denied a file"),
        "unfinished": ("unfinished", "crash", "aborted"),
        "own-refusal": ("own-refusal", "crash", "aborted"),
    }
    inputs = {name: row[0] for name, row in table.items()}
    check(outcomes(tmp_path, "a.cpp", CPP, inputs), table)


JAVA = """
import java.nio.channels.FileChannel;
import java.nio.file.*;
class A {
    public static void main(String[] arguments) throws Exception {
        String task = new java.util.Scanner(System.in).nextLine();
        if (task.equals("window")) new javax.swing.JFrame();
        if (task.equals("own-refusal")) throw new SecurityException("Permission denied");
        if (task.startsWith("/")) new java.io.FileWriter(task);
        Path first = Files.writeString(Path.of("a"), "ok");
        Files.copy(first, Path.of("b"));
        Files.copy(Path.of("b"), Path.of("c"), StandardCopyOption.COPY_ATTRIBUTES);
        FileChannel.open(first, StandardOpenOption.WRITE).lock().release();
        System.out.println(Files.readString(Path.of("c")));
    }
}
"""


@needs_java
def test_java_can_copy_and_lock_files_and_is_told_from_its_obstacles(tmp_path):
    table = {
        "copy": ("copy", "pass", ""),
        "window": ("window", "review", "no display"),
        "outside": (f"{tmp_path}/new", "review", "denied a file"),
        "own-refusal": ("own-refusal", "crash", "SecurityException"),
    }
    inputs = {name: row[0] for name, row in table.items()}
    check(outcomes(tmp_path, "A.java", JAVA, inputs), table)


@pytest.mark.parametrize(
    ("flag", "named"), [("-lgone", "libgone.so"), ("-Wl,--dynamic-linker=/none/ld.so", "ld.so")]
)
def test_an_executable_without_its_library_goes_to_a_person(tmp_path, flag, named):
    write(tmp_path, {"gone.c": "int gone;", "a.c": "int main() {}"})
    subprocess.run(["gcc", "-shared", "gone.c", "-o", "libgone.so"], cwd=tmp_path, check=True)
    subprocess.run(["gcc", "a.c", "-L.", "-Wl,--no-as-needed", flag], cwd=tmp_path, check=True)
    found = outcomes(tmp_path, "program", (tmp_path / "a.out").read_bytes(), {"start": ""})
    check(found, {"start": ("review", f"needs the library {named},")})


def test_an_assignment_can_build_with_the_address_sanitizer(tmp_path):
    body = 'int at; scanf("%d", &at); char* four = malloc(4); four[at] = 0; puts("ok");'
    cases = [("3", "ok\n"), ("4", "ok\n")]
    write_assignment(tmp_path, *cases, flags={"C": ["-fsanitize=address"]})
    program = write(tmp_path / "work", {"a.c": c_program(body)})
    inside, past_the_end = judge(program, "--assignment", tmp_path)["results"]
    assert (inside["verdict"], past_the_end["verdict"]) == ("pass", "crash")
    assert "AddressSanitizer: heap-buffer-overflow" in past_the_end["message"]


INPUT_AS_A_FILE = {
    "a.py": """import mmap, os, sys
size = os.fstat(0).st_size
assert mmap.mmap(0, size, access=mmap.ACCESS_READ).read() == open("/dev/stdin", "rb").read()
sys.stdin.read()
sys.stdin.seek(0)
print(size, sys.stdin.read(1))
""",
    "a.c": c_program(
        'if (write(0, "x", 1) > 0 || fopen("/dev/stdin", "w")) return 1;'
        "fseek(stdin, 0, SEEK_END); long size = ftell(stdin); rewind(stdin);"
        'printf("%ld %c\\n", size, getchar());'
    ),
    "A.java": "class A { public static void main(String[] a) throws Exception {"
    'System.out.println(System.in.available() + " " + (char) System.in.read()); } }',
}


@pytest.mark.parametrize("name", ["a.py", "a.c", pytest.param("A.java", marks=needs_java)])
def test_standard_input_is_a_file(tmp_path, name):
    cases = [("a" * 99_999 + "\n", "100000 a\n"), ("b\n", "2 b\n"), ("cd\n", "3 c\n")]
    report = judge_file(tmp_path, name, INPUT_AS_A_FILE[name], *cases, options=["--jobs", 1])
    assert report["status"] == "passed"


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_a_node_script_runs_and_is_told_from_its_obstacles(tmp_path):
    outside = write(tmp_path, {"outside": ""}) / "outside"
    source = """#!/usr/bin/env node
const fs = require("fs");
const name = fs.readFileSync("/dev/stdin", "utf8").trim();
if (name) fs.readFileSync(name);
console.log("ok");
"""
    table = {
        "plain": ("", "pass", ""),
        "outside": (str(outside), "review", "denied a file"),
        "missing": ("absent.txt", "crash", "status 1"),
    }
    check(outcomes(tmp_path, "a.js", source, {name: row[0] for name, row in table.items()}), table)


def test_a_refusal_that_prints_nothing_goes_to_a_person(tmp_path):
    source = c_program("if (getchar() == 't') fputc(1, tmpfile()); puts(\"ok\");")
    table = {"plain": ("pass", ""), "temporary": ("review", "calls tmpfile")}
    check(outcomes(tmp_path, "a.c", source, {name: name for name in table}), table)


@pytest.mark.parametrize("name", ["a.c", "a.cpp"])
def test_clearing_the_keyboard_neither_repeats_nor_skips_input(tmp_path, name):
    source = """#include <stdio.h>
#include <sys/stat.h>
#ifdef __cplusplus
#include <iostream>
#endif
int main(void) {
    int a = 0, b = 0, c = 0;
    struct stat input;
    scanf("%d", &a);
    rewind(stdin);
    scanf("%d", &b);
    fseek(stdin, 0L, SEEK_END);
#ifdef __cplusplus
    std::cin.seekg(0, std::ios::end);
#endif
    scanf("%d", &c);
    fstat(0, &input);
    printf("%d%d%d %d\\n", a, b, c, (int) input.st_size);
}
"""
    assert judge_file(tmp_path, name, source, ("1\n2\n3\n", "123 6\n"))["status"] == "passed"


IDLE_MENTIONS = {
    "c": {
        "main.c": '#include <stdio.h>\n// fopen("/tmp/a")\nint main() { puts("tmpfile()"); }',
        "notes.c": "#include <stdio.h>\nFILE *spare(void) { return tmpfile(); }",
        "spare.h": '#define LOG "/tmp/log"',
    },
    "python": {
        "main.py": '"""/tmp/a"""\nfrom socket import AF_INET\nprint("tmpfile()")  # "/tmp/b"',
        "old/notes.py": 'LOG = "/tmp/log"',
    },
    "java": {
        "Main.java": "class Main { public static void main(String[] a) {"
        'System.out.println(1); /* "/tmp/a" */ } }',
        "Notes.java": 'class Notes { String log = "/tmp/log"; }',
    },
}


@pytest.mark.parametrize("kind", ["c", "python", pytest.param("java", marks=needs_java)])
def test_only_code_that_may_run_sends_a_failure_to_a_person(tmp_path, kind):
    work = write(tmp_path / "work", IDLE_MENTIONS[kind])
    [result] = judge(work, "--assignment", write_assignment(tmp_path))["results"]
    assert result["verdict"] == "wrong_answer"


def test_a_python_program_that_hides_a_refusal_goes_to_a_person(tmp_path):
    source = "import socket\ntry:\n    socket.socket(socket.AF_INET)\nexcept OSError:\n    print(0)"
    assert judge_file(tmp_path, "a.py", source)["results"][0]["verdict"] == "review"
