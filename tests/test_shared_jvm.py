"""Java cases that share a JVM get the verdicts that they would get alone."""

import subprocess

import pytest

from helpers import judge_file, needs_java, write, write_assignment
from judge.assignment.load import load_assignment
from judge.checks.output.together import run_together
from judge.checks.session import open_session
from judge.model import Options, Verdict
from judge.programs.java.isolation import keeps_to_itself
from judge.storage.cache import cache_folder

pytestmark = needs_java

USES = {
    'new Scanner(System.in).skip("x").nextLong();': True,
    'new PrintWriter(System.out).printf(Locale.US, "%.1f" + a[0], 1e100);': True,
    "Stream.of(a).map(String::trim).sorted().forEach(System.out::println);": True,
    "new Random(7).nextInt(); System.exit(int[].class.getName().length());": True,
    'System.setProperty("left", "yes");': False,
    "Locale.setDefault(Locale.GERMANY);": False,
    "System.setOut(null);": False,
    "Stream.of(a).map(String::intern);": False,
    'new PrintWriter("left");': False,
    'new PrintStream("left") {};': False,
    'new File("left").mkdir();': False,
    "new Thread() {};": False,
    "new ArrayList<String>() { { parallelStream(); } };": False,
    "new Object() { protected void finalize() {} };": False,
    "String.class.getDeclaredFields();": False,
    "System.nanoTime();": False,
    "new Random();": False,
    "Collections.shuffle(Arrays.asList(a));": False,
    "Set.of(1, 2);": False,
    "System.in.skip(1);": False,
    "a.hashCode();": False,
    "try { main(a); } catch (StackOverflowError e) {}": False,
    "try { main(a); } catch (Throwable e) {}": False,
    "try (Scanner in = new Scanner(System.in)) { in.next().hashCode(); }": True,
}


def program(body, members=""):
    imports = "import java.io.*; import java.util.*; import java.util.stream.*;"
    main = f"public static void main(String[] a) throws Exception {{\n{body}\n}}"
    return f"{imports}\npublic class Main {{\n{members}\n{main}\n}}\n"


def test_only_a_program_that_can_leave_nothing_behind_may_share(tmp_path):
    files = {f"p{n}/Main.java": f"package p{n};{program(use)}" for n, use in enumerate(USES)}
    write(tmp_path, files)
    subprocess.run(["javac", "-nowarn", "-d", "all", *files], cwd=tmp_path, check=True)
    found = {}
    for number, use in enumerate(USES):
        (tmp_path / f"all/p{number}").rename(tmp_path / f"p{number}/p{number}")
        found[use] = keeps_to_itself(tmp_path / f"p{number}")
    assert found == USES


READ = "int n = new Scanner(System.in).nextInt();"
ECHOES = [(f"{number}\n", f"{number}\n") for number in range(14)]


def test_each_case_gets_new_classes_and_streams(tmp_path):
    body = f"{READ} System.out.println(n + runs++); System.out.close(); System.in.close();"
    work = write(tmp_path / "work", {"Main.java": program(body, "static int runs;")})
    assignment = load_assignment(write_assignment(tmp_path, *ECHOES, limits={"cpu_seconds": 20}))
    with open_session(work, assignment, Options(jobs=1, cache=cache_folder())) as session:
        [part] = assignment.parts
        built = session.program(session.choices[part.role].candidates[0])
        runs = run_together(session, built, part)
    assert [run.result.verdict for run in runs.values()] == [Verdict.PASS] * len(ECHOES)


DEPTH = "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }"
ENDINGS = {
    "exception": ("a[0].trim();", "crash"),
    "status": ("System.exit(3);", "crash"),
    "unflushed": ("for (int i = 0; i < 9000; i++) System.out.write('x');", "wrong_answer"),
    "exit": ("System.exit(0);", "pass"),
    "recursion": ("depth(-1);", "crash"),
    "deep": ("depth(100_000);", "pass"),
    "memory": ("a = new String[100_000_000];", "memory_limit"),
    "much-memory": ("a = new String[40_000_000];", "pass"),
    "slow": ("for (long i = 0; i < 1e12; i++) n += i;", "time_limit"),
}


@pytest.mark.parametrize(
    "name",
    [
        name if name == "exception" else pytest.param(name, marks=pytest.mark.slow)
        for name in ENDINGS
    ],
)
def test_a_case_that_prints_the_answer_is_still_judged_by_its_end(tmp_path, name):
    ending, verdict = ENDINGS[name]
    source = program(f"{READ} System.out.println(n); if (n == 5) {{ {ending} }}", DEPTH)
    report = judge_file(tmp_path, "Main.java", source, *ECHOES)
    expected = ["pass"] * 5 + [verdict] + ["pass"] * 8
    assert [result["verdict"] for result in report["results"]] == expected


def test_a_program_that_tells_the_two_ways_apart_gets_no_second_chance(tmp_path):
    body = """
        StringWriter trace = new StringWriter();
        new Exception().printStackTrace(new PrintWriter(trace));
        int n = new Scanner(System.in).nextInt();
        System.out.println(n % 7 > 0 && trace.toString().contains("Batch") ? "yes" : "no");
    """
    cases = [(f"{number}\n", "yes\n" if number % 7 > 3 else "no\n") for number in range(14)]
    report = judge_file(tmp_path, "Main.java", program(body), *cases)
    passed = [result["verdict"] == "pass" for result in report["results"]]
    assert passed == [answer == "no\n" for _, answer in cases]
