"""The two clues to the part that a program answers: its name, and its output on the samples."""

import re
from collections import Counter
from itertools import product
from pathlib import PurePosixPath

from judge.errors import JudgeError, SubmissionError
from judge.languages.file_kinds import DEFAULT_BINARIES
from judge.model import Assignment, RequiredProgram
from judge.programs.builder import Builder
from judge.programs.choosing.names import Certainty, Naming, read_name
from judge.programs.choosing.samples import given_words, wanted_words
from judge.programs.discover import Candidate, Form
from judge.sandbox.pool import Sandbox

MAX_PROGRAMS = 24
# The share of words that an output has in common with a sample's, if it tries to answer it.
RESEMBLANCE = 0.25
# An answer of fewer different words, such as 'True' or '7', may be printed by chance.
TELLING_WORDS = 3

Trial = tuple[Candidate, RequiredProgram]


class Clues:
    """Reads the names of a submission's programs, and runs them on the parts' samples."""

    def __init__(self, assignment: Assignment, builder: Builder, sandbox: Sandbox) -> None:
        self._assignment = assignment
        self._builder = builder
        self._sandbox = sandbox
        self._outputs: dict[tuple[Candidate, str], str] = {}
        self._programs = [each for each in builder.candidates if each.form is not Form.NO_MAIN]

    def named_role(self, file: PurePosixPath, surely: bool = False) -> RequiredProgram | None:
        """Return the part that a file is named for. With `surely`, a lone letter is not enough."""
        naming = self._naming(file, Certainty.PART if surely else Certainty.MENTION)
        return naming.role if naming else None

    def answered_roles(self, candidate: Candidate) -> list[RequiredProgram]:
        """Return the parts that a program answers, going by the samples that were tried."""
        naming = self._naming(candidate.file, Certainty.LABEL)
        answered = []
        for role in self._assignment.roles:
            if not _resemble(self._output(candidate, role), wanted_words(role.sample)):
                continue
            if not naming or role is naming.role or self._overrules_name(candidate, naming, role):
                answered.append(role)
        return answered

    def named_for(self, role: RequiredProgram, candidates: list[Candidate]) -> list[Candidate]:
        """Return the candidates that are named for a part, and are not old copies."""
        return [e for e in candidates if not e.spare and self.named_role(e.file) is role]

    def answering(self, role: RequiredProgram, candidates: list[Candidate]) -> list[Candidate]:
        """Return the candidates that answer a part."""
        return [candidate for candidate in candidates if role in self.answered_roles(candidate)]

    def passes_sample(self, candidate: Candidate, role: RequiredProgram) -> bool:
        """Say whether a program was tried on a part's sample, and printed the expected words."""
        return self._output(candidate, role).split() == wanted_words(role.sample).split()

    def try_samples(self, candidates: list[Candidate], roles: list[RequiredProgram]) -> None:
        """Run each of these programs on each of these parts' samples."""
        self.run_trials(list(product(candidates, roles)))

    def run_trials(self, trials: list[Trial]) -> None:
        """Build each program and run it on that part's sample, unless that has been done."""
        trials = [(each, role) for each, role in trials if (each, role.name) not in self._outputs]
        candidates = list(dict.fromkeys(candidate for candidate, _ in trials))
        if len(candidates) > MAX_PROGRAMS:
            raise SubmissionError(
                f"This holds {len(candidates)} programs, and one submission may hold "
                f"{MAX_PROGRAMS}. Judge one submission, or name its programs with --program."
            )
        programs = dict(zip(candidates, self._builder.build(candidates), strict=True))

        def run_sample(trial: Trial) -> str:
            candidate, role = trial
            program, sample = programs[candidate], role.sample
            if program.failure:
                return ""
            try:
                return given_words(program, sample, self._assignment.limits, self._sandbox)
            except JudgeError:
                return ""  # it is reported if this program is chosen all the same

        outputs = self._sandbox.map(run_sample, trials)
        for (candidate, role), output in zip(trials, outputs, strict=True):
            self._outputs[candidate, role.name] = output

    def _output(self, candidate: Candidate, role: RequiredProgram) -> str:
        return self._outputs.get((candidate, role.name), "")

    def _naming(self, file: PurePosixPath, at_least: Certainty) -> Naming | None:
        """Read the file's name and then its folders', until one is this certain of a part."""
        names = self._builder.sources.telling_names(file)
        if file.name in DEFAULT_BINARIES:
            names = names[1:]
        elif file.stem.lower() == "main":  # bonus/main is not for a part called main
            names = names[1:] + names[:1]
        for name in names:
            naming = read_name(name, self._assignment.roles)
            if naming and naming.certainty >= at_least:
                return naming
        # A folder around the whole submission counts only if that has just one program.
        if len(self._programs) == 1 and self._programs[0].file == file:
            naming = read_name(file.parent.name, self._assignment.roles)
            if naming and naming.certainty >= Certainty.PART:
                return naming
        return None

    def _overrules_name(self, candidate: Candidate, naming: Naming, other: RequiredProgram) -> bool:
        """Say whether a program plainly answers `other`, though it is named for another part."""
        own_answer, other_answer = wanted_words(naming.role.sample), wanted_words(other.sample)
        if own_answer.split() == other_answer.split():
            return False
        passes_other = self.passes_sample(candidate, other)
        if len(_count_words(other_answer)) >= TELLING_WORDS:
            return passes_other or not _resemble(own_answer, other_answer)
        # So short an answer can only show that a label is the wrong one.
        if naming.certainty is Certainty.DESCRIPTION or self.passes_sample(candidate, naming.role):
            return False
        rivals = [each for each in self._programs if self.named_role(each.file) is other]
        return passes_other and not any(self.passes_sample(each, other) for each in rivals)


def _count_words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text.lower()))


def _resemble(one: str, other: str) -> bool:
    one_words, other_words = _count_words(one), _count_words(other)
    shared = (one_words & other_words).total()
    return 2 * shared > RESEMBLANCE * (one_words.total() + other_words.total())
