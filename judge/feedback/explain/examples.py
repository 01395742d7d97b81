"""Makes every finding on cases, from an example run and what is known of its cause."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from judge.checks.cases.compare import LINE_KEPT
from judge.checks.cases.spec import CaseRun
from judge.checks.cases.written import is_text
from judge.checks.crashes import Trace
from judge.model import Case, Difference, Finding, Verdict
from judge.text import from_bytes, plural, shorten

MOST_TEXT = 100_000  # of an example's input or output
FILES_SHOWN = 3
FILE_LINES_SHOWN = 4


def finding_for(
    example: CaseRun,
    runs: Sequence[CaseRun],
    message: str,
    key: str,
    cause: str | None = None,
    advice: str = "",
    places: Sequence[Trace] = (),
) -> Finding:
    """Return a finding that shows one run and these lines of code, and accounts for `runs`.

    At least one of those is visible. Of a hidden one, the finding holds only which check it is.
    """
    runs = sorted(runs, key=lambda run: (run.case.hidden, run.case != example.case))
    rows = _file_rows(example.case)
    for place in places:
        rows += [("error", place.error)] if place.error else []
        rows += [("at", str(place.location)), ("", place.code)] if place.location else []
    difference = example.result.difference
    # After a crash, output is lost in buffers, so where it ends says nothing.
    if difference and difference.actual is None and not example.result.verdict.ended_well:
        difference = None
    actual = example.output if example.printed is None else example.printed
    if difference and example.printed is not None:
        difference = as_printed(difference, example.printed)
    expected = example.case.expected
    if example.case.pattern is not None:
        expected = example.case.pattern
    if example.wrong_file and example.result.verdict is Verdict.WRONG_ANSWER:
        expected = from_bytes(example.wrong_file.expected.content[:MOST_TEXT])
        actual = from_bytes((example.wrong_file.written or b"")[:MOST_TEXT])
    elif example.wrong_file:
        difference = None  # the finding is about how the run ended, and names no file
    return Finding(
        part=example.result.part,
        message=message,
        key=key,
        cause=cause,
        advice=advice,
        case=runs[0].case.name,
        explains=sum(not run.case.hidden for run in runs),
        input=example.case.input[:MOST_TEXT],
        expected=expected[:MOST_TEXT],
        actual=(actual or "")[:MOST_TEXT],
        difference=difference,
        context=tuple(rows),
        arguments=example.case.arguments,
        checks=tuple(run.result.check for run in runs),
        locations=tuple(place.location for place in places if place.location),
    )


def _file_rows(case: Case) -> list[tuple[str, str]]:
    """Return rows that show the start of each file that the case gives the program."""
    rows = []
    for file in case.input_files[:FILES_SHOWN]:
        rows.append(("given", f"{file.name} ({plural(len(file.content), 'byte')})"))
        if is_text(file.content):
            lines = file.content.decode().splitlines()
            rows += [("", shorten(line, 60)) for line in lines[:FILE_LINES_SHOWN]]
            if len(lines) > FILE_LINES_SHOWN:
                rows.append(("", f"... and {plural(len(lines) - FILE_LINES_SHOWN, 'more line')}"))
    return rows


def as_printed(difference: Difference, printed: str) -> Difference:
    """Show a line without its slips of form only if it was really printed so, or else as it was."""
    if difference.actual is None or difference.actual.strip() in printed:
        return difference
    lines = [line[:LINE_KEPT] for line in printed[:MOST_TEXT].splitlines(keepends=True)]
    around = lines[max(0, difference.line - 100) : difference.line + 100] or lines[-100:]
    nearest = get_close_matches(difference.actual, around, n=1, cutoff=0)
    return replace(difference, actual=nearest[0] if nearest else None)
