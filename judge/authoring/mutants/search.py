"""Searches each program of the reference for edits that are wrong, and pass all of the cases."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from judge.authoring.mutants.closing import GapCloser
from judge.authoring.mutants.edited import EditedPart
from judge.authoring.mutants.inputs import NewInputs, obstacle_to_inputs
from judge.authoring.own_programs import staff_session
from judge.checks.cases.spec import CasesPart, parts_with_cases
from judge.checks.session import Progress, Session
from judge.errors import describe_fault
from judge.feedback.experiments.build import build_variants, read_program
from judge.feedback.experiments.schemata import PLACES_IN_FILE
from judge.feedback.slips.proposals import usual_edits
from judge.model import Assignment, Case, Options
from judge.source.code import Code
from judge.source.edit import Edit

SHARE_FOR_CASES = 0.45  # of the budget. The rest is for new inputs
EDITS_AT_ONCE = 20


@dataclass(frozen=True)
class Gap:
    edit: Edit
    case: Case  # a new one, that catches it
    is_usual: bool  # whether its input is a generator's, or keeps to all that the cases do


@dataclass
class PartSearch:
    """What the search found for one part."""

    part: CasesPart
    skipped: str = ""  # why there was none
    tried: int = 0
    untried: int = 0  # edits for which the budget was too small
    harmless: int = 0  # edits that pass the cases, and were not shown to be wrong
    gaps: list[Gap] = field(default_factory=list)  # the likeliest slip first


def find_gaps(
    assignment: Assignment, options: Options, runs: int, progress: Progress
) -> list[PartSearch]:
    """Return a search for each part with cases. `runs` is the budget of each."""
    return _Search(assignment, options, runs, progress).run()


class _Search:
    def __init__(
        self, assignment: Assignment, options: Options, runs: int, progress: Progress
    ) -> None:
        self._assignment = assignment
        self._options = options
        self._runs = runs
        self._progress = progress
        self._parts = parts_with_cases(assignment)
        # Parts that share a file share its edits, so that any of them can catch one.
        self._files: dict[tuple[str, bytes], Code] = {}
        self._files_of_part: dict[str, list[Code]] = {}

    def run(self) -> list[PartSearch]:
        searches = []
        reported: set[Edit] = set()
        for part in self._parts:
            try:
                search = self._search_among_others(part, reported)
            except Exception as error:  # the rest of the audit stands without it
                search = PartSearch(part, f"the search failed. {describe_fault(error)}")
            reported.update(gap.edit for gap in search.gaps)
            searches.append(search)
        return searches

    def _search_among_others(self, part: CasesPart, reported: set[Edit]) -> PartSearch:
        obstacle = obstacle_to_inputs(self._assignment, part)
        if obstacle:
            return PartSearch(part, obstacle)
        with self._opened(part) as session:
            search = self._search(session, part, reported)
        for other in self._parts:
            if other is not part and search.gaps:
                search.gaps = self._not_caught_by(other, search.gaps)
        return search

    @contextmanager
    def _opened(self, part: CasesPart) -> Iterator[Session]:
        """Open the reference for one part alone, as each may provide other files."""
        assert self._assignment.reference
        alone = replace(self._assignment, parts=(part,))
        with staff_session(self._assignment.reference, alone, self._options) as session:
            files = []
            if session.obstacle(part.role) is None:
                files = read_program(session.builder, session.choices[part.role].candidates[0])
            shared = [self._files.setdefault((code.file, code.data), code) for code in files]
            self._files_of_part[part.name] = shared
            yield session

    def _build(self, session: Session, part: CasesPart, edits: list[Edit]) -> EditedPart | None:
        files = self._files_of_part[part.name]
        candidate = session.choices[part.role].candidates[0]
        variants = build_variants(session.builder, candidate, files, edits)
        return EditedPart(session, part, variants) if variants else None

    def _search(self, session: Session, part: CasesPart, reported: set[Edit]) -> PartSearch:
        files = self._files_of_part[part.name]
        edits = [edit for edit in usual_edits(files) if _is_slip(edit) and edit not in reported]
        self._progress(f"Part {part.name}, edits of the reference", 0, self._runs)
        edited = self._build(session, part, edits) if edits else None
        if edited is None:
            return PartSearch(part, "the judge can't edit this reference")
        if not edited.quick_cases:
            return PartSearch(part, "the reference takes too many steps on every case")
        inputs = NewInputs(session, edited)

        def show_progress() -> None:
            done = min(int(edited.spent), self._runs)
            self._progress(f"Part {part.name}, edits of the reference", done, self._runs)

        numbers = _in_used_files(edited)
        passing: list[int] = []
        tried = 0
        limit = edited.spent + SHARE_FOR_CASES * self._runs
        while tried < len(numbers) and edited.spent < limit:
            passing += edited.passing_quick_cases(numbers[tried : tried + EDITS_AT_ONCE])
            tried = min(tried + EDITS_AT_ONCE, len(numbers))
            show_progress()
        closer = GapCloser(edited, inputs, passing)
        closer.search((1 - SHARE_FOR_CASES) * self._runs, show_progress)
        wrong = self._passing_slow_cases(edited, sorted(closer.witnesses))
        gaps = {}
        for case, caught in closer.closing_cases(wrong, show_progress).items():
            for number in caught:
                gaps[number] = Gap(edits[number], case, inputs.is_usual(case))
        harmless = len(passing) - len(closer.witnesses)
        in_order = [gaps[number] for number in sorted(gaps)]
        return PartSearch(part, "", tried, len(numbers) - tried, harmless, in_order)

    def _not_caught_by(self, part: CasesPart, gaps: list[Gap]) -> list[Gap]:
        """Return the gaps that another part's cases leave open too."""
        with self._opened(part) as session:
            edits = [gap.edit for gap in gaps if gap.edit.code in self._files_of_part[part.name]]
            if not edits:
                return gaps
            edited = self._build(session, part, edits)
            passing = []
            if edited:
                numbers = edited.passing_quick_cases(list(edited.variants.edits))
                passing = self._passing_slow_cases(edited, numbers)
        caught = {edit for number, edit in enumerate(edits) if number not in passing}
        return [gap for gap in gaps if gap.edit not in caught]

    def _passing_slow_cases(self, edited: EditedPart, numbers: Sequence[int]) -> list[int]:
        """Return the edits that pass them. Those beyond the budget are not known to."""
        limit = edited.spent + self._runs
        passing = []
        for done, number in enumerate(numbers):
            self._progress(f"Part {edited.part.name}, its longer cases", done, len(numbers))
            if edited.spent < limit and edited.passes_slow_cases(number):
                passing.append(number)
        return passing


def _is_slip(edit: Edit) -> bool:
    """A wider type is no mistake, and a format for one is undefined in a way that no run shows."""
    if edit.what == "the format":
        return not any("%ld" in change.text for change in edit.changes)
    return edit.what != "the type"


def _in_used_files(edited: EditedPart) -> list[int]:
    """List the edits, less those of Python files that belong to another program."""
    variants = edited.variants
    if not variants.files[0].is_python:
        return list(variants.edits)
    places = set().union(*edited.reached.values())
    used = {variants.files[place // PLACES_IN_FILE] for place in places}
    return [number for number, edit in variants.edits.items() if edit.code in used]
