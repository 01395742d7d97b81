"""The examples that `init --style` writes."""

import json

import jsonschema
import pytest
import yaml

from helpers import cli, refusal


@pytest.mark.parametrize("style", ["tests", "files", "interactive"])
def test_each_style_passes_its_audit_and_fits_its_schema(tmp_path, style):
    task = tmp_path / "task"
    assert cli("init", task, "--style", style).returncode == 0
    done = cli("audit", "--assignment", task)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "The reference passes: ok" in done.stdout
    assert "1 known mistake, all caught" in done.stdout
    schema = json.loads((task / "assignment.schema.json").read_text())
    jsonschema.validate(yaml.safe_load((task / "assignment.yaml").read_text()), schema)


def test_a_style_and_a_bundled_assignment_are_not_both_copied(tmp_path):
    assert "not both" in refusal("init", tmp_path / "task", "--style", "files", "--from", "ccc")
    assert not (tmp_path / "task").exists()
