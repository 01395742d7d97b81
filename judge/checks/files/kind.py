"""The kind of check that a part with `files` has."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, field

from judge.checks.kind import Checked, CheckKind, with_findings
from judge.checks.place import Place
from judge.checks.session import Session
from judge.model import Part, Result
from judge.model.records import Count, FrozenRecord, Name, Record


class RequiredFile(FrozenRecord, frozen=True):
    """A file that must be handed in. Any one that matches will do."""

    name: Name
    patterns: Annotated[tuple[Name, ...], Meta(min_length=1)]
    prefer: tuple[Name, ...] = ()  # if any match these too, the others do not count
    words: Count = 0  # at least
    header: dict[str, tuple[Name, ...]] = field(default_factory=dict)  # each item's labels
    note: str = ""


FilesSpec = tuple[RequiredFile, ...]


class FilesEntry(Record):
    files: list[RequiredFile] = field(default_factory=list)


class FilesKind(CheckKind[FilesEntry, FilesSpec]):
    key = "files"
    entry = FilesEntry
    binds_reference = False  # a model solution need not come with an essay
    sees_provided_files = False

    def load(self, name: str, entry: FilesEntry, source: Place) -> Part[FilesSpec]:
        return Part(name, self.key, tuple(entry.files))

    def groups(self, part: Part[FilesSpec]) -> set[str]:
        return {self.key}

    def run(self, parts: Sequence[Part[FilesSpec]], session: Session) -> Checked:
        from judge.checks.files.check import judge_file

        results = []
        for part in parts:
            for required in part.spec:
                judgement = judge_file(session, required)
                results.append(Result(part.name, self.key, required.name, *judgement))
        return with_findings(results)
