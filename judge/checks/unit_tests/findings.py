"""Makes findings of the tests that fail."""

from dataclasses import replace

from judge.checks.unit_tests.work import Outcome
from judge.model import Finding, Result, Verdict
from judge.text import key_from


def findings_of(judged: list[tuple[Result, Outcome]]) -> list[Finding]:
    """Give each failure its own finding, unless the same fault of the work stops several tests.

    A like message is no sign of that, and a price on the finding would give all of them back.
    """
    findings: dict[str, Finding] = {}
    for result, outcome in sorted(judged, key=lambda pair: pair[0].hidden):
        is_own_fault = result.verdict.is_fault or result.verdict is Verdict.COMPILE_ERROR
        if not is_own_fault or (result.hidden and not outcome.public):
            continue
        key = key_from(outcome.public) if outcome.public else str(result.check)
        earlier = findings.get(key) or replace(_finding(result, outcome), key=key)
        findings[key] = replace(earlier, checks=(*earlier.checks, result.check))
    return list(findings.values())


def details(outcome: Outcome) -> list[tuple[str, str]]:
    """List what tells a student which check of a test failed, each with its label."""
    rows = [("test", outcome.title), ("values", outcome.values), ("at", outcome.assertion)]
    return [(label, text) for label, text in rows if text]


def _finding(result: Result, outcome: Outcome) -> Finding:
    locations = (outcome.location,) if outcome.location else ()
    lines = (outcome.public if result.hidden else outcome.message).split("\n")
    if outcome.public:  # it is about the student's files, and not about one test
        rows = [("", line) for line in lines[1:]]
        return Finding(result.part, lines[0], "", context=tuple(rows), locations=locations)
    verb = "does not compile" if result.verdict is Verdict.COMPILE_ERROR else "fails"
    sentence = f"The test '{result.name}' {verb}"
    rows = details(outcome)
    first, *others = lines
    # The cost follows the headline, and must not come in the middle of a message.
    if first and not first.endswith(":") and all(line.startswith(" ") for line in others):
        sentence += f": {first}"
        lines = others
    rows += [("" if index else "detail", line) for index, line in enumerate(lines) if line]
    return Finding(result.part, sentence, result.name, context=tuple(rows), locations=locations)
