"""Weighs the clues. Where they conflict, all contenders are kept, for a person to decide."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from judge.errors import SubmissionError
from judge.model import Assignment, RequiredProgram
from judge.programs.builder import Builder
from judge.programs.choosing.clues import Clues
from judge.programs.discover import Candidate, Form, looks_like_code
from judge.sandbox.pool import Sandbox
from judge.text import listing

BY_OPTION, BY_NAME, BY_OUTPUT, BY_ELIMINATION = "--program", "its name", "its output", "elimination"
BY_BEING_ALONE = "being the only one"


@dataclass(frozen=True)
class Choice:
    candidates: list[Candidate]  # none if the part is missing, several if nothing separates them
    reason: str
    doubt: str = ""  # why a person must look, whatever the candidates do


class Chooser:
    def __init__(self, assignment: Assignment, builder: Builder, sandbox: Sandbox) -> None:
        self._all_roles = assignment.roles
        self._builder = builder
        self._clues = Clues(assignment, builder, sandbox)

    def choose(
        self, roles: list[RequiredProgram], overrides: Mapping[str, str]
    ) -> dict[str, Choice]:
        everything = self._builder.candidates
        choices = {name: Choice([self._find(path)], BY_OPTION) for name, path in overrides.items()}
        free = [c for c in everything if all(c not in it.candidates for it in choices.values())]
        pieces = [c for c in free if c.form is Form.NO_MAIN]
        # Source wins over a binary, which may be stale. A file with no main comes last, so that
        # a broken program gets the compiler's reasons and is not just missing.
        tiers = [
            [c for c in free if c.form is Form.SOURCE],
            [c for c in free if c.form in (Form.SCRIPT, Form.BINARY)],
            [c for c in pieces if self._clues.named_role(c.file) or pieces == everything],
        ]
        for position, tier in enumerate(filter(None, tiers)):
            if open_roles := [role for role in roles if role.name not in choices]:
                # Guess only in the first tier: a build script is not the missing part.
                choices |= self._choose_among(tier, open_roles, may_guess=position == 0)
        return {role.name: self._doubted(role, choices.get(role.name)) for role in roles}

    def _choose_among(
        self, candidates: list[Candidate], roles: list[RequiredProgram], may_guess: bool
    ) -> dict[str, Choice]:
        if may_guess and len(candidates) == len(self._all_roles) == 1:
            return {roles[0].name: Choice(candidates, BY_BEING_ALONE)}
        clues = self._clues
        named = [(c, role) for role in roles for c in self._named_for(role, candidates)]
        clues.try_samples(named)
        if {role.name for c, role in named if clues.answered_roles(c)} == {p.name for p in roles}:
            candidates = [c for c, _ in named]  # the names hold, so nothing else needs building
        else:
            clues.try_samples([(c, role) for c in candidates for role in self._all_roles])

        claims = {role.name: self._claim(role, candidates) for role in self._all_roles}
        silent = [c for c in candidates if not clues.answered_roles(c)]
        needed = [claim.candidates for claim in claims.values()]
        unclaimed = [c for c in silent if [c] not in needed and not clues.named_role(c.file, True)]
        open_roles = [name for name, claim in claims.items() if not claim.candidates]
        choices = {}
        for role in roles:
            claim = claims[role.name]
            if role.name in open_roles:
                claim = Choice(_current(unclaimed) if may_guess else [], BY_ELIMINATION)
            elif open_roles:
                kept = [c for c in claim.candidates if c not in unclaimed]
                claim = Choice(kept or claim.candidates, claim.reason)
            elif all(c.spare for c in claim.candidates):
                # An old copy that works must not quietly stand in for a current one that is broken.
                broken = [c for c in unclaimed if not c.spare and self._is_broken(c)]
                claim = Choice(claim.candidates + broken, claim.reason)
            if claim.candidates:
                choices[role.name] = claim
        return choices

    def _claim(self, role: RequiredProgram, candidates: list[Candidate]) -> Choice:
        answering = [c for c in candidates if role in self._clues.answered_roles(c)]
        # A name counts, unless the program plainly answers another part instead.
        named = self._named_for(role, candidates)
        named = [c for c in named if c in answering or not self._clues.answered_roles(c)]
        if any(c in answering for c in named):
            return Choice(_current(named), BY_NAME)
        if any(map(self._is_broken, named)):
            answering = [c for c in answering if not c.spare]
        answering = _current(answering)
        # The sample settles it between strangers, but not between versions of one file.
        passing = [c for c in answering if self._clues.passes_sample(c, role)]
        answering = [c for c in answering if any(_related(c, p) for p in passing)] or answering
        return Choice(answering + named, BY_OUTPUT if answering else BY_NAME)

    def _named_for(self, role: RequiredProgram, candidates: list[Candidate]) -> list[Candidate]:
        return [c for c in candidates if self._clues.named_role(c.file) is role and not c.spare]

    def _is_broken(self, candidate: Candidate) -> bool:
        return self._builder.build([candidate])[0].failure is not None

    def _doubted(self, role: RequiredProgram, choice: Choice | None) -> Choice:
        sources, candidates = self._builder.sources, self._builder.candidates
        if choice is None:
            known = {candidate.file for candidate in candidates}
            odd = [
                str(file)
                for file in sources.files
                if looks_like_code(sources, file, known)
                or (file not in known and self._clues.named_role(file, surely=True) is role)
            ]
            doubt = f"it may be in {listing(odd)}, which the judge can't build it from"
            return Choice([], "", doubt if odd else "")
        first = choice.candidates[0]
        has_source = any(candidate.form is Form.SOURCE for candidate in candidates)
        if first.form is Form.BINARY and has_source and choice.reason != BY_OPTION:
            doubt = f"there is only the binary {first.file}, which may be stale"
            return Choice([], "", doubt)
        return choice

    def _find(self, path: str) -> Candidate:
        """The program at this path, which may start inside or outside the submission."""
        wanted = Path(path).parts
        programs = [c for c in self._builder.candidates if c.form is not Form.NO_MAIN]
        for matches in (
            [c for c in self._builder.candidates if c.file.parts == wanted],
            [c for c in self._builder.candidates if c.file.parts[-len(wanted) :] == wanted],
            [c for c in programs if c.file.parent.parts[-len(wanted) :] == wanted],
            [c for c in programs if wanted[-len(c.file.parts) :] == c.file.parts],
        ):
            if len(matches) == 1:
                return matches[0]
        found = listing(str(candidate.file) for candidate in programs) or "none"
        raise SubmissionError(f"--program: '{path}' is not one of its programs, which are: {found}")


def _current(candidates: list[Candidate]) -> list[Candidate]:
    """Leaves out old copies and those in a further zip, if that leaves any."""

    def staleness(candidate: Candidate) -> tuple[bool, int]:
        return candidate.spare, sum(name.lower().endswith(".zip") for name in candidate.file.parts)

    least = min(map(staleness, candidates), default=None)
    return [candidate for candidate in candidates if staleness(candidate) == least]


def _related(one: Candidate, other: Candidate) -> bool:
    shorter, longer = sorted((one.file.stem.lower(), other.file.stem.lower()), key=len)
    return longer.startswith(shorter)
