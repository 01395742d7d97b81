"""The kind of check that a part with `style` has."""

from collections.abc import Sequence

from judge.checks.kind import Checked, CheckKind, with_findings
from judge.checks.session import Session
from judge.checks.source import Source
from judge.checks.style.spec import Style
from judge.model import Part, Result
from judge.model.records import Record


class StyleEntry(Record):
    style: Style | None = None


class StyleKind(CheckKind[StyleEntry, Style]):
    key = "style"
    entry = StyleEntry
    languages = ("C++",)

    def load(self, name: str, entry: StyleEntry, source: Source) -> Part[Style]:
        from judge.languages.c_cpp.style.check import unknown_categories

        assert entry.style
        for category in unknown_categories(entry.style.rules):
            raise source.at("style", "rules", category).error(
                f"cpplint has no category '{category}'"
            )
        return Part(name, self.key, entry.style)

    def run(self, parts: Sequence[Part[Style]], session: Session) -> Checked:
        from judge.languages.c_cpp.style.check import check_style

        results: list[Result] = []
        for part in parts:
            results += check_style(session, part.name, part.spec)
        return with_findings(results)
