"""The two clues to the part that a program answers: its name, and its output on the samples."""

import re
from collections import Counter
from pathlib import PurePosixPath

from judge.errors import JudgeError, SubmissionError
from judge.model import Assignment, RequiredProgram
from judge.programs.builder import Builder
from judge.programs.discover import Candidate
from judge.programs.sources import words
from judge.sandbox.command import command_for
from judge.sandbox.pool import Sandbox

MAX_PROGRAMS = 24
# The share of words that an output has in common with a sample's, if it tries to answer it.
RESEMBLANCE = 0.25


class Clues:
    def __init__(self, assignment: Assignment, builder: Builder, sandbox: Sandbox) -> None:
        self._assignment = assignment
        self._builder = builder
        self._sandbox = sandbox
        self._outputs: dict[tuple[Candidate, str], str] = {}

    def named_role(self, file: PurePosixPath, surely: bool = False) -> RequiredProgram | None:
        """A name with the word "part" is sure. A lone letter may mean anything."""
        for name in self._builder.sources.telling_names(file):
            roles = [role for role in self._assignment.roles if _says(name, role.name, surely)]
            if len(roles) == 1:
                return roles[0]
        return None

    def answered_roles(self, candidate: Candidate) -> list[RequiredProgram]:
        """Those of the samples that were tried whose words its output resembles."""
        return [role for role in self._assignment.roles if self._resembles(candidate, role)]

    def passes_sample(self, candidate: Candidate, role: RequiredProgram) -> bool:
        output = self._outputs.get((candidate, role.name), "")
        return output.split() == role.sample.expected.split()

    def try_samples(self, pairs: list[tuple[Candidate, RequiredProgram]]) -> None:
        pairs = [(c, role) for c, role in pairs if (c, role.name) not in self._outputs]
        candidates = list(dict.fromkeys(candidate for candidate, _ in pairs))
        if len(candidates) > MAX_PROGRAMS:
            raise SubmissionError(
                f"This holds {len(candidates)} programs, and one submission may hold "
                f"{MAX_PROGRAMS}. Judge one submission, or name its programs with --program."
            )
        programs = dict(zip(candidates, self._builder.build(candidates), strict=True))

        def output(pair: tuple[Candidate, RequiredProgram]) -> str:
            program, sample = programs[pair[0]], pair[1].sample
            if program.failure:
                return ""
            try:
                command = command_for(program, self._assignment.limits, sample.arguments)
                run = self._sandbox.run(command, sample.input.encode())
            except JudgeError:
                return ""  # it is reported if this program is chosen all the same
            return run.stdout[: 10 * len(sample.expected)].decode(errors="replace")

        keys = [(candidate, role.name) for candidate, role in pairs]
        self._outputs.update(zip(keys, self._sandbox.map(output, pairs), strict=True))

    def _resembles(self, candidate: Candidate, role: RequiredProgram) -> bool:
        wanted, got = (
            Counter(re.findall(r"\w+", text.lower()))
            for text in (role.sample.expected, self._outputs.get((candidate, role.name), ""))
        )
        return 2 * (wanted & got).total() > RESEMBLANCE * (wanted.total() + got.total())


def _says(name: str, role: str, surely: bool) -> bool:
    role = role.lower()
    if re.search(rf"\bpart ?{re.escape(role)}\b", " ".join(words(name))):
        return True
    # a1 and a2 are assignments 1 and 2.
    return not surely and role in words(re.sub(r"(?<![A-Za-z])[A-Za-z]\d+", "", name))
