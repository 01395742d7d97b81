"""Tries whether a warning bears on a program's failures, by running it changed in that one spot."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath

from judge.checks.cases.facts.marker import FactMarker
from judge.checks.cases.inputs.trials import size
from judge.checks.cases.running import run_briefly
from judge.checks.cases.spec import CaseRun, CasesPart
from judge.checks.session import Session
from judge.feedback.explain.crashes import ending_of
from judge.feedback.explain.twins import signature
from judge.feedback.typos.copies import Copies
from judge.feedback.warnings.syntax_slips import SECOND_SCANNER, syntax_slips
from judge.feedback.warnings.warning import CodeWarning, Place, place_at
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.languages.c_cpp.warnings.compiler import Compiler
from judge.languages.c_cpp.warnings.unset import unset_variables
from judge.model import Case, Program, Verdict
from judge.programs.discover import Candidate
from judge.source.code import Code
from judge.source.edit import edited
from judge.source.syntax import Replace, field_text, walk
from judge.storage.files import temporary_folder
from judge.text import from_bytes, listing

MOST_BUILDS = 8  # of edited copies
PATTERN_AS_INT = "-16843010"  # where it is printed as it is, the variable itself is the answer
NO_VALUE = "variable-without-a-value"
_MISSING_RETURN = re.compile(r"(.+):(\d+): warning: this function can end without")

Trial = dict[Case, CaseRun]
Effect = Callable[[Trial], list[CaseRun]]  # gives the failures on which a trial bears


@dataclass(frozen=True)
class Proven:
    warning: CodeWarning
    explains: list[CaseRun]  # visible and hidden
    facts: dict[Case, str]  # that tell it from other mistakes with this warning


class Prover:
    def __init__(
        self, session: Session, part: CasesPart, candidate: Candidate, runs: list[CaseRun]
    ) -> None:
        """`runs` are on all the cases, the hidden ones too, and have no slips of form."""
        self._session = session
        self._part = part
        self._candidate = candidate
        self._sources = session.builder.sources
        self._runs = sorted(runs, key=lambda run: (run.case.hidden, size(run)))
        self._rebuilder = rebuilder_for(session.builder, candidate)
        self._trials: dict[tuple[Place, ...], Trial] = {}

    def warnings(self, failures: list[CaseRun]) -> Iterator[Proven]:
        """Yield the warnings that explain some of these visible failures."""
        left = {run.case for run in failures}
        for proven in self._proofs():
            explains = [run for run in proven.explains if run.case in left or run.case.hidden]
            if any(run.case in left for run in explains):
                left -= {run.case for run in explains}
                yield replace(proven, explains=explains)
            if not left:
                return

    def _proofs(self) -> Iterator[Proven]:
        for warning in syntax_slips(self._sources, self._code):
            yield from self._by_editing(warning, self._cured)
        if self._rebuilder is None:
            return
        yield from self._missing_returns()
        compiler = Compiler(self._rebuilder)
        with_pattern = compiler.filled_with("pattern")
        for warning in compiler.wrong_formats():
            # What a wrong format gives is undefined, so any change shows that it matters.
            yield from self._by_editing(warning, self._changed)
        yield from self._unset_variables(compiler, with_pattern)

    def _by_editing(self, warning: CodeWarning, effect: Effect) -> list[Proven]:
        """Return the warning with the fewest of its places whose edits have the effect, if any."""
        places = warning.places
        if warning.cause != SECOND_SCANNER:
            places = self._needed(places, effect)
        trial = self._try_edited(places)
        explains = effect(trial)
        if all(run.case.hidden for run in explains):
            return []
        if warning.cause == SECOND_SCANNER:  # they matter only together, and the first is innocent
            places = places[1:] or places
        # The same slip in another place is another mistake, and fails other cases.
        facts = {run.case: "" for run in explains if not run.case.hidden}
        return [
            Proven(replace(warning, places=places), explains, facts | self._left(explains, trial))
        ]

    def _needed(self, places: tuple[Place, ...], effect: Effect) -> tuple[Place, ...]:
        def shown_by(some: tuple[Place, ...]) -> set[Case]:
            return {run.case for run in effect(self._try_edited(some)) if not run.case.hidden}

        together = shown_by(places)
        if not together:  # one of them may be meant as it is
            return next(((place,) for place in places[:3] if shown_by((place,))), places)
        for place in places:
            others = tuple(each for each in places if each != place)
            if others and shown_by(others) == together:
                places = others
        return places

    def _missing_returns(self) -> Iterator[Proven]:
        """Try each function that can end without a return, with two values to return there."""
        for note in self._session.program(self._candidate).notes:
            found = _MISSING_RETURN.match(note)
            if not found or PurePosixPath(found[1]) not in self._files:
                continue
            file, line = PurePosixPath(found[1]), int(found[2])
            for node in walk(self._sources.tree(file)):
                is_around = node.start_point[0] < line <= node.end_point[0] + 1
                if node.type != "function_definition" or not is_around:
                    continue
                name = field_text(node, "declarator").partition("(")[0].strip(" *&")
                trials = []
                for value in (0, 1):
                    edit = Replace(node.end_byte - 1, node.end_byte - 1, f"return {value};")
                    place = place_at(self._sources, file, node.end_point[0] + 1, edit)
                    trials.append(self._try_edited((place,)))
                sentence = f"The function '{name}' ends without a 'return', yet its result is used"
                yield from self._by_chance(
                    CodeWarning("missing-return", sentence, (place,)), *trials
                )

    def _unset_variables(
        self, compiler: Compiler, with_pattern: Program | None
    ) -> Iterator[Proven]:
        patterned = self._try(with_pattern)
        visible = [run for run in self._runs if not run.case.hidden and run.case in patterned]
        if all(_same(run, patterned[run.case]) for run in visible):
            return
        with_zero = compiler.filled_with("zero")
        zeroed = self._try(with_zero)
        again = self._try(with_zero)
        # What differs even then comes from elsewhere, such as a clock or memory outside an array.
        zeroed = {case: run for case, run in zeroed.items() if _same(run, again.get(case))}
        for proven in self._by_chance(CodeWarning(NO_VALUE, "", ()), zeroed, patterned):
            yield replace(proven, warning=_unset_warning(self._name_unset(compiler)))

    def _name_unset(self, compiler: Compiler) -> list[tuple[str, Place]]:
        """A compiler also warns of some that are safe, so several are named only if it is plain."""
        warned = compiler.unset_variables()
        plain = unset_variables(self._sources, self._files)
        if len(warned) == 1:
            return warned
        return [each for each in warned if each in plain] or (plain if len(plain) == 1 else [])

    def _by_chance(self, warning: CodeWarning, one: Trial, other: Trial) -> Iterator[Proven]:
        """Yield the warning for the failures whose output depends on a value left to chance."""
        explains = []
        for run in self._runs:
            first, second = one.get(run.case), other.get(run.case)
            if not (run.result.verdict.is_fault and first and second) or _same(first, second):
                continue
            if not _is_beside_the_point(run, first, second):
                explains.append(run)
        if any(not run.case.hidden for run in explains):
            yield Proven(warning, explains, self._left(explains, one))

    def _left(self, explains: list[CaseRun], trial: Trial) -> dict[Case, str]:
        """Return what a trial still gets wrong. Unlike the program's output, that never varies."""
        facts = {}
        for run in explains:
            tried = trial[run.case]
            if not run.case.hidden and tried.result.verdict is not Verdict.PASS:
                facts[run.case] = ending_of(tried) or " ".join((tried.output or "").split())
        return facts

    def _changed(self, trial: Trial) -> list[CaseRun]:
        failures = [run for run in self._runs if run.result.verdict.is_fault and run.case in trial]
        return [run for run in failures if not _same(run, trial[run.case])]

    def _cured(self, trial: Trial) -> list[CaseRun]:
        """Return the failures that a trial passes. There are none if it breaks a visible case."""
        cured = []
        for run in self._runs:
            if run.case not in trial:
                continue
            passes = trial[run.case].result.verdict is Verdict.PASS
            if run.result.verdict is Verdict.PASS and not (passes or run.case.hidden):
                return []
            if passes and run.result.verdict.is_fault:
                cured.append(run)
        return cured

    def _try_edited(self, places: tuple[Place, ...]) -> Trial:
        if places not in self._trials and len(self._trials) < MOST_BUILDS:
            self._trials[places] = self._build_and_try(places)
        return self._trials.get(places, {})

    def _build_and_try(self, places: Sequence[Place]) -> Trial:
        builder = self._session.builder
        with temporary_folder() as folder:
            copy = Copies(builder, folder).write(self._edited(places))
            other = builder.for_copy(copy, copy.root.with_name("build"))
            same = [each for each in other.candidates if each.file == self._candidate.file]
            return self._try(other.build(same)[0]) if same else {}

    def _edited(self, places: Sequence[Place]) -> dict[PurePosixPath, str]:
        texts = {}
        for code in self._code:
            own = [place for place in places if place.location.file == code.file]
            if own:
                changes = [change for place in own for change in place.edits]
                texts[PurePosixPath(code.file)] = from_bytes(edited(code, changes))
        return texts

    def _try(self, program: Program | None) -> Trial:
        """Return a changed program's runs, without its slips of form."""
        if program is None or program.failure:
            return {}
        cases = [run.case for run in self._runs]
        runs = run_briefly(self._session, program, self._part, cases)
        marker = FactMarker(self._session.assignment, self._part, runs)
        return {run.case: marker.without_slips(run) for run in marker.runs}

    @cached_property
    def _code(self) -> list[Code]:
        language = self._candidate.language.name if self._candidate.language else ""
        texts = {file: self._sources.text(file).encode(errors="replace") for file in self._files}
        return [Code(str(file), data, language) for file, data in texts.items()]

    @cached_property
    def _files(self) -> Sequence[PurePosixPath]:
        if self._rebuilder:
            return self._rebuilder.own_files
        if self._candidate.file.suffix.lower() != ".java":
            return []
        files = [file for file in self._sources.files if file.suffix.lower() == ".java"]
        other_programs = {each.file for each in self._session.builder.candidates if each.spare}
        return [file for file in files if file not in other_programs]


def _same(one: CaseRun, other: CaseRun | None) -> bool:
    if other is None or one.result.verdict is not other.result.verdict:
        return False
    return one.result.verdict is not Verdict.WRONG_ANSWER or signature(one) == signature(other)


def _is_beside_the_point(run: CaseRun, with_zero: CaseRun, with_other: CaseRun) -> bool:
    """Whether chance gave 0, which may be just what was meant, and the run fails all the same."""
    if not _same(run, with_zero) or with_other.result.verdict is Verdict.PASS:
        return False
    return PATTERN_AS_INT not in (with_other.output or "").split()


def _unset_warning(variables: list[tuple[str, Place]]) -> CodeWarning:
    advice = "A local variable holds whatever was in memory, until it is given a value."
    places = tuple(dict.fromkeys(place for _, place in variables))
    names = list(dict.fromkeys(f"'{name}'" for name, _ in variables))
    sentence = "The output depends on a variable, or an item of an array, that never got a value"
    if len(names) == 1:
        sentence = f"The variable {names[0]} is used before it has a value"
    elif names:
        sentence = f"The variables {listing(names)} are used before they have a value"
    return CodeWarning(NO_VALUE, sentence, places, advice)
