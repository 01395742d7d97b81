"""Weighs the clues. Where they conflict, all contenders are kept, for a person to decide."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from judge.errors import SubmissionError
from judge.model import Assignment, RequiredProgram
from judge.programs.builder import Builder
from judge.programs.choosing.clues import Clues
from judge.programs.choosing.other_files import has_content, hides_program, is_foreign_code
from judge.programs.discover import Candidate, Form
from judge.sandbox.pool import Sandbox
from judge.submission.canvas_names import may_be_renamed
from judge.text import listing

BY_OPTION = "--program"
BY_NAME = "its name"
BY_OUTPUT = "its output"
BY_ELIMINATION = "elimination"
BY_BEING_ALONE = "being the only one"


@dataclass(frozen=True)
class Choice:
    """The programs that may be one part's, and how they were chosen."""

    candidates: list[Candidate]  # none if the part is missing, several if nothing separates them
    reason: str
    doubt: str = ""  # why a person must look, though there is no candidate


class Chooser:
    """Decides which of one submission's programs answers which part."""

    def __init__(self, assignment: Assignment, builder: Builder, sandbox: Sandbox) -> None:
        self._all_roles = assignment.roles
        self._builder = builder
        self._clues = Clues(assignment, builder, sandbox)

    def choose(
        self, roles: list[RequiredProgram], overrides: Mapping[str, str]
    ) -> dict[str, Choice]:
        """Return a choice for each role, by its name. `overrides` has the paths of --program."""
        choices = {}
        free = list(self._builder.candidates)
        for name, path in overrides.items():
            choices[name] = Choice([self._find(path)], BY_OPTION)
            free = _without(free, choices[name].candidates)
        for position, tier in enumerate(self._tiers(free)):
            open_roles = [role for role in roles if role.name not in choices]
            if open_roles:
                # Guess only in the first tier: a build script is not the missing part.
                choices |= self._choose_among(tier, open_roles, may_guess=position == 0)
        return {role.name: self._add_doubt(role, choices.get(role.name)) for role in roles}

    def _tiers(self, candidates: list[Candidate]) -> list[list[Candidate]]:
        """Sort the candidates into the groups that are tried in turn.

        Source comes before a binary, which may be stale. A file with no main comes last, so that
        a broken program gets the compiler's reasons and is not just missing.
        """
        only_pieces = all(each.form is Form.NO_MAIN for each in self._builder.candidates)
        sources, executables, pieces = [], [], []
        for candidate in candidates:
            if candidate.form is Form.SOURCE:
                sources.append(candidate)
            elif candidate.form is not Form.NO_MAIN:
                executables.append(candidate)
            elif only_pieces or self._clues.named_role(candidate.file):
                pieces.append(candidate)
        return [tier for tier in (sources, executables, pieces) if tier]

    def _choose_among(
        self, candidates: list[Candidate], roles: list[RequiredProgram], may_guess: bool
    ) -> dict[str, Choice]:
        """Choose for those of the roles that one of these candidates fits."""
        if may_guess and len(candidates) == len(self._all_roles) == 1:
            return {roles[0].name: Choice(candidates, BY_BEING_ALONE)}
        candidates = self._try_samples(candidates, roles)
        claims = {role.name: self._claim(role, candidates) for role in self._all_roles}
        unclaimed = self._unclaimed(candidates, list(claims.values()))
        is_any_role_open = any(not claim.candidates for claim in claims.values())
        choices = {}
        for role in roles:
            choice = claims[role.name]
            if not choice.candidates:
                if may_guess:
                    choice = Choice(_most_current(unclaimed), BY_ELIMINATION)
            elif is_any_role_open:
                # What this part does not need is left for the one that has nothing.
                kept = _without(choice.candidates, unclaimed)
                choice = Choice(kept or choice.candidates, choice.reason)
            elif all(candidate.spare for candidate in choice.candidates):
                # An old copy that works must not quietly stand in for a current one that is broken.
                broken = [each for each in unclaimed if not each.spare and self._is_broken(each)]
                choice = Choice(choice.candidates + broken, choice.reason)
            if choice.candidates:
                choices[role.name] = choice
        return choices

    def _try_samples(
        self, candidates: list[Candidate], roles: list[RequiredProgram]
    ) -> list[Candidate]:
        """Run as few programs as it takes to tell the parts apart. Return those that were run."""
        trials = []
        for role in roles:
            trials += [(candidate, role) for candidate in self._named_for(role, candidates)]
        self._clues.try_samples(trials)
        confirmed = {role.name for each, role in trials if self._clues.answered_roles(each)}
        if len(confirmed) == len(roles):
            return [candidate for candidate, _ in trials]
        self._clues.try_samples(list(product(candidates, self._all_roles)))
        return candidates

    def _claim(self, role: RequiredProgram, candidates: list[Candidate]) -> Choice:
        """Gather the programs whose name or output speaks for this part."""
        answering = [each for each in candidates if role in self._clues.answered_roles(each)]
        named = []
        for candidate in self._named_for(role, candidates):
            # A name counts, unless the program plainly answers another part instead.
            if candidate in answering or not self._clues.answered_roles(candidate):
                named.append(candidate)
        if any(candidate in answering for candidate in named):
            return Choice(_most_current(named), BY_NAME)
        if any(map(self._is_broken, named)):
            answering = [candidate for candidate in answering if not candidate.spare]
        if not answering:
            return Choice(named, BY_NAME)
        return Choice(self._best_on_sample(role, _most_current(answering)) + named, BY_OUTPUT)

    def _best_on_sample(
        self, role: RequiredProgram, candidates: list[Candidate]
    ) -> list[Candidate]:
        """Keep those that pass the sample, if any do, and the other versions of those files."""
        passing = [each for each in candidates if self._clues.passes_sample(each, role)]
        best = []
        for candidate in candidates:
            if any(_are_versions(candidate, other) for other in passing):
                best.append(candidate)
        return best or candidates

    def _unclaimed(self, candidates: list[Candidate], claims: list[Choice]) -> list[Candidate]:
        """List the programs that answer nothing, and that no part has a firm claim to."""
        unclaimed = []
        for candidate in candidates:
            is_only_hope = any(claim.candidates == [candidate] for claim in claims)
            is_named = self._clues.named_role(candidate.file, surely=True)
            if not (is_only_hope or is_named or self._clues.answered_roles(candidate)):
                unclaimed.append(candidate)
        return unclaimed

    def _named_for(self, role: RequiredProgram, candidates: list[Candidate]) -> list[Candidate]:
        current = [candidate for candidate in candidates if not candidate.spare]
        return [each for each in current if self._clues.named_role(each.file) is role]

    def _is_broken(self, candidate: Candidate) -> bool:
        return self._builder.build([candidate])[0].failure is not None

    def _add_doubt(self, role: RequiredProgram, choice: Choice | None) -> Choice:
        """Return the choice, or else no choice and the reason why a person must look."""
        if choice is None:
            return _in_other_files(self._possible_work(role))
        if choice.reason == BY_OPTION:
            return choice
        first = choice.candidates[0]
        has_source = any(each.form is Form.SOURCE for each in self._builder.candidates)
        if first.form is Form.BINARY and has_source:
            return Choice([], "", f"there is only the binary {first.file}, which may be stale")
        if choice.reason in (BY_ELIMINATION, BY_BEING_ALONE):
            foreign = self._foreign_code_beside(choice.candidates, role)
            if foreign:
                return _in_other_files(foreign)
        return choice

    def _possible_work(self, role: RequiredProgram) -> list[str]:
        """List the files that may hold the work for a part for which no program was found."""
        sources = self._builder.sources
        by_file = {candidate.file: candidate for candidate in self._builder.candidates}
        if not by_file:
            return [str(file) for file in sources.files if has_content(sources, file)]
        files = []
        for file in sources.files:
            candidate = by_file.get(file)
            if candidate and self._clues.answered_roles(candidate):
                may_be_work = hides_program(sources, file, candidate)
            elif not candidate and self._clues.named_role(file, surely=True) is role:
                may_be_work = has_content(sources, file)
            else:
                is_foreign = is_foreign_code(sources, file, candidate)
                may_be_work = is_foreign or hides_program(sources, file, candidate)
            if may_be_work:
                files.append(str(file))
        return files

    def _foreign_code_beside(self, guesses: list[Candidate], role: RequiredProgram) -> list[str]:
        """List the code in unknown languages, if the guesses may only build, test or serve that."""
        if any(guess.form is Form.SOURCE and not guess.spare for guess in guesses):
            return []
        sources = self._builder.sources
        known = {candidate.file for candidate in self._builder.candidates}
        others = [file for file in sources.files if file not in known]
        foreign = [str(file) for file in others if is_foreign_code(sources, file, None)]
        if not foreign:
            return []
        self._clues.try_samples([(guess, role) for guess in guesses])
        if any(role in self._clues.answered_roles(guess) for guess in guesses):
            return []
        return foreign

    def _find(self, path: str) -> Candidate:
        """Return the program at this path, which may start inside or outside the submission."""
        wanted = Path(path).parts
        everything = self._builder.candidates
        programs = [each for each in everything if each.form is not Form.NO_MAIN]
        exact = [each for each in everything if each.file.parts == wanted]
        by_end = [each for each in everything if _ends_with(each.file.parts, wanted)]
        by_folder = [each for each in programs if _ends_with(each.file.parent.parts, wanted)]
        from_outside = [each for each in programs if _ends_with(wanted, each.file.parts)]
        renamed = [each for each in programs if may_be_renamed(Path(path).name, each.file.name)]
        for matches in (exact, by_end, by_folder, from_outside):
            if len(matches) == 1:
                return matches[0]
        if len(renamed) == 1 and renamed[0].file.name != Path(path).name:
            return renamed[0]
        found = listing(str(candidate.file) for candidate in programs) or "none"
        raise SubmissionError(f"--program: '{path}' is not one of its programs, which are: {found}")


def _in_other_files(files: list[str]) -> Choice:
    """Return no choice, with a doubt if there are files that may hold the work."""
    if not files:
        return Choice([], "")
    return Choice([], "", f"the work may be in {listing(files)}, which the judge can't run")


def _without(candidates: list[Candidate], unwanted: list[Candidate]) -> list[Candidate]:
    return [candidate for candidate in candidates if candidate not in unwanted]


def _ends_with(path: tuple[str, ...], end: tuple[str, ...]) -> bool:
    return path[-len(end) :] == end


def _most_current(candidates: list[Candidate]) -> list[Candidate]:
    """Leave out old copies and those in a further zip, if that leaves any."""

    def staleness(candidate: Candidate) -> tuple[bool, int]:
        zips = [name for name in candidate.file.parts if name.lower().endswith(".zip")]
        return candidate.spare, len(zips)

    least = min(map(staleness, candidates), default=None)
    return [candidate for candidate in candidates if staleness(candidate) == least]


def _are_versions(one: Candidate, other: Candidate) -> bool:
    """Say whether two files are named like versions of one, as main.c and main_v2.c are."""
    shorter, longer = sorted((one.file.stem.lower(), other.file.stem.lower()), key=len)
    return longer.startswith(shorter)
