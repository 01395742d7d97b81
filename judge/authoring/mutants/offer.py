"""Puts a part's surviving mutants in words, and the cases that kill them in YAML."""

from dataclasses import replace
from itertools import count

from judge.authoring.generate import format_cases
from judge.authoring.mutants.search import PartSearch, Survivor
from judge.feedback.repair.wording import hints_for
from judge.model import Case, Hint, Location
from judge.text import listing, plural, printable, shorten

LINES_SHOWN = 8  # of the reference, each with its likeliest edit
ROWS_SHOWN = 4  # of an edit
CASES_SHOWN = 8
ROW_WIDTH = 96


def outcome_of(search: PartSearch) -> str:
    """Return the one line that sums up a search."""
    title = f"Part {printable(search.part.name)}"
    if search.skipped:
        return f"{title}: no edits of the reference were tried, as {search.skipped}"
    tried = plural(search.tried, "edit")
    if search.untried:
        tried = f"the likeliest {search.tried} of {search.tried + search.untried} edits"
    found = f"{len(search.survivors)} wrong and not caught" if search.survivors else "no gap found"
    outcome = f"{title}: {tried} of the reference, {found}"
    if search.harmless:
        outcome += f" ({search.harmless} changed no answer)"
    return outcome


def describe_survivors(search: PartSearch) -> list[str]:
    """Return the lines of the reference with survivors, the likeliest first, and the new cases."""
    names = _names_of_cases(search)
    by_line: dict[Location, list[tuple[Survivor, Hint]]] = {}
    for survivor in search.survivors:
        hint = hints_for([survivor.edit])[0]
        by_line.setdefault(hint.location, []).append((survivor, hint))

    part = printable(search.part.name)
    lines = [f"Part {part}: each of these edits makes the reference wrong, yet no case fails.", ""]
    for location, found in list(by_line.items())[:LINES_SHOWN]:
        cases = {survivor.case for survivor, _ in found}
        needed = listing((name for case, name in names.items() if case in cases), 4)
        edits = f"{len(found)} edits such as this" if len(found) > 1 else "this edit"
        lines.append(printable(f"{location.file}:{location.line}: add {needed} to catch {edits}"))
        for row in found[0][1].edit[:ROWS_SHOWN]:
            lines.append("    " + printable(shorten(row, ROW_WIDTH)))
    others = [f"{each.file}:{each.line}" for each in list(by_line)[LINES_SHOWN:]]
    if others:
        lines.append(printable(f"Also at {listing(others, 20)}"))

    lines += ["", "These cases catch them all:", "", *case_file(search, CASES_SHOWN).split("\n")]
    if len(names) > CASES_SHOWN:
        lines[-1:] = [f"# and {len(names) - CASES_SHOWN} more. --out FILE writes them all", ""]
    return lines


def case_file(search: PartSearch, most: int | None = None) -> str:
    """Return the new cases. They are hidden where any are, as they may be made from those."""
    is_hidden = any(case.hidden for case in search.part.spec.cases)
    names = dict(list(_names_of_cases(search).items())[:most])
    cases = [replace(case, name=name, hidden=is_hidden) for case, name in names.items()]
    unusual = {survivor.case for survivor in search.survivors if not survivor.is_usual}
    doubtful = [name for case, name in names.items() if case in unusual]
    comment = ""
    if doubtful:
        comment = (
            f"# Unlike your own inputs, so check that the handout allows: {', '.join(doubtful)}\n"
        )
    return comment + format_cases(search.part.name, cases)


def _names_of_cases(search: PartSearch) -> dict[Case, str]:
    """Number the new cases, passing over the names that an earlier audit's have taken."""
    taken = {case.name for case in search.part.spec.cases}
    free = (f"gap-{number}" for number in count(1) if f"gap-{number}" not in taken)
    return dict(
        zip(dict.fromkeys(survivor.case for survivor in search.survivors), free, strict=False)
    )
