"""The report for people. By default it fits a screen, and leads with what is wrong."""

from collections import Counter
from dataclasses import dataclass

import click

from judge.model import ChosenBy, ProgramFacts, Report, Status, Verdict
from judge.reports import NOT_CONTAINED
from judge.reports.finding import finding_lines, headline
from judge.reports.tables import case_table, group_table, rubric_table
from judge.reports.words import in_color, out_of, outcome_word, wrap
from judge.reports.words import marks as in_marks
from judge.text import inert, listing, plural, printable, shorten

SCREEN_LINES = 48
NOTES_SHOWN = 8
MESSAGES_SHOWN = 4
_WHY_CHOSEN: dict[str, str] = {
    ChosenBy.BEING_ALONE: "",
    ChosenBy.BEING_PROVIDED: ", which the assignment provides",
    ChosenBy.ELIMINATION: ", as no other program answers this part",
    ChosenBy.DEFAULT: ", which is unchanged starter code",
    ChosenBy.LIKELY_DEFAULT: ", which seems to be unchanged starter code",
}

Block = list[str]  # lines that belong together; an empty line stands between blocks


@dataclass(frozen=True)
class Detail:
    every_case: bool = False
    every_finding: bool = False
    whole_input: bool = False
    marks: bool = True


def plain(report: Report, marks: bool = True) -> str:
    """Return the report for a file or a web page: without colour, and with no screen to fit."""
    return click.unstyle(render(report, Detail(every_finding=True, marks=marks)))


def render(report: Report, detail: Detail) -> str:
    """Return the report in colour. The caller strips that where it is not wanted."""
    if report.status is Status.NOT_GRADED:
        return _joined([_why_not_graded(report), *_from_the_staff(report)])
    title = click.style(printable(f"{report.submission} ({report.assignment})"), bold=True)
    top = [[title, *_warning(report)], *_from_the_staff(report), *_obstacles(report, detail)]
    findings = [finding_lines(report, each, detail.whole_input) for each in report.findings]
    programs = _programs(report) + _notes(report, detail)
    table = case_table(report) if detail.every_case else group_table(report, brief=False)
    marks = [_other_costs(report), _adjustments(report), *_marks(report)] if detail.marks else []

    height = _height([*top, *findings, programs, table, *marks])
    if height >= SCREEN_LINES and not detail.every_finding:
        table = group_table(report, brief=True)
        room = SCREEN_LINES - _height([*top, programs, table, *marks])
        findings = _fitted(report, findings, room)
    return _joined([*top, *findings, programs, table, *marks])


def _joined(blocks: list[Block]) -> str:
    return inert("\n\n".join("\n".join(block) for block in blocks if block))


def _height(blocks: list[Block]) -> int:
    return sum(len(block) + 1 for block in blocks if block)


def _warning(report: Report) -> Block:
    if report.contained:
        return []
    return [click.style(NOT_CONTAINED, fg="yellow")]


def _why_not_graded(report: Report) -> Block:
    title = in_color(f"{printable(report.submission)}: NOT GRADED", report.status, bold=True)
    return [title, *_warning(report), *map(printable, reasons_not_graded(report))]


def reasons_not_graded(report: Report) -> list[str]:
    """Return the judge's faults, or else why no check applies."""
    faults = [each.message for each in report.results if each.verdict is Verdict.JUDGE_ERROR]
    if faults:
        return list(dict.fromkeys(faults))
    messages = dict.fromkeys(result.message for result in report.results if result.message)
    return ["None of the checks applies to this submission.", *messages]


def _from_the_staff(report: Report) -> list[Block]:
    blocks = []
    for mark in report.staff_marks:
        heading = "From the staff:"
        if mark.part:
            heading = f"From the staff, on {mark.part}:"
        has_part_score = mark.part and mark.score is not None
        if has_part_score and not report.has_whole_staff_mark:
            heading += f" {out_of(mark.score, mark.max_score)}"
        elif not mark.comment:
            continue
        comment = [f"  {printable(line)}" for line in mark.comment.splitlines()]
        blocks.append([printable(heading), *comment])
    return blocks


def _obstacles(report: Report, detail: Detail) -> list[Block]:
    """Say why a part, or some of it, could not be run."""
    # Programs that share a broken source have the same message.
    broken: dict[str, list[ProgramFacts]] = {}
    for program in _all_programs(report):
        if program.failure:
            broken.setdefault(program.message, []).append(program)
    blocks = []
    for message, programs in broken.items():
        names = listing(dict.fromkeys(program.name for program in programs))
        title = f"{names} can't be built on this machine:"
        if programs[0].failure is Verdict.COMPILE_ERROR:
            title = f"{names} did not compile:"
        title = click.style(printable(title), bold=True)
        quoted = [shorten(printable(line.expandtabs()), 160) for line in message.split("\n")]
        blocks.append([title, *(f"  {line}" for line in quoted)])

    already_said = {*broken, *(finding.message for finding in report.findings)}
    messages = [text for text in _reasons_not_run(report) if text not in already_said]
    if len(messages) > MESSAGES_SHOWN + 1 and not detail.every_finding:
        messages[MESSAGES_SHOWN:] = [f"-v shows {len(messages) - MESSAGES_SHOWN} more of these."]
    for part in report.parts:
        skipped = [
            each for each in part.results if each.verdict is Verdict.SKIPPED and each.applies
        ]
        if skipped:
            messages.append(f"Part {part.name}: {len(skipped)} skipped. {skipped[0].message}")
    lines = []
    for message in messages:
        lines += wrap(message, "  ")
    return [*blocks, lines]


def _reasons_not_run(report: Report) -> list[str]:
    messages = []
    for part in report.parts:
        for result in part.results:
            waits = result.verdict.is_undecided and not part.by_staff
            if waits or result.verdict is Verdict.MISSING:
                messages.append(result.message)
    return list(dict.fromkeys(messages))


def _fitted(report: Report, findings: list[Block], room: int) -> list[Block]:
    """Keep the first finding whole, then others while there is room, and a line for the rest."""
    shown: dict[str, Block] = {}
    titles: list[Block] = []
    for index, (finding, block) in enumerate(zip(report.findings, findings, strict=True)):
        others_left = len(findings) - index - 1 + len(titles)
        needed = _height([*shown.values(), block]) + 2 * min(3, others_left) + 2
        if not shown or (finding.message not in shown and needed <= room):
            shown[finding.message] = block
        else:
            titles.append(wrap(headline(report, finding), "    "))
    blocks = list(shown.values())
    if titles:
        kept: Block = []
        for number, title in enumerate(titles):
            if number < 2 or _height([*blocks, kept + title]) + 1 < room:
                kept += title
        blocks.append([*kept, f"-v shows all {len(findings)} findings in full."])
    return blocks


def _all_programs(report: Report) -> list[ProgramFacts]:
    programs: list[ProgramFacts] = []
    for part in report.parts:
        if part.chosen:
            programs += part.chosen.programs
    return programs


def _programs(report: Report) -> Block:
    """Say which program was judged for each role."""
    lines = {}
    for part in report.parts:
        if part.chosen is None:
            continue
        chosen = part.chosen
        names = ", ".join(f"{program.name} ({program.language})" for program in chosen.programs)
        why = _WHY_CHOSEN.get(chosen.chosen_by, f", chosen by {chosen.chosen_by}")
        found = names + why if names else "no program"
        label = f"Part {part.name}" if part.name == chosen.role else "Program"
        lines[chosen.role] = printable(f"{label}: {found}")
    return list(lines.values())


def _notes(report: Report, detail: Detail) -> Block:
    notes = _build_notes(report)
    if len(notes) > NOTES_SHOWN and not detail.every_finding:
        notes[NOTES_SHOWN - 1 :] = [f"and {len(notes) - NOTES_SHOWN + 1} more, which -v lists"]
    notes += report.notes
    hidden_failures: Counter[str] = Counter()
    remarks = []
    for result in report.results:
        if not result.is_failure:
            if result.message:
                remarks.append(f"Part {result.part}: {result.message}")
        elif result.hidden and not (
            result.verdict.is_undecided or result.verdict is Verdict.SKIPPED
        ):
            hidden_failures[result.part] += 1
    for name, count in hidden_failures.items():
        notes.append(f"Part {name}: {plural(count, 'hidden case')} failed")
    lines = []
    for note in [*notes, *dict.fromkeys(remarks)]:
        lines += wrap(f"Note: {note}", indent="      ")
    return lines


def _build_notes(report: Report) -> list[str]:
    """List each allowance once, with all the files that it was made for."""
    files_by_text: dict[str, dict[str, None]] = {}
    for program in _all_programs(report):
        for note in program.notes:
            file, separator, text = note.partition(": ")
            if separator:
                files_by_text.setdefault(text, {})[file] = None
            else:
                files_by_text.setdefault(note, {})
    notes = []
    for text, files in files_by_text.items():
        notes.append(f"{', '.join(files)}: {text}" if files else text)
    return notes


def _other_costs(report: Report) -> Block:
    """Account for the marks that no finding does. With no findings, the table says enough."""
    if not (report.findings and report.other_costs) or report.has_whole_staff_mark:
        return []
    costs = (f"{each.cost:g} for {each.reason} in {each.part}" for each in report.other_costs)
    return wrap(f"Further marks lost: {', '.join(costs)}.", "  ")


def _adjustments(report: Report) -> Block:
    lines = []
    for each in report.adjustments:
        change = "No marks lost"
        if each.cost:
            change = f"{in_marks(abs(each.cost))} {'lost' if each.cost > 0 else 'added'}"
        where = f" in {each.part}" if each.part else ""
        lines += wrap(f"{change} for {each.reason}{where}.", "  ")
    return lines


def _marks(report: Report) -> list[Block]:
    """Return the rubric and the last line. A total from the staff stands alone."""
    word = outcome_word(report).upper()
    if report.status is Status.REVIEW:
        word = "NEEDS REVIEW"
    line = in_color(word, report.status, bold=True)
    if report.max_score:
        label = "Score" if report.is_final else "Score so far"
        line += f"  {label}: {out_of(report.score, report.max_score)}"
    above = _what_failed_means(report)
    if report.has_whole_staff_mark:
        given = next(
            mark for mark in report.staff_marks if not mark.part and mark.score is not None
        )
        if given.score != report.score:
            return [[*above, f"{line}, from the {given.score:g} given by the staff"]]
        return [[*above, f"{line}, given by the staff"]]

    scored = [part for part in report.parts if part.max_score]
    if len(scored) > 1:
        shares = (f"{printable(part.name)} {out_of(part.score, part.max_score)}" for part in scored)
        line += f"  ({', '.join(shares)})"
    for doubt in report.doubts:
        above += wrap(doubt, "  ")
    if report.is_incomplete:
        failing = dict.fromkeys(result.part for result in report.results if result.is_failure)
        above += wrap(f"Some checks still fail, but that costs no marks: {listing(failing)}.", "  ")
    return [rubric_table(report), [*above, line]]


def _what_failed_means(report: Report) -> Block:
    """Beside a good score, the word alone reads like a failing grade."""
    if report.status is not Status.FAILED or not report.score or report.is_incomplete:
        return []
    if all(each.slips for each in report.results if each.is_failure):
        return ["Your answers are right. FAILED means that they are not in the exact form."]
    return ["FAILED means that not every check passed. The score counts what is right."]
