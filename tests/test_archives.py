"""Work that is handed in as a tar, a 7z or a RAR."""

import gzip
import io
import os
import re
import shutil
import tarfile

import py7zr
import pytest

from helpers import judge, notes, refusal, write, write_assignment, write_zip
from judge.errors import SubmissionError
from judge.submission.unpack import open_submission
from rar_writer import rar
from repositories import reports_of

RIGHT = {"hw/main.py": "import word\nprint(word.OK)\n", "hw/word.py": "OK = 'ok'\n"}
MB = 1 << 20

needs_unar = pytest.mark.skipif(
    not shutil.which("unar") and not os.environ.get("CI"), reason="needs unar"
)


def special(name, kind, target=""):
    member = tarfile.TarInfo(name)
    member.type, member.linkname = kind, target
    return member


def tar(files, *specials, compression="", **options):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}", **options) as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            content = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
        for member in specials:
            archive.addfile(member)
    return data.getvalue()


def seven_zip(files, **options):
    data = io.BytesIO()
    with py7zr.SevenZipFile(data, "w", **options) as archive:
        for name, content in files.items():
            archive.writestr(content, name)
    return data.getvalue()


def grade_uploads(tmp_path, uploads):
    """The report on each student of a Canvas download, from their file's name and content."""
    files = {}
    for number, (student, (name, content)) in enumerate(uploads.items(), start=101):
        files[f"{student}_{number}_9{number}_{name}"] = content
    download = write_zip(tmp_path / "submissions.zip", files)
    return reports_of(download, write_assignment(tmp_path / "hw"), tmp_path / "out")


@pytest.fixture(autouse=True)
def assignment_folder(tmp_path):
    (tmp_path / "hw").mkdir()


def test_each_kind_of_archive_is_graded_whatever_its_name(tmp_path):
    linked = special("main.py", tarfile.LNKTYPE, "./.first")
    legacy = {"main.py": "print(open('中文.txt').read())", "中文.txt": "ok"}
    reads_data = "import gzip\nprint(gzip.open('words.txt.gz', 'rt').read())"
    uploads = {
        "again": ("hw.tar-1.gz", tar(RIGHT, compression="gz")),
        "bzip": ("hw.zip", tar(RIGHT, compression="bz2")),
        "xz": ("hw.py", tar({"inner.tar": tar(RIGHT)}, compression="xz")),
        "seven": ("hw.7z", seven_zip(RIGHT | {"hw/empty.txt": ""})),
        "zip": ("hw.rar", write_zip(tmp_path / "z.zip", RIGHT).read_bytes()),
        "lone": ("main.py.gz", gzip.compress(b"print('ok')")),
        "twice": ("hw.tar", tar([("a.py", "print('old')"), ("./a.py", "print('ok')")])),
        "linked": (
            "hw.tar",
            tar({".first": "print('ok')"}, linked, special("p", tarfile.FIFOTYPE)),
        ),
        "legacy": ("hw.tar", tar(legacy, format=tarfile.GNU_FORMAT, encoding="cp950")),
        "data": ("hw.tar", tar({"a.py": reads_data, "words.txt.gz": gzip.compress(b"ok")})),
    }
    reports = grade_uploads(tmp_path, uploads)
    assert {name: each["status"] for name, each in reports.items()} == dict.fromkeys(
        uploads, "passed"
    )


def test_an_archive_that_is_unsafe_or_unsound_goes_to_a_person(tmp_path):
    outside = write(tmp_path, {"outside.py": "print('ok')"}) / "outside.py"
    deep = tar(RIGHT)
    for _ in range(4):
        deep = tar({"more.tar": deep})
    # Hard links take no room in the archive, but each becomes a copy.
    copies = [special(f"copy{number}", tarfile.LNKTYPE, "zeros") for number in range(200)]
    squeezed = tar(RIGHT, compression="gz")
    faults = {
        "parent": (tar({"../escaped": ""}), "leaves its folder"),
        "absolute": (rar({f"{tmp_path}/escaped": "x"}, compressed=False), "leaves its folder"),
        "soft": (tar({}, special("a.py", tarfile.SYMTYPE, str(outside))), "a.py is a link"),
        "hard": (tar({}, special("a.py", tarfile.LNKTYPE, str(outside))), "a.py is a link"),
        "bomb": (tar({"zeros": bytes(MB)}, *copies, compression="gz"), "limit of 200 MB"),
        "deep": (deep, "more than 4 deep"),
        "cut": (tar(RIGHT)[:1024], "broken tar: its end is missing"),
        "checksum": (squeezed[:-8] + bytes(4) + squeezed[-4:], "broken tar"),
        "locked": (seven_zip(RIGHT, password="secret"), "needs a password"),
    }
    reports = grade_uploads(tmp_path, {name: ("hw.tgz", each[0]) for name, each in faults.items()})
    for name, (_, complaint) in faults.items():
        assert reports[name]["status"] == "review", name
        assert complaint in str(reports[name]), name
    assert not (tmp_path / "escaped").exists()


@needs_unar
def test_a_rar_is_read_if_a_program_can_and_otherwise_the_package_is_named(tmp_path):
    work = write(tmp_path, {"ada.rar": rar(RIGHT), "cut.rar": rar(RIGHT)[:-8]}) / "ada.rar"
    assignment = ("--assignment", write_assignment(tmp_path / "hw"))
    report = judge(work, *assignment)
    assert (report["submission"], report["status"]) == ("ada", "passed")
    assert "cut.rar is a broken RAR" in refusal("run", tmp_path / "cut.rar", *assignment)
    report = judge(work, *assignment, env={"PATH": str(tmp_path)})
    assert report["status"] == "review"
    assert "Install the package unar" in notes(report)


def test_a_whole_class_in_a_tar_is_refused_with_the_remedy(tmp_path):
    write(tmp_path, {"class.tar.gz": tar({"ada/a.py": ""}, compression="gz")})
    message = refusal("grade", tmp_path / "class.tar.gz", "--out", tmp_path / "out")
    assert "Unpack it, and grade the folder" in message


BOMBS = {
    "entries": (lambda files, _: tar(dict.fromkeys(map(str, range(files + 1)), "")), "files"),
    "stream": (lambda _, size: gzip.compress(b"a" * MB) * (5 * size + 1), "MB"),
    "tar": (lambda _, size: tar({"zeros": bytes((size + 1) * MB)}, compression="gz"), "MB"),
    "7z": (lambda _, size: seven_zip({"zeros": bytes((size + 1) * MB)}), "MB"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused_before_anything_is_written(tmp_path, monkeypatch, name):
    monkeypatch.setattr("judge.submission.contained_archives.MOST_LISTED_MB", 5)
    monkeypatch.setattr("judge.submission.quota.MAX_FILES", 50)
    monkeypatch.setattr("judge.submission.quota.MAX_MB", 1)
    pack, unit = BOMBS[name]
    bomb = write(tmp_path, {"a.c.gz": pack(50, 1)}) / "a.c.gz"
    with pytest.raises(SubmissionError, match=f"over the limit of (50|1) {unit}"):
        open_submission(bomb, tmp_path / "root", contained=True)
    assert list((tmp_path / "root").iterdir()) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_of_full_size_is_refused(tmp_path, name):
    pack, unit = BOMBS[name]
    bomb = write(tmp_path, {"a.c.gz": pack(20_000, 200)}) / "a.c.gz"
    assert re.search(f"limit of (20,000|200) {unit}", refusal("run", bomb))
