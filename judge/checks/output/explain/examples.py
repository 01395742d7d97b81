"""Makes a finding from an example run."""

from judge.checks.output.spec import CaseRun
from judge.model import Finding

MOST_TEXT = 100_000  # of an example's input or output


def example_finding(example: CaseRun, explained: list[CaseRun]) -> Finding:
    """Return a finding that shows one run, and accounts for these visible ones."""
    difference = example.result.difference
    # After a crash, output is lost in buffers, so where it ends says nothing.
    if difference and difference.actual is None and not example.result.verdict.ended_well:
        difference = None
    actual = example.output if example.printed is None else example.printed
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
