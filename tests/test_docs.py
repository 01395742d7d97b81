"""The manual's links lead somewhere, and it names every option and key."""

import json
import re

import pytest

from helpers import ROOT, cli

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
MANUAL = "\n".join(page.read_text() for page in PAGES if page.name != "CHANGELOG.md")


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_option_is_in_the_manual():
    commands = re.findall(r"(?m)^  (\w+)  ", cli("--help").stdout.partition("Commands:")[2])
    helps = "".join(cli(command, "--help").stdout for command in commands)
    options = set(re.findall(r"(?m)^  (?:-\w, )?(--[a-z-]+)", helps))
    assert "--forget-options" in options
    assert options - set(re.findall(r"--[a-z-]*[a-z]", MANUAL)) == set()


def test_every_key_is_in_the_manual(tmp_path):
    cli("init", tmp_path / "task")
    keys = set()

    def note_keys(schema):
        keys.update(schema.get("properties", ()))
        return schema

    for file in (tmp_path / "task").glob("*.schema.json"):
        json.loads(file.read_text(), object_hook=note_keys)
    assert "hidden_tests" in keys
    assert {key for key in keys if not re.search(rf"`{key}[`:]|\b{key}:", MANUAL)} == set()
