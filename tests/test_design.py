"""Only a language's own folder knows that language."""

import re

import pytest

from helpers import ROOT
from judge.languages.language import ABILITIES, FOLDER, languages

SOURCES = {file: file.read_text() for file in (ROOT / "judge").rglob("*.py")}


@pytest.mark.parametrize("language", languages(), ids=lambda language: language.name)
def test_nothing_else_imports_a_language_or_tests_for_it(language):
    name = re.escape(f'"{language.name}"')
    sign = re.compile(rf"judge\.languages\.{language.folder}\b|[=!]= {name}|in [(\[{{]{name}")
    inside = ROOT / "judge" / FOLDER.name / language.folder
    found = [file for file, text in SOURCES.items() if sign.search(text)]
    assert found, "its own folder imports from itself"
    assert [file for file in found if not file.is_relative_to(inside)] == []


def test_every_ability_is_listed_and_documented():
    modules = re.findall(r'(?m)^    module = "(\w+)"$', "".join(SOURCES.values()))
    documented = re.findall(r"(?m)^\| `(\w+)` \|", (ROOT / "docs/development.md").read_text())
    assert sorted(modules) == sorted(ABILITIES) == sorted(documented)
