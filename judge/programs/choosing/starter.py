"""Decides which untouched starter programs give way to the student's own.

One that runs the student's code is a driver, and may well be their program. The others are idle.
"""

import re
from itertools import product
from pathlib import PurePosixPath

from judge.languages.c_cpp.building.library import HEADER_SUFFIXES
from judge.languages.c_cpp.building.outline import declared_names
from judge.model import RequiredProgram
from judge.programs.builder import Builder
from judge.programs.choosing.clues import MAX_PROGRAMS, Clues
from judge.programs.discover import Candidate, Form
from judge.submission.provided import is_code
from judge.submission.spare import looks_like_example


class StarterPrograms:
    """Sorts the candidates of a submission that has starter files."""

    def __init__(self, builder: Builder, clues: Clues, roles: list[RequiredProgram]) -> None:
        self._sources = builder.sources
        self._clues = clues
        self._roles = roles
        self._starter = builder.submission.starter - builder.submission.provided
        self._candidates = {candidate.file: candidate for candidate in builder.candidates}
        self._direct_uses: dict[PurePosixPath, set[PurePosixPath]] = {}

    def giving_way(self, candidates: list[Candidate]) -> list[Candidate]:
        """List the candidates that are left out of the choice, as long as any other will do."""
        if not self._starter:
            return []
        starter = [each for each in candidates if each.file in self._starter]
        idle = [each for each in starter if not self._own_files_used_by(each)]
        drivers = [each for each in starter if each not in idle and each.form is not Form.NO_MAIN]
        real_drivers = [each for each in drivers if not self.is_side_program(each)]
        examples = [each for each in drivers if each not in real_drivers]
        own = [each for each in candidates if each not in starter and each.form is Form.SOURCE]
        if not real_drivers:
            return idle + examples if own else idle

        current = [each for each in own if not each.spare]
        if not current:
            return idle + examples
        self._clues.try_samples(list(product(current + real_drivers, self._roles)))
        used = set().union(*map(self._own_files_used_by, real_drivers))
        # A module may have a main of its own, to try itself out.
        modules = []
        taken = set()
        for program in current:
            if program.file in used and not self._clues.answered_roles(program):
                modules.append(program)
            else:
                taken |= self._claimed_roles(program)
        if modules == current:
            return idle + examples + modules
        outdone = [each for each in real_drivers if self._claimed_roles(each) <= taken]
        return idle + examples + outdone

    def stand_ins(self, candidates: list[Candidate], role: RequiredProgram) -> list[Candidate]:
        """Return those of the starter programs among these that pass a part's sample."""
        programs = []
        for candidate in candidates:
            is_program = candidate.file in self._starter and candidate.form is Form.SOURCE
            if is_program and not self.is_side_program(candidate):
                programs.append(candidate)
        programs = programs[:MAX_PROGRAMS]
        self._clues.try_samples([(program, role) for program in programs])
        return [program for program in programs if self._clues.passes_sample(program, role)]

    def is_side_program(self, candidate: Candidate) -> bool:
        """Say whether a program is named like an example or a test."""
        return candidate.spare or looks_like_example(self._sources.telling_names(candidate.file))

    def is_plainly_for(self, candidate: Candidate, role: RequiredProgram) -> bool:
        """Say whether a program's name shows that it is meant for this part."""
        is_only_main = len(self._roles) == 1 and candidate.file.stem.lower() == "main"
        return is_only_main or self._clues.named_role(candidate.file) is role

    def _claimed_roles(self, candidate: Candidate) -> set[str]:
        named = [role for role in self._roles if self.is_plainly_for(candidate, role)]
        return {role.name for role in named + self._clues.answered_roles(candidate)}

    def _own_files_used_by(self, candidate: Candidate) -> set[PurePosixPath]:
        """Find the student's files that a starter file uses, itself or through other ones."""
        reached = [candidate.file]
        for file in reached:
            if file in self._starter and (is_code(file) or file == candidate.file):
                reached += self._used_by(file).difference(reached)
        return set(reached) - self._starter

    def _used_by(self, file: PurePosixPath) -> set[PurePosixPath]:
        """Find the files that one file includes, imports, calls or opens."""
        if file not in self._direct_uses:
            if file.suffix.lower() == ".py" or not is_code(file):
                code = re.sub(r"(?m)#.*|(?s:\"\"\".*?\"\"\")", "", self._sources.text(file))
            else:
                code = self._sources.code(file, literals=True)
            others = [other for other in self._sources.files if other != file]
            self._direct_uses[file] = {each for each in others if self._uses(file, code, each)}
        return self._direct_uses[file]

    def _uses(self, file: PurePosixPath, code: str, other: PurePosixPath) -> bool:
        if _mentions(code, other.name):
            return True
        candidate = self._candidates.get(other)
        if not (candidate and candidate.language):
            return False
        if candidate.language.style == "python":
            module = other.parent.name if other.stem == "__init__" else other.stem
            imports = "\n".join(re.findall(r"(?m)^.*(?:import|runpy).*", code))
            return other.suffix == file.suffix and _mentions(imports, module)
        if candidate.language.style == "java":
            return other.suffix == file.suffix and _mentions(code, other.stem)
        if candidate.form is not Form.NO_MAIN or file.suffix.lower() in (".java", ".py"):
            return False
        if any(_mentions(code, other.stem + suffix) for suffix in HEADER_SUFFIXES):
            return True
        called = set(re.findall(r"\b(\w+)\s*\(", code))
        return not called.isdisjoint(declared_names(self._sources.tree(other)))


def _mentions(code: str, name: str) -> bool:
    return name in code and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", code))
