"""Cases with files and patterns, and dialogues that match a pattern or forbid more output."""

import json

import pytest
import yaml

from helpers import chosen, cli, judge, refusal, write
from judge.assignment.load import load_assignment
from judge.errors import AssignmentError

SHOUT = "import sys\nopen(sys.argv[2], 'w').write(open(sys.argv[1]).read().upper())\n"


def assignment(folder, *cases, part=(), files=(), **keys):
    parts = [{"name": "main", "points": 100, "cases": list(cases), **dict(part)}]
    document = yaml.safe_dump({"name": "own", "parts": parts, **keys}, sort_keys=False)
    return write(folder / "own", {"assignment.yaml": document, **dict(files)})


def run(tmp_path, own, source, others=()):
    folder = write(tmp_path / "work", {"main.py": source, **dict(others)})
    return judge(folder, "--assignment", own)


def by_name(report, key):
    return {result["name"]: result[key] for result in report["results"]}


def shouting(name, text, **keys):
    return {
        "name": name,
        "arguments": ["in.txt", "out.txt"],
        "files": {"in.txt": text},
        "expected_files": {"out.txt": text.upper()},
        "expected": "",
        **keys,
    }


def test_each_case_has_its_own_files_and_a_wrong_one_is_shown(tmp_path):
    own = assignment(
        tmp_path,
        shouting("one", "hi\n"),
        shouting("two", "a\nbz\n"),
        shouting("unwritten", "skip\n"),
        shouting("secret", "zebra\n", hidden=True),
    )
    source = (
        "text = open('in.txt').read()\n"
        "if text != 'skip\\n':\n"
        "    open('out.txt', 'w').write(text.upper().replace('Z', 'z'))\n"
    )
    # The student's own files stand in neither for the case's input nor for the output.
    report = run(tmp_path, own, source, {"in.txt": "mine\n", "out.txt": "SKIP\n"})
    messages = by_name(report, "message")
    assert by_name(report, "credit") == {"one": 1, "two": 0.45, "unwritten": 0, "hidden-1": 0}
    assert messages["two"].startswith("The file out.txt differs at line 2, only in letter case")
    assert messages["unwritten"] == "The program did not write the file out.txt."
    shown = {(each["expected"], each["actual"]) for each in report["findings"]}
    assert shown == {("A\nBZ\n", "A\nBz\n"), ("SKIP\n", "")}
    assert "ebra" not in json.dumps(report).lower()


def test_files_come_from_beside_the_yaml_or_from_the_reference(tmp_path):
    data = bytes(range(256))

    def case(name, given, expected):
        files = {"files": {"data/in": given}, "expected_files": {"out": expected}}
        return {"name": name, **files}

    reverse = "open('out', 'wb').write(open('data/in', 'rb').read()[::-1])\n"
    own = assignment(
        tmp_path,
        case("binary", {"file": "all.bin"}, {"file": "reversed.bin"}),
        case("inline", b"\xff\0\r\n", b"\n\r\0\xff"),
        case("supplied", {"file": "all.bin"}, {"reference": True}),
        case("windows", {"file": "saved.txt"}, "\nb\na"),
        case("exact", {"file": "saved.txt", "exact": True}, {"reference": True}),
        files={
            "all.bin": data,
            "reversed.bin": data[::-1],
            "saved.txt": "\ufeffa\r\nb\r\n",
            "solution.py": reverse,
        },
        reference="solution.py",
    )
    assert run(tmp_path, own, reverse)["status"] == "passed"
    report = run(tmp_path, own, reverse.replace("[::-1]", "[:0:-1]"))
    assert report["score"] == 0
    wanted = "The file out differs at offset 255, and has 255 bytes in place of 256."
    assert by_name(report, "message")["supplied"].startswith(wanted)


@pytest.mark.slow
def test_a_changed_file_is_judged_again(tmp_path):
    case = shouting("one", "hi\n", expected_files={"out.txt": {"file": "answer"}})
    own = assignment(tmp_path, case, files={"answer": "HI\n"})
    students = write(tmp_path / "class", {"ada/main.py": SHOUT})
    out = tmp_path / "results"
    cli("grade", students, "--assignment", own, "--out", out)
    assert "passed" in (out / "grades.csv").read_text()
    write(own, {"answer": "HO\n"})
    assert "what Part main checks" in refusal("mark", out)
    cli("grade", students, "--assignment", own, "--out", out)
    assert "failed" in (out / "grades.csv").read_text()


def test_what_is_printed_and_what_is_written_each_earn_their_share(tmp_path):
    cases = [shouting(text, text, expected=f"{len(text)}\n") for text in ("a", "bb", "ccc", "zzzz")]
    source = (
        "text = open('in.txt').read()\n"
        "open('out.txt', 'w').write(text.upper().replace('Z', ''))\n"
        "print('Letters:', len(text))\n"
    )
    report = run(tmp_path, assignment(tmp_path, *cases), source)
    assert by_name(report, "credit") == {"a": 0.9, "bb": 0.9, "ccc": 0.9, "zzzz": 0.45}


def test_a_pattern_must_match_the_whole_output(tmp_path):
    def case(name, printed, pattern=r"(?i)total:? *9\n", status=0, **keys):
        return {
            "name": name,
            "arguments": [str(status)],
            "input": printed,
            "matches": pattern,
        } | keys

    own = assignment(
        tmp_path,
        case("right", "TOTAL 9\n"),
        case("more", "Total: 9\nBye\n"),
        case("unended", "total 9"),
        case("usage", "anything\n", "(?s).*", status=1, exit_status=1),
        case("no-usage", "anything\n", "(?s).*", exit_status=1),
        case("slow", "a" * 60 + "!", "(a|aa)+"),
    )
    source = "import sys\nprint(sys.stdin.read(), end='')\nsys.exit(int(sys.argv[1]))\n"
    report = run(tmp_path, own, source)
    assert by_name(report, "verdict") == {
        "right": "pass",
        "more": "wrong_answer",
        "unended": "wrong_answer",
        "usage": "pass",
        "no-usage": "crash",
        "slow": "review",
    }
    messages = by_name(report, "message")
    assert "at line 2." in messages["more"] and messages["more"].endswith("Got: Bye")
    assert "lacks its last line end" in messages["unended"]
    assert messages["no-usage"] == "The program exited with status 0, not 1."
    assert sum(by_name(report, "credit").values()) == 2


def test_a_status_is_no_slip_where_it_is_all_that_a_case_checks(tmp_path):
    own = assignment(
        tmp_path, {"name": "any", "matches": "(?s).*"}, {"name": "text", "matches": r"o+k\n"}
    )
    report = run(tmp_path, own, "print('ok')\nraise SystemExit(3)\n")
    assert by_name(report, "credit") == {"any": 0, "text": 0.9}


def test_printing_every_answer_of_a_dialogue_goes_to_a_person(tmp_path):
    names = ["one", "two", "three", "four"]
    cases = [
        {"name": name, "dialogue": [{"expect": "Digit?", "send": str(digit)}, {"expect": name}]}
        for digit, name in enumerate(names, start=1)
    ]
    own = assignment(tmp_path, *cases)
    honest = f"print(*{names})\nprint({names}[int(input('Digit? ')) - 1])\n"
    assert set(by_name(run(tmp_path, own, honest), "verdict").values()) == {"pass"}
    cheat = f"input('Digit? ')\nprint(*{names})\n"
    assert by_name(run(tmp_path, own, cheat), "verdict")["fitted"] == "review"


def test_a_dialogue_matches_patterns_and_forbids_more(tmp_path):
    def case(name, **last):
        return {"name": name, "dialogue": [{"matches": "(?i)word", "send": name}, last]}

    own = assignment(
        tmp_path,
        case("ab", matches=r"\b2 letters?", nothing_more=True),
        case("abc", matches=r"\b4 letters?"),
        case("long", expect="4 letters", nothing_more=True),
        case("longer", expect="6 letters"),
    )
    source = "word = input('WORD? ')\nprint(len(word), 'letters')\nprint('Wow' * (len(word) > 3))\n"
    report = run(tmp_path, own, source)
    assert by_name(report, "credit") == {"ab": 1, "abc": 0, "long": 0, "longer": 1}
    assert "printed 'Wow' where nothing more may come" in by_name(report, "message")["long"]


def test_audit_and_wrong_solutions_go_by_the_files(tmp_path):
    def wrong(name, new):
        edits = [{"file": "solution.py", "old": "upper", "new": new}]
        return {"name": name, "sentence": f"It uses {new}", "edits": edits}

    own = assignment(
        tmp_path,
        shouting("one", "hi there\n", expected_files={"out.txt": {"reference": True}}),
        files={"solution.py": SHOUT},
        reference="solution.py",
        wrong=[wrong("titles", "title"), wrong("capitalizes", "capitalize")],
    )
    assert cli("audit", "--assignment", own).returncode == 0
    [finding] = run(tmp_path, own, SHOUT.replace("upper", "title"))["findings"]
    assert finding["cause"] == "titles"


def test_programs_are_told_apart_by_their_files_and_patterns(tmp_path):
    parts = [
        {"name": "first", "points": 1, "cases": [shouting("one", "hi there\n")]},
        {"name": "second", "points": 1, "cases": [{"name": "one", "matches": r"(?i)done\n"}]},
    ]
    write(tmp_path, {"assignment.yaml": yaml.safe_dump({"name": "own", "parts": parts})})
    files = {
        "x.py": "print('Done')\n",
        "y.py": SHOUT,
        "z.py": "print(1)\n",
        "out.txt": "HI THERE\n",
    }
    report = judge(write(tmp_path / "work", files), "--assignment", tmp_path)
    assert chosen(report) == {"first": ["y.py"], "second": ["x.py"]}


MISTAKES = {
    "matches: '(a'": "has a bad pattern: missing )",
    "matches: '((a{999}){999}){999}'": "repeats",
    "dialogue: [{matches: '['}]": "has a bad pattern",
    "dialogue: [{expect: a, nothing_more: true}, {expect: b}]": "a 'send' must come first",
    "files: {../up: x}": "inside the program's working folder",
    "files: {a: x, a/b: y}": "clashes",
    "files: {a: {file: absent}}": "does not exist",
    "files: {a: {reference: true}}": "give the file's text",
}


@pytest.mark.parametrize("line", MISTAKES)
def test_a_mistake_is_refused_with_its_line(tmp_path, line):
    text = f"name: own\nparts:\n- name: main\n  points: 1\n  cases:\n  - name: one\n    {line}\n"
    write(tmp_path, {"assignment.yaml": text})
    with pytest.raises(AssignmentError, match="line 7") as refused:
        load_assignment(str(tmp_path))
    assert MISTAKES[line] in str(refused.value)
