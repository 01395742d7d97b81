"""The kind of check that a part with `files` has."""

from collections.abc import Sequence

from msgspec import field

from judge.checks.files.spec import RequiredFile
from judge.checks.kind import Checked, CheckKind, with_findings
from judge.checks.session import Session
from judge.checks.source import Source
from judge.model import Part, Result
from judge.model.records import Record

FilesSpec = tuple[RequiredFile, ...]


class FilesEntry(Record):
    files: list[RequiredFile] = field(default_factory=list)


class FilesKind(CheckKind[FilesEntry, FilesSpec]):
    key = "files"
    entry = FilesEntry
    binds_reference = False  # a model solution need not come with an essay

    def load(self, name: str, entry: FilesEntry, source: Source) -> Part[FilesSpec]:
        return Part(name, self.key, tuple(entry.files))

    def groups(self, part: Part[FilesSpec]) -> set[str]:
        return {"files"}

    def run(self, parts: Sequence[Part[FilesSpec]], session: Session) -> Checked:
        from judge.checks.files.check import check_files

        results: list[Result] = []
        for part in parts:
            results += check_files(session, part.name, part.spec)
        return with_findings(results)
