"""The kinds of check that a part with `forbid` or with `require` has."""

from collections.abc import Sequence
from typing import Any

from judge.checks.kind import Checked, CheckKind, Entry
from judge.checks.rules.spec import Rules, RulesSpec
from judge.checks.session import Session
from judge.checks.source import Source
from judge.model import Judgement, Part, Result
from judge.model.records import Record
from judge.text import suggestion


class ForbidEntry(Record):
    forbid: Rules | None = None


class RequireEntry(Record):
    require: Rules | None = None


class _RulesKind(CheckKind[Entry, RulesSpec]):
    languages = ("C", "C++", "Java", "Python")
    is_required: bool

    def load(self, name: str, entry: Entry, source: Source) -> Part[RulesSpec]:
        from judge.checks.rules.load import read_rules, test_files

        rules: Rules = getattr(entry, self.key)
        all_parts: list[Any] = source.file.value.parts
        programs = [part.program or part.name for part in all_parts if part.cases]
        if rules.program and rules.program not in programs:
            hint = suggestion(rules.program, programs) if programs else ""
            message = f"no part with cases has the program '{rules.program}'. {hint}"
            raise source.at(self.key, "program").error(message.strip())
        tests = test_files(all_parts, source)
        has_drivers = bool(tests) or any(part.classes for part in all_parts)
        spec = RulesSpec(
            read_rules(rules, source.at(self.key)),
            is_required=self.is_required,
            only_main_calls=bool(programs) and not has_drivers,
            test_files=() if rules.program else tests,
        )
        return Part(name, self.key, spec, role=rules.program)

    def run(self, parts: Sequence[Part[RulesSpec]], session: Session) -> Checked:
        from judge.checks.rules.check import check_rules

        return check_rules(parts, session)

    def groups(self, part: Part[RulesSpec]) -> set[str]:
        return {rule.topic.value for rule in part.spec.rules}

    def unjudged(self, part: Part[RulesSpec], judgement: Judgement) -> list[Result]:
        rules = part.spec.rules
        return [Result(part.name, rule.topic.value, rule.name, *judgement) for rule in rules]


class ForbidKind(_RulesKind[ForbidEntry]):
    key = "forbid"
    entry = ForbidEntry
    is_required = False


class RequireKind(_RulesKind[RequireEntry]):
    key = "require"
    entry = RequireEntry
    is_required = True
