"""The kind of check that a part with `classes` has."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import field

from judge.checks.classes.contracts import Driver, read_driver
from judge.checks.classes.spec import TYPES, RequiredClass, RequiredMember
from judge.checks.kind import Checked, CheckKind, with_findings
from judge.checks.session import Session
from judge.checks.source import Source
from judge.model import Part, Result
from judge.model.records import Record
from judge.text import suggestion


class ClassesEntry(Record):
    classes: list[RequiredClass] = field(default_factory=list)
    driver: str | list[str] = ""


@dataclass(frozen=True)
class ClassesSpec:
    classes: tuple[RequiredClass, ...]
    driver: Driver


class ClassesKind(CheckKind[ClassesEntry, ClassesSpec]):
    key = "classes"
    entry = ClassesEntry
    languages = ("C++",)

    def load(self, name: str, entry: ClassesEntry, source: Source) -> Part[ClassesSpec]:
        known_types = [*(required.name for required in entry.classes), *TYPES]
        for index, required in enumerate(entry.classes):
            source.at("classes", index).require_part(required.part)
            for number, member in enumerate(required.members):
                _check_member(member, known_types, source.at("classes", index, "members", number))
        names = [entry.driver] if isinstance(entry.driver, str) else entry.driver
        files = [source.at("driver").path(text) for text in names if text]
        classes = tuple(entry.classes)
        return Part(name, self.key, ClassesSpec(classes, read_driver(classes, files)))

    def groups(self, part: Part[ClassesSpec]) -> set[str]:
        from judge.languages.c_cpp.classes.verdicts import result_groups

        return result_groups(part.spec.classes)

    def run(self, parts: Sequence[Part[ClassesSpec]], session: Session) -> Checked:
        from judge.languages.c_cpp.classes.verdicts import check_classes

        results: list[Result] = []
        for part in parts:
            results += check_classes(session, part.name, part.spec.classes, part.spec.driver)
        return with_findings(results)


def _check_member(member: RequiredMember, known_types: list[str], source: Source) -> None:
    source.require_part(member.part)
    for text in "|".join([*member.type, *member.takes, *member.returns]).split("|"):
        name = text.replace("[]", "").strip()
        if name and name not in known_types:
            raise source.error(f"unknown type '{name}'. {suggestion(name, known_types)}")
