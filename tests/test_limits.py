"""What a program can't use up or leave behind. Every one of them also stops by itself."""

import os
import signal
import subprocess
import time
import uuid
import zipfile
from contextlib import contextmanager

import pytest

from helpers import (
    COMMAND,
    SHORT,
    build_binary,
    c_program,
    judge,
    judge_file,
    needs_java,
    notes,
    refusal,
    write,
    write_assignment,
    write_cases,
    write_zip,
)
from judge.assignment.select import Selection, select
from judge.judging import judge as judging
from judge.model import Limit, Limits, Options
from judge.sandbox.command import Command, Dialogue
from judge.sandbox.pool import Sandbox
from judge.storage.cache import cache_folder

MB = 1024 * 1024
SPIN = "while (clock() < 10 * CLOCKS_PER_SEC) {}"
NAP = "void* nap(void* _) { sleep(1); return 0; }"
FILL = 'static char mb[1 << 20]; char name[9]; sprintf(name, "%d", i); int f = creat(name, 0600);'


@pytest.fixture
def temp(tmp_path):
    """The judge's temporary folder, which must be empty again afterwards."""
    folder = tmp_path / "temp"
    folder.mkdir()
    yield folder
    assert list(folder.iterdir()) == []


def processes_named(name):
    return subprocess.run(["sh", "-c", f"grep -lx {name} /proc/*/comm"], capture_output=True).stdout


OVERRUNS = {
    "growing": (
        "for (int i = 0; i < 600; i++) memset(malloc(1 << 20), 1, 1 << 20);",
        "memory_limit",
    ),
    "global": ("static char all[600 << 20]; memset(all, 1, sizeof all);", "memory_limit"),
    "memory-of-children": (
        "fork(); fork(); memset(malloc(100 << 20), 1, 100 << 20); sleep(3);",
        "memory_limit",
    ),
    "cpu-of-a-child": (f"if (fork()) sleep(20); else {{ {SPIN} }}", "time_limit"),
    "cpu-with-signals-ignored": (f"signal(SIGXCPU, SIG_IGN); {SPIN}", "time_limit"),
    "forks": ("for (int i = 0; i < 7; i++) fork(); sleep(2);", "process_limit"),
    "children-left": (
        "for (int i = 0; i < 60; i++) if (!fork()) { sleep(2); break; }",
        "process_limit",
    ),
    "threads": (
        "pthread_t t; for (int i = 0; i < 300; i++) pthread_create(&t, 0, nap, 0); sleep(2);",
        "process_limit",
    ),
    "one-file": (f"int i = 0; {FILL} while (i++ < 50) write(f, mb, sizeof mb);", "output_limit"),
    "many-files": (
        f"for (int i = 0; i < 50; i++) {{ {FILL} write(f, mb, sizeof mb); }}",
        "output_limit",
    ),
    "deleted-files": (
        f"for (int i = 0; i < 50; i++) {{ {FILL} unlink(name); write(f, mb, sizeof mb); }}"
        "sleep(2);",
        "output_limit",
    ),
    "deep-folders": (
        'for (int i = 0; i < 2100; i++) mkdir("d", 0700), chdir("d"); mkdir("e", 0);',
        "output_limit",
    ),
    "recursion": ("static int depth; if (depth++ < 50000000) main();", "crash"),
}
SENTENCES = {
    "memory_limit": "more than 256 MB of memory",
    "time_limit": "0.3 s of CPU time",
    "process_limit": "more than 32 processes or 256 threads",
    "output_limit": "more than 16 MB to files",
    "crash": "endless recursion",
}


def results_of(tmp_path, name, source, cases=(), limits=None, contained=True):
    """Each case's result. No failure is explained, as that would run the program again."""
    file = write(tmp_path / "submission", {name: source}) / name
    assignment = select(Selection(str(write_assignment(tmp_path, *cases, limits=limits or {}))))
    options = Options(contained=contained, cache=cache_folder(), explain=False, find_lines=False)
    return judging.judge(file, assignment, options).results


def judge_bodies(tmp_path, bodies, before="", **settings):
    """The result of each piece of C, by its name. One program holds them, and runs one a case."""
    choices = [f"if (chosen == {n}) {{ {body} }}" for n, body in enumerate(bodies.values())]
    body = 'static int chosen = -1; if (chosen < 0) scanf("%d", &chosen);\n' + "\n".join(choices)
    cases = [{"name": name, "input": str(n), "expected": "ok\n"} for n, name in enumerate(bodies)]
    results = results_of(tmp_path, "a.c", c_program(body, before), cases, **settings)
    return {result.name: result for result in results}


@pytest.mark.parametrize("limits", [{}, SHORT], ids=["space", "time"])
def test_each_overrun_has_its_verdict_and_leaves_nothing(tmp_path, temp, monkeypatch, limits):
    monkeypatch.setattr("tempfile.tempdir", str(temp))
    monkeypatch.chdir(temp)
    bodies = {name: body for name, (body, _) in OVERRUNS.items() if ("cpu" in name) == bool(limits)}
    results = judge_bodies(tmp_path, bodies, f"#include <sys/stat.h>\n{NAP}", limits=limits)
    for name in bodies:
        verdict = OVERRUNS[name][1]
        assert results[name].verdict == verdict, name
        assert SENTENCES[verdict] in results[name].message, name


def java(body):
    return f"class A {{ public static void main(String[] a) throws Exception {{ {body} }} }}"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.cpp", "int main() { new char[1L << 40]; }"),
        ("a.py", "data = [b'x' * 2**20 for _ in range(600)]"),
        pytest.param("A.java", java("int[][] all = new int[600][1 << 18];"), marks=needs_java),
    ],
)
def test_running_out_of_memory_is_not_called_a_crash(tmp_path, name, source):
    assert results_of(tmp_path, name, source)[0].verdict == "memory_limit"


WELL_BEHAVED = [
    # Memory that a parent and its child share counts once.
    (
        "a.c",
        c_program(
            "memset(malloc(150 << 20), 1, 150 << 20);"
            "if (!fork()) { usleep(200000); _exit(0); }"
            "if (!vfork()) { usleep(200000); _exit(0); }"
            'puts("ok");'
        ),
    ),
    ("a.c", c_program('static char all[900 << 20]; all[0] = 1; puts("ok");')),
    ("a.c", c_program('memset(malloc(200 << 20), 1, 200 << 20); puts("ok");')),
    (
        "a.c",
        c_program(
            "pthread_t t[50]; for (int i = 0; i < 50; i++) pthread_create(t + i, 0, nap, 0);"
            'for (int i = 0; i < 50; i++) pthread_join(t[i], 0); puts("ok");',
            NAP,
        ),
    ),
    (
        "a",
        "#!/bin/sh\nset -e\nf=$(mktemp)\necho KO > $f\ncp $f g\nsed -i s/KO/OK/ g\n"
        "cat g /dev/stdin | sort | tr A-Z a-z",
    ),
    (
        "a.py",
        "import asyncio, random, subprocess\nasyncio.run(asyncio.sleep(0))\n"
        "subprocess.run(['echo', 'ok'])",
    ),
    pytest.param(
        "A.java",
        java(
            "Thread t = new Thread(() -> System.out.println(new String(new char[] {'o', 'k'})));"
            "t.start(); t.join(); new java.util.Scanner(System.in).hasNext();"
            'java.nio.file.Files.writeString(java.nio.file.Path.of("x"),'
            'java.time.LocalDate.now() + "");'
            "for (int i = 0; i < 600; i++) a = new String[1 << 18];"
        ),
        marks=needs_java,
    ),
]


@pytest.mark.parametrize(("name", "source"), WELL_BEHAVED, ids=range(len(WELL_BEHAVED)))
def test_ordinary_programs_are_not_in_the_way_of_a_limit(tmp_path, name, source):
    [result] = judge_file(tmp_path, name, source)["results"]
    assert (result["verdict"], result["message"]) == ("pass", "")


def test_limits_come_from_the_assignment(tmp_path):
    write_cases(tmp_path / "c.yaml", ("", ""))
    parts = "parts: [{name: A, points: 1, cases: [c.yaml]}]"
    source = c_program("memset(malloc(100 << 20), 1, 100 << 20);")
    write(
        tmp_path, {"assignment.yaml": f"name: x\nlimits: {{memory_mb: 64}}\n{parts}", "a.c": source}
    )
    [result] = judge(tmp_path / "a.c", "--assignment", tmp_path)["results"]
    assert "more than 64 MB" in result["message"]


def lingering(name, ending):
    """Starts a child that tries to leave its group, keeps standard output open, and sleeps."""
    body = (
        f'prctl(PR_SET_NAME, "{name}"); if (!fork()) {{ setsid(); sleep(30); return 0; }} {ending}'
    )
    return c_program(body, "#include <sys/prctl.h>")


def test_a_child_does_not_outlive_its_case(tmp_path):
    name = uuid.uuid4().hex[:12]
    report = judge_file(tmp_path, "a.c", lingering(name, 'usleep(100000); puts("ok");'))
    assert report["status"] == "passed"
    assert not processes_named(name)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_stopped_judge_leaves_nothing_behind(tmp_path, temp, ending):
    name = uuid.uuid4().hex[:12]
    program = write(tmp_path, {"a.c": lingering(name, 'creat("x", 0600); sleep(30);')}) / "a.c"
    with subprocess.Popen(
        [COMMAND, "run", program],
        env={**os.environ, "TMPDIR": str(temp)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),
    ) as process:
        while not processes_named(name):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(ending)
        assert process.communicate() == (b"", b"Error: Stopped before the end\n")
    assert process.returncode == 2
    assert not processes_named(name)


@contextmanager
def one_core():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@pytest.mark.slow
def test_verdicts_under_load_equal_a_serial_runs(tmp_path):
    # Sharing one core eight ways, each takes several times its wall limit.
    write_cases(tmp_path / "c.yaml", *[(str(ms), "") for ms in (0, 270, 150, 900, 270) * 2])
    limits = "limits: {cpu_seconds: 0.3, wall_seconds: 0.5}"
    body = 'int ms; scanf("%d", &ms); while (clock() < ms * (CLOCKS_PER_SEC / 1000)) {}'
    assignment = f"name: x\n{limits}\nparts: [{{name: A, points: 1, cases: [c.yaml]}}]"
    write(tmp_path, {"assignment.yaml": assignment, "a.c": c_program(body)})
    with one_core():
        reports = [judge(tmp_path / "a.c", "--assignment", tmp_path, "--jobs", n) for n in (1, 8)]
    assert reports[0] == reports[1]
    assert "".join(result["verdict"][0] for result in reports[0]["results"]) == "ppptp" * 2


# Its input has the milliseconds to compute for in its first run, its second, and so on. It counts
# its runs in the file that its argument names.
SLOWER_OR_FASTER = """
FILE* runs = fopen(words[1], "a");
fputc('x', runs);
fflush(runs);
int ms;
for (int i = 0; i < ftell(runs); i++) scanf("%d", &ms);
while (clock() < ms * (CLOCKS_PER_SEC / 1000)) {}
"""


@pytest.fixture(scope="module")
def slower_or_faster(tmp_path_factory):
    source = c_program(SLOWER_OR_FASTER).replace("main()", "main(int, char** words)")
    return build_binary(source, tmp_path_factory.mktemp("built") / "program")


@pytest.mark.parametrize("contained", [True, False], ids=["contained", "plain"])
@pytest.mark.parametrize(
    ("milliseconds", "tries", "limit"),
    [
        ("270", 1, None),
        ("320 100", 2, None),
        ("320 320 320 100", 3, Limit.CPU),
        ("5000 100", 1, Limit.CPU),
    ],
    ids=["just-within", "misses-once", "always-misses", "hangs"],
)
def test_only_a_near_miss_is_run_again(
    tmp_path, slower_or_faster, contained, milliseconds, tries, limit
):
    runs = write(tmp_path / "output", {"runs": ""}) / "runs"
    command = Command(
        (str(slower_or_faster), str(runs)), Limits(cpu_seconds=0.3), output=runs.parent
    )
    with Sandbox(tmp_path / "sandbox", 1, contained) as sandbox:
        run = sandbox.run(command, milliseconds.encode())
    assert (run.limit_reached, len(runs.read_text())) == (limit, tries)
    assert (run.cpu_seconds > 0.3) == (limit is not None)


# Before each line it computes in silence for longer than the judge takes as a wait, while another
# thread sits in poll(). Then it waits for the line in poll() too.
POLLS = """
pthread_t other;
pthread_create(&other, 0, idle, 0);
struct pollfd input = {0, POLLIN};
char line[9];
for (int turn = 1; turn <= 4; turn++) {
    while (turn == 1 && clock() < 0.4 * CLOCKS_PER_SEC) {}
    write(1, "?", 1);
    poll(&input, 1, 20000);
    read(0, line, sizeof line);
}
"""


def test_a_line_waits_for_a_busy_program_and_the_judges_delay_is_not_its_sleep(tmp_path):
    idle = "#include <poll.h>\nvoid* idle(void*) { poll(0, 0, 60000); return 0; }"
    program = build_binary(c_program(POLLS, idle), tmp_path / "program")
    dialogue = Dialogue(terminal=False, stop_at_end=True)
    command = Command((str(program),), Limits(wall_seconds=1.2), dialogue=dialogue)
    with Sandbox(tmp_path / "sandbox", 1) as sandbox:
        run = sandbox.run(command, b"a\nb\nc\nd\n")
    assert (run.limit_reached, run.turns) == (None, (1, 2, 3, 4))


def test_the_assignment_sets_the_stack(tmp_path):
    source = c_program('volatile char large[40 << 20]; large[0] = 1; puts("ok");')
    assert results_of(tmp_path, "a.c", source)[0].verdict == "crash"
    assert judge_file(tmp_path, "a.c", source, limits={"stack_mb": 64})["status"] == "passed"


def test_reports_stay_small_whatever_is_printed(tmp_path):
    body = 'for (int i = 0; i < 90000; i++) printf("0123456789"), fputs("0123456789", stderr);'
    report = judge_file(tmp_path, "a.c", c_program(body + "return 1;"), ("", "ok\n" * 100))
    assert len(str(report)) < 5000


@pytest.mark.parametrize("options", [[], ["--no-sandbox"]], ids=["contained", "plain"])
def test_a_compiler_that_never_ends_is_nobodys_zero(tmp_path, options):
    # A stand-in that floods, as the real limit on a compiler's time is too long to wait for.
    flood = '#!/bin/sh\ncase "$*" in *./a.c*) seq 2000000;; *) exec /usr/bin/gcc "$@";; esac'
    (write(tmp_path, {"gcc": flood}) / "gcc").chmod(0o755)
    env = {"PATH": f"{tmp_path}:/usr/bin:/bin"}
    [result] = judge_file(tmp_path, "a.c", c_program(""), options=options, env=env)["results"]
    assert (result["verdict"], result["message"]) == (
        "review",
        "gcc was stopped before it finished",
    )


def test_time_and_output_limits_hold_without_the_sandbox(tmp_path):
    bodies = {
        "prints": 'for (int i = 0; i < 9e6; i++) puts("");',
        "spins": SPIN,
        "naps": "sleep(20);",
    }
    results = judge_bodies(tmp_path, bodies, contained=False, limits=SHORT)
    assert [results[name].verdict for name in bodies] == ["output_limit", *["time_limit"] * 2]


def nested(tmp_path, depth):
    files = {"a.c": ""}
    for _ in range(depth - 1):
        files = {"inner.zip": write_zip(tmp_path / "step.zip", files).read_bytes()}
    return files


@pytest.mark.parametrize(
    ("contents", "complaint"),
    [
        (lambda _: {"zeros": bytes(201 * MB)}, "limit of 200 MB"),
        (lambda _: dict.fromkeys(map(str, range(20_001)), ""), "limit of 20,000 files"),
        (lambda tmp_path: nested(tmp_path, 5), "more than 4 deep"),
        (lambda _: {"../../escaped": ""}, "leaves its folder"),
        (lambda _: {"..\\..\\.escaped": ""}, "leaves its folder"),
        (lambda tmp_path: {f"{tmp_path}/escaped": ""}, "leaves its folder"),
    ],
    ids=["size", "entries", "nesting", "parent", "backslash", "absolute"],
)
def test_an_archive_past_a_limit_is_refused(tmp_path, temp, contents, complaint):
    path = write_zip(tmp_path / "s.zip", contents(tmp_path))
    assert complaint in refusal("run", path, env={"TMPDIR": str(temp)})
    assert not (tmp_path / "escaped").exists()


@pytest.mark.parametrize(
    ("method", "complaint"), [(zipfile.ZIP_DEFLATED, "broken zip"), (zipfile.ZIP_BZIP2, "unusual")]
)
def test_a_zip_that_lies_about_its_size_is_refused(tmp_path, method, complaint):
    with zipfile.ZipFile(tmp_path / "s.zip", "w", method) as archive:
        archive.writestr("a.c", bytes(5 * MB))
        archive.getinfo("a.c").file_size = 10
    assert complaint in refusal("run", tmp_path / "s.zip")


def test_a_link_or_a_virtual_environment_in_a_zip_is_left_out(tmp_path):
    link = zipfile.ZipInfo("a.c")
    link.external_attr = 0o120777 << 16
    target = write(tmp_path, {"real.c": c_program("")}) / "real.c"
    files = {link: str(target), "env/pyvenv.cfg": "", "env/bin/pip": "#!/bin/sh\n"}
    report = judge(write_zip(tmp_path / "s.zip", files))
    assert report["status"] == "review"
    assert "a.c is a link" in notes(report)
    assert [part["programs"] for part in report["parts"]] == [[], [], []]
