"""Makes classes of cloned repositories, and reads the reports on a class."""

import json

from helpers import cli


def reports_of(download, assignment, out, *options):
    """Each student's JSON report, by name."""
    done = cli("grade", download, "--assignment", assignment, "--out", out, *options)
    assert done.returncode in (0, 1), done.stderr
    reports = json.loads((out / "results.json").read_text())
    return {report["submission"]: report for report in reports}
