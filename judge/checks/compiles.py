"""Checks that a submission's programs build."""

from collections.abc import Sequence

from judge.checks.kind import Checked, CheckKind
from judge.checks.place import Place
from judge.checks.session import Session
from judge.model import Part, Result, Verdict
from judge.model.records import Record


class CompilesEntry(Record):
    compile: bool = False


class CompilesKind(CheckKind[CompilesEntry, None]):
    key = "compile"
    entry = CompilesEntry
    needs_program = True
    forgives_typos = False
    checks_every_program = True

    def load(self, name: str, entry: CompilesEntry, source: Place) -> Part[None]:
        return Part(name, self.key, None)

    def run(self, parts: Sequence[Part[None]], session: Session) -> Checked:
        checked = Checked()
        for part in parts:
            for role in session.choices:
                judgement = session.why_not_runnable(role) or (Verdict.PASS, "")
                checked.results.append(Result(part.name, part.name, role, *judgement))
        return checked
