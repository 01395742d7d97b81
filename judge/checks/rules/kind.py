"""The kinds of check that a part with `forbid` or with `require` has."""

from collections.abc import Sequence

from judge.checks.kind import Checked, CheckKind, Entry
from judge.checks.place import Place
from judge.checks.rules.spec import Rules, RulesSpec
from judge.checks.session import Session
from judge.languages.language import languages_with
from judge.model import Judgement, Part, Result
from judge.model.records import Record
from judge.text import suggestion


class ForbidEntry(Record):
    forbid: Rules | None = None


class RequireEntry(Record):
    require: Rules | None = None


class _RulesKind(CheckKind[Entry, RulesSpec]):
    is_required: bool

    def load(self, name: str, entry: Entry, source: Place) -> Part[RulesSpec]:
        from judge.checks.rules.load import read_rules, read_setting

        rules: Rules = getattr(entry, self.key)
        setting = read_setting(source)
        if rules.program and rules.program not in setting.programs:
            hint = suggestion(rules.program, setting.programs) if setting.programs else ""
            message = f"no part with cases has the program '{rules.program}'. {hint}"
            raise source.at(self.key, "program").error(message.strip())
        spec = RulesSpec(read_rules(rules, source.at(self.key)), self.is_required, setting)
        return Part(name, self.key, spec, role=rules.program)

    def run(self, parts: Sequence[Part[RulesSpec]], session: Session) -> Checked:
        from judge.checks.rules.check import check_rules

        return check_rules(parts, session)

    def languages_of(self, part: Part[RulesSpec]) -> tuple[str, ...]:
        from judge.checks.rules.ability import Constructs

        return languages_with(Constructs)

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
