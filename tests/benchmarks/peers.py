"""Against a shell loop and online-judge-tools, on the same work with the same number of jobs."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import yaml

from helpers import COMMAND, CORRECT, cli, write
from timing import JOBS, medians, seconds, unique

SOURCE = (CORRECT / "standalone" / "partA.cpp").read_text()
EACH_CASE = 'for c; do timeout 1 "$0" < "$c" | cmp -s - "${c%.in}.out" || exit 1; done'
OJ = Path(sys.executable).with_name("oj")


def make_cases(folder, count=200):
    """A tree of small cases, which all three graders read."""
    cases = yaml.safe_load(cli("generate", "--part", "A", "--count", count).stdout)["cases"]
    for number, case in enumerate(cases):
        write(folder, {f"{number}.in": case["input"], f"{number}.out": case["expected"]})
    return folder


def quiet_oj():
    """It asks the package index for updates unless this file is fresh."""
    entry = {"time": int(time.time()), "version": "0.0.0"}
    fresh = json.dumps(dict.fromkeys(["online-judge-tools", "online-judge-api-client"], entry))
    write(Path(os.environ["XDG_CACHE_HOME"]), {"online-judge-tools/pypi.json": fresh})


def one_submission(folder):
    cases = make_cases(folder / "cases")
    quiet_oj()

    def timed(script):
        write(folder, {"a.cpp": unique(SOURCE)})
        return seconds("sh", "-c", script, EACH_CASE, cwd=folder, stderr=subprocess.DEVNULL)

    build = "g++ -w -O2 a.cpp -o a"
    ours, loop, oj = medians(
        9,
        lambda: timed(f"{COMMAND} run a.cpp --assignment {cases} --jobs {JOBS}"),
        lambda: timed(
            f'{build} && ls cases/*.in | xargs -n {200 // JOBS} -P {JOBS} sh -c "$0" ./a'
        ),
        lambda: timed(f"{build} && {OJ} test -c ./a -d cases -m exact-match -t 1 -j {JOBS}"),
    )
    return f"{ours:.2f} s; {ours / loop:.2f} of the loop's time, {ours / oj:.2f} of oj's"


def a_class(folder):
    """STUDENTS sets the size of the class."""
    count = int(os.environ.get("STUDENTS", 50))
    cases = make_cases(folder / "cases")
    student = f'g++ -w -O2 "$0/a.cpp" -o "$0.exe" && sh -c \'{EACH_CASE}\' "$0.exe" cases/*.in'

    def timed(script):
        write(folder, {f"class/s{number}/a.cpp": unique(SOURCE) for number in range(count)})
        return seconds("sh", "-c", script, student, cwd=folder)

    ours, loop = medians(
        3 if count <= 50 else 1,
        lambda: timed(f"{COMMAND} grade class --out out --assignment {cases} --jobs {JOBS}"),
        lambda: timed(f'ls -d class/*/ | sed s,/$,, | xargs -n 1 -P {JOBS} sh -c "$0"'),
    )
    results = json.loads((folder / "out" / "results.json").read_text())
    assert [result["status"] for result in results] == ["passed"] * count
    return f"{count} students in {ours:.1f} s; {ours / loop:.3f} of the loop's time"


def each_further_case(folder):
    """The difference between 2,200 cases and 200, one at a time, with one binary for both."""
    few, many = make_cases(folder / "few"), make_cases(folder / "many", 2200)
    figures = []
    for name, flags in (("static", ["-static"]), ("dynamic", [])):
        program = folder / name
        subprocess.run(
            ["g++", "-w", *flags, "-xc++", "-", "-o", program], input=SOURCE.encode(), check=True
        )

        def bare(program=program):
            start = time.perf_counter()
            for number in range(2000):
                streams = [(0, many / f"{number}.in", os.O_RDONLY), (1, os.devnull, os.O_WRONLY)]
                actions = [(os.POSIX_SPAWN_OPEN, *stream, 0) for stream in streams]
                os.waitpid(os.posix_spawn(program, [program], {}, file_actions=actions), 0)
            return time.perf_counter() - start

        def judged(cases, program=program):
            return lambda: seconds(COMMAND, "run", program, "--assignment", cases, "--jobs", 1)

        short, long, floor = medians(3, judged(few), judged(many), bare)
        figures.append(
            f"{name} {(long - short) / 2:.2f} ms, {(long - short) / floor:.2f} of posix_spawn"
        )
    return "; ".join(figures)
