"""A student's report in words: for the student, and in brief for the class's table."""

from collections.abc import Sequence

from judge.classroom.marks import OwnMark
from judge.marking.score import is_failure
from judge.model import Report, Status, Verdict
from judge.reports import as_table
from judge.text import printable, shorten

NOT_RUN = (Verdict.JUDGE_ERROR, Verdict.REVIEW, Verdict.COMPILE_ERROR, Verdict.MISSING)


def feedback(judged: Report, marked: Report, marks: Sequence[OwnMark]) -> str:
    lines = []
    if marked is not judged and marked.score is not None:
        lines += [f"Score: {marked.score:g}/{marked.max_score:g}, with marks from the staff", ""]
    for mark in marks:
        score = (
            f" {mark.score:g}/{mark.max_score:g}" if mark.score is not None and mark.part else ""
        )
        if score or mark.comment:
            lines.append(
                printable(f"From the staff{f', on {mark.part}' if mark.part else ''}:{score}")
            )
            lines += [*(f"  {printable(line)}" for line in mark.comment.splitlines()), ""]
    if marked is not judged:
        lines += ["The judge's own report, before those marks:", ""]
    return "\n".join([*lines, as_table.plain(judged), ""])


def remark(judged: Report, marked: Report) -> str:
    waits = marked.status in (Status.REVIEW, Status.NOT_GRADED)
    if marked is not judged and not waits:
        return "Marked by staff"
    for verdict in NOT_RUN if waits else (Verdict.COMPILE_ERROR,):
        if result := next((r for r in judged.results if r.verdict is verdict), None):
            return shorten(result.message.partition("\n")[0], 300)
    hidden = (f"{r.part}: {r.group}/{r.name} fails" for r in judged.results if is_failure(r))
    return next(iter([*mistakes(judged), *hidden]), "")


def mistakes(report: Report) -> list[str]:
    """In words that are the same for all who make them."""
    found = []
    for part in report.parts:
        if part.role and part.results[0].verdict is Verdict.COMPILE_ERROR:
            found.append((part.name, "It does not compile"))
    for finding in report.findings:
        # The sentence about a game names what happened in it.
        is_game = finding.replay and finding.cause
        found.append(
            (finding.part, finding.message if not is_game else f"{finding.cause}".replace("-", " "))
        )
    missing = {r.message: r.part for r in reversed(report.results) if r.verdict is Verdict.MISSING}
    found += [(part, message) for message, part in reversed(missing.items())]
    briefly = (
        f"{part}: {shorten(text.partition('. ')[0].removesuffix('.'), 120)}" for part, text in found
    )
    return list(dict.fromkeys(briefly))
