"""What `doctor` says of this machine and of the languages."""

import os
import re
import shutil

from helpers import cli
from judge.languages.language import ABILITIES


def rows_of(done):
    """The further cells of each row of the tables, by its first."""
    rows = [re.split(r"  +", line) for line in done.stdout.splitlines()]
    return {first: cells for first, *cells in rows}


def test_it_tries_the_guards_and_shows_what_each_language_can_do(tmp_path):
    unar = shutil.which("unar")
    if unar:
        (tmp_path / "unar").symlink_to(unar)
    done = cli("doctor", env={"PATH": str(tmp_path)})
    rows = rows_of(done)
    assert done.returncode == 0
    for name in ("blocks the network", "limits memory", "limits CPU time", "Python"):
        assert rows[name] == ["yes"]
    assert rows["C++"][0] == "NO"
    assert rows["RAR"][0] == ("yes" if unar or os.environ.get("CI") else "no")
    assert "the quick way" in done.stdout

    def can(module):
        cells = zip(rows["What the judge supports"], rows[ABILITIES[module]], strict=True)
        return {language for language, cell in cells if cell == "yes"}

    assert can("classes") == can("style") == {"C++"}
    assert can("preludes") >= {"C", "C++", "Java", "Python"}


def test_it_says_what_is_lacking(tmp_path):
    done = cli("doctor", "--no-sandbox", env={"PATH": str(tmp_path)})
    rows = rows_of(done)
    assert done.returncode == 2
    assert (rows["blocks the network"][0], rows["limits memory"][0]) == ("NO", "NO")
    assert rows["limits CPU time"] == rows["Python"] == ["yes"]
    assert "the slower way" in done.stdout
    assert re.search(r"(?s)RAR +no .*unar", done.stdout)
