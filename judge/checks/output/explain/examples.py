"""Makes a finding from an example run."""

from dataclasses import replace
from difflib import get_close_matches

from judge.checks.output.compare import LINE_KEPT
from judge.checks.output.spec import CaseRun
from judge.model import Difference, Finding

MOST_TEXT = 100_000  # of an example's input or output


def example_finding(example: CaseRun, explained: list[CaseRun]) -> Finding:
    """Return a finding that shows one run, and accounts for these visible ones."""
    difference = example.result.difference
    # After a crash, output is lost in buffers, so where it ends says nothing.
    if difference and difference.actual is None and not example.result.verdict.ended_well:
        difference = None
    actual = example.output if example.printed is None else example.printed
    if difference and example.printed is not None:
        difference = as_printed(difference, example.printed)
    return Finding(
        part=example.result.part,
        message=example.result.message,
        case=explained[0].case.name,
        explains=len(explained),
        input=example.case.input[:MOST_TEXT],
        expected=example.case.expected[:MOST_TEXT],
        actual=(actual or "")[:MOST_TEXT],
        difference=difference,
        arguments=example.case.arguments,
        checks=tuple(run.result.check for run in explained),
    )


def as_printed(difference: Difference, printed: str) -> Difference:
    """Show a line without its slips of form only if it was really printed so, or else as it was."""
    if difference.actual is None or difference.actual.strip() in printed:
        return difference
    lines = [line[:LINE_KEPT] for line in printed[:MOST_TEXT].splitlines(keepends=True)]
    around = lines[max(0, difference.line - 100) : difference.line + 100] or lines[-100:]
    nearest = get_close_matches(difference.actual, around, n=1, cutoff=0)
    return replace(difference, actual=nearest[0] if nearest else None)
