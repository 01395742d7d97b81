"""The report for people. By default it fits a screen, and leads with what is wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import click
from tabulate import tabulate

from judge.marking.score import applies, is_failure
from judge.model import PartReport, Report, Result, Status, Verdict
from judge.reports import NOT_CONTAINED
from judge.reports.finding import finding_lines, headline, wrap
from judge.text import inert, listing, plural, printable, shorten

SCREEN_LINES = 48
NOTES_SHOWN = 8
MESSAGES_SHOWN = 4

_COLORS = {Status.PASSED: "green", Status.FAILED: "red"}
_NOT_RUN = (Verdict.MISSING, Verdict.REVIEW, Verdict.JUDGE_ERROR)
Block = list[str]


@dataclass(frozen=True)
class Detail:
    every_case: bool = False
    every_finding: bool = False
    whole_input: bool = False


def plain(report: Report) -> str:
    """For a file or a web page, where there is no screen to fit."""
    return click.unstyle(render(report, Detail(every_finding=True)))


def render(report: Report, detail: Detail) -> str:
    """The text is always styled; the caller strips that where colour is not wanted."""
    warning = [] if report.contained else [click.style(NOT_CONTAINED, fg="yellow")]
    if report.status is Status.NOT_GRADED:
        faults = (r.message for r in report.results if r.verdict is Verdict.JUDGE_ERROR)
        title = click.style(f"{printable(report.submission)}: NOT GRADED", fg="yellow", bold=True)
        return inert("\n".join([title, *warning, *map(printable, dict.fromkeys(faults))]))

    title = click.style(printable(f"{report.submission} ({report.assignment})"), bold=True)
    top = [[title, *warning], *_obstacles(report, detail)]
    findings = [finding_lines(report, finding, detail.whole_input) for finding in report.findings]
    bottom = [
        _programs(report, detail),
        _table(report, detail, False),
        _rubric(report),
        _score(report),
    ]
    if not detail.every_finding and _height([*top, *findings, *bottom]) >= SCREEN_LINES:
        bottom[1] = _table(report, detail, True)
        findings = _fitted(report, findings, SCREEN_LINES - _height([*top, *bottom]))
    return inert("\n\n".join("\n".join(block) for block in [*top, *findings, *bottom] if block))


def _height(blocks: list[Block]) -> int:
    return sum(len(block) + 1 for block in blocks if block)


def _fitted(report: Report, findings: list[Block], room: int) -> list[Block]:
    """The first in full, then as many new ones as there is room for, and a line for the others."""
    shown: dict[str, Block] = {}
    titles: list[str] = []
    for index, (finding, block) in enumerate(zip(report.findings, findings, strict=True)):
        needed = (
            _height([*shown.values(), block]) + min(3, len(findings) - index - 1 + len(titles)) + 2
        )
        if not shown or (finding.message not in shown and needed <= room):
            shown[finding.message] = block
        else:
            titles.append(shorten(printable(headline(report, finding)), 80))
    kept = titles[: max(2, room - _height([*shown.values()]) - 2)]
    more = f"-v shows all {len(findings)} findings in full."
    return [*shown.values(), [*kept, more] if titles else []]


def _programs(report: Report, detail: Detail) -> Block:
    lines = []
    for part in {part.role: part for part in report.parts if part.role}.values():
        names = ", ".join(f"{program.name} ({program.language})" for program in part.programs)
        found = f"{names}, chosen by {part.chosen_by}" if names else "no program"
        lines.append(
            printable(f"{f'Part {part.name}' if part.name == part.role else 'Program'}: {found}")
        )

    # The same allowance is often made for several files.
    places: dict[str, dict[str, None]] = defaultdict(dict)
    for part in report.parts:
        for note in (note for program in part.programs for note in program.notes):
            place, separator, text = note.partition(": ")
            places[text if separator else note][place if separator else ""] = None
    notes = [": ".join(filter(None, [", ".join(files), text])) for text, files in places.items()]
    if len(notes) > NOTES_SHOWN and not detail.every_finding:
        notes[NOTES_SHOWN - 1 :] = [f"and {len(notes) - NOTES_SHOWN + 1} more, which -v lists"]
    notes += report.notes
    hidden = Counter(r.part for r in report.results if r.hidden and is_failure(r))
    notes += [f"Part {name}: {plural(n, 'hidden case')} failed" for name, n in hidden.items()]
    remarks = (r for r in report.results if r.message and not is_failure(r))
    notes += dict.fromkeys(f"Part {r.part}: {r.message}" for r in remarks)
    return lines + [line for note in notes for line in wrap(f"Note: {note}", indent="      ")]


def _table(report: Report, detail: Detail, brief: bool) -> Block:
    if detail.every_case:
        rows = [[r.part, f"{r.group}/{r.name}", _outcome([r])] for r in report.results]
        return _tabulate(["Part", "Case", "Result"], rows, ["left"] * 3)
    rows = []
    for part in report.parts:
        for group, results in _groups(part, brief, by_group=not report.rubric).items():
            passed = sum(result.verdict is Verdict.PASS for result in results)
            rows.append(
                [part.name, group, f"{passed}/{sum(map(applies, results))}", _outcome(results)]
            )
    if report.rubric:
        rows = [[part, *rest] for part, _, *rest in rows if not brief or "pass" not in rest[-1]]
        return _tabulate(["Part", "Passed", "Result"], rows, ["left", "right", "left"])
    return _tabulate(["Part", "Cases", "Passed", "Result"], rows, ["left", "left", "right", "left"])


def _groups(part: PartReport, brief: bool, by_group: bool) -> dict[str, list[Result]]:
    """In brief, groups that pass share a row, and so do all if none passes."""
    groups = defaultdict(list)
    for result in part.results:
        groups[result.group].append(result)
    failing = {name: results for name, results in groups.items() if any(map(is_failure, results))}
    never_ran = all(r.verdict in (*_NOT_RUN, Verdict.COMPILE_ERROR) for r in part.results)
    if (
        never_ran
        or not by_group
        or (brief and len(groups) > 1 and len(failing) in (0, len(groups)))
    ):
        return {"all": list(part.results)}
    others = [result for result in part.results if result.group not in failing]
    return failing | {"all others": others} if brief and failing and others else groups


def _rubric(report: Report) -> Block:
    rows = [
        [
            mark.name,
            "-" if mark.level is None else f"{mark.level}/{mark.top_level}",
            f"{mark.score:g}/{mark.max_score:g}",
            shorten(printable(mark.reason), 42),
        ]
        for mark in report.rubric
    ]
    return _tabulate(
        ["Criterion", "Level", "Marks", "Reason"], rows, ["left", "right", "right", "left"]
    )


def _tabulate(headers: list[str], rows: list[list[str]], alignment: list[str]) -> Block:
    rows = [[*map(printable, row[:-1]), row[-1]] for row in rows]
    return (
        tabulate(rows, headers, disable_numparse=True, colalign=alignment).split("\n")
        if rows
        else []
    )


def _outcome(results: Sequence[Result]) -> str:
    verdicts = Counter(result.verdict for result in results if is_failure(result))
    if not any(map(applies, results)):
        return "skipped"
    if not verdicts:
        return click.style("pass", fg="green")
    if verdicts.keys() == {Verdict.REVIEW}:
        return click.style("REVIEW", fg="yellow")
    reasons = ", ".join(verdict.replace("_", " ") for verdict, _ in verdicts.most_common(3))
    return click.style("FAIL", fg="red") + f"  {reasons}"


def _score(report: Report) -> Block:
    word = "NEEDS REVIEW" if report.status is Status.REVIEW else report.status.upper()
    line = click.style(word, fg=_COLORS.get(report.status, "yellow"), bold=True)
    if report.max_score:
        line += "  Score so far:" if report.status is Status.REVIEW else "  Score:"
        line += f" {report.score:g}/{report.max_score:g}"
    if len(scored := [part for part in report.parts if part.max_score]) > 1:
        line += (
            f"  ({', '.join(f'{printable(p.name)} {p.score:g}/{p.max_score:g}' for p in scored)})"
        )
    return [line]


def _obstacles(report: Report, detail: Detail) -> Iterator[Block]:
    """Why a part, or some of it, could not be run."""
    programs = [program for part in report.parts for program in part.programs if program.failure]
    # Programs that share a broken source have the same message.
    for message in dict.fromkeys(program.message for program in programs):
        names = dict.fromkeys(program.name for program in programs if program.message == message)
        title = printable(f"{listing(names)} did not compile:")
        quoted = (shorten(printable(line.expandtabs()), 160) for line in message.split("\n"))
        yield [click.style(title, bold=True), *(f"  {line}" for line in quoted)]
    said = {p.message for p in programs} | {finding.message for finding in report.findings}
    unrun = (r.message for r in report.results if r.verdict in _NOT_RUN and r.message not in said)
    messages = list(dict.fromkeys(unrun))
    if len(messages) > MESSAGES_SHOWN + 1 and not detail.every_finding:
        messages[MESSAGES_SHOWN:] = [f"-v shows {len(messages) - MESSAGES_SHOWN} more of these."]
    for part in report.parts:
        if skipped := [r for r in part.results if r.verdict is Verdict.SKIPPED and applies(r)]:
            messages.append(f"Part {part.name}: {len(skipped)} skipped. {skipped[0].message}")
    yield [line for message in messages for line in wrap(message, "  ")]
