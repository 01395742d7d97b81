"""What the engine asks of a kind of check."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from judge.checks.place import Place
from judge.checks.session import Session
from judge.model import Case, CheckId, Finding, Judgement, Part, Result
from judge.model.records import Record

Entry = TypeVar("Entry", bound=Record)
Spec = TypeVar("Spec")


@dataclass
class Checked:
    """What a kind found out about its parts."""

    results: list[Result] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    details: list[object] = field(default_factory=list)  # for feedback, and too big for evidence


class CheckKind(ABC, Generic[Entry, Spec]):
    key: str  # a part is of this kind if it has this key in the YAML
    # All its keys, which no other kind may have. Each default is empty: None, False or [].
    entry: type[Entry]
    needs_program = False  # whether a submission must have a program, and not just pieces of one
    forgives_typos = True  # whether it is judged again on a copy in which typos are repaired
    sees_provided_files = True  # if not, the assignment's own files are as good as absent
    checks_every_program = False  # whether it has a result for each program, named by its role
    chooses_own_files = False  # whether `--program PART=PATH` is for it, and not for a role
    binds_reference = True  # whether `audit` holds the reference to it

    @abstractmethod
    def load(self, name: str, entry: Entry, source: Place) -> Part[Spec]:
        """Return the part that these keys describe. Raise `source.error` for any mistake."""

    @abstractmethod
    def run(self, parts: Sequence[Part[Spec]], session: Session) -> Checked:
        """Check one submission against all the parts of this kind.

        The session has the student's files (`builder.sources`), their programs and the sandbox.
        """

    def languages_of(self, part: Part[Spec]) -> tuple[str, ...]:
        """Return the languages in which the part can be checked, or none if it can be in all."""
        return ()

    def groups(self, part: Part[Spec]) -> set[str] | None:
        """Return the groups that its results can have, or None if only running it can tell."""
        return {part.name}

    def unjudged(self, part: Part[Spec], judgement: Judgement) -> list[Result]:
        """Return its results for a submission of which nothing could be run."""
        return [Result(part.name, part.name, part.name, *judgement)]

    def check_points(self, part: Part[Spec]) -> dict[CheckId, float]:
        """Return the weights that the assignment gives to single checks."""
        return {}

    def sample(self, part: Part[Spec]) -> Case | None:
        """Return a case whose answer tells the part's program from others."""
        return None

    def private_files(self, part: Part[Spec]) -> set[Path]:
        """Return the files that it was read from, which no program may read."""
        return set()


def with_findings(results: list[Result]) -> Checked:
    """Give each fault a finding of its own, as a shared message does not show a shared cause."""
    findings = []
    for result in results:
        if result.verdict.is_fault:
            check = result.check
            findings.append(
                Finding(result.part, result.message, result.name, key=str(check), checks=(check,))
            )
    return Checked(results, findings)
