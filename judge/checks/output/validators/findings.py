"""Says why validated cases fail."""

from collections.abc import Sequence

from judge.checks.output.spec import CaseRun, OutputPart
from judge.model import Finding


def explain_validated(part: OutputPart, runs: Sequence[CaseRun]) -> list[Finding]:
    return []
