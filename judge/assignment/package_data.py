"""Reads a package's data/ folder: its groups, their cases, and what each case inherits."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from judge.assignment.package_schema import CaseEntry, GroupEntry, Settings, words
from judge.checks.cases.reading.casefile import require_distinct
from judge.checks.cases.reading.tree import NOT_TESTS, read_tree
from judge.checks.cases.validators.sources import files_under
from judge.errors import AssignmentError
from judge.model import Case
from judge.model.case import DataFile
from judge.storage.yamlfile import read_bytes


@dataclass
class Group:
    """A folder under data/."""

    name: str  # its path from data/
    settings: Settings[GroupEntry]
    parent: "Group | None"
    cases: list[Case] = field(default_factory=list)  # that lie directly in it
    subgroups: list["Group"] = field(default_factory=list)

    def walk(self) -> Iterator["Group"]:
        yield self
        for subgroup in self.subgroups:
            yield from subgroup.walk()

    def all_cases(self) -> list[Case]:
        """List its cases and those of its subgroups, in the order in which they are judged."""
        cases = [case for group in self.walk() for case in group.cases]
        return sorted(cases, key=lambda case: (*case.group.split("/"), case.name))

    def source_of(self, key: str) -> Settings[GroupEntry]:
        """Return the settings of the nearest group that has this key, or else of data/ itself."""
        if self.settings.has(key) or self.parent is None:
            return self.settings
        return self.parent.source_of(key)

    def inherited(self, key: str) -> Any:
        return getattr(self.source_of(key).value, key)


@dataclass(frozen=True)
class Flags:
    """Arguments for the validator, and where they are written."""

    words: list[str]
    settings: Settings[Any]
    key: str


def read_data_folder(package: Path, needs_answers: bool) -> tuple[Group, dict[Case, Flags]]:
    """Return the group that is data/ itself, and each case's flags."""
    root = package / "data" if (package / "data").is_dir() else package
    by_folder: dict[Path, list[Case]] = {}
    for case in require_distinct(read_tree(package, needs_answers=needs_answers)):
        by_folder.setdefault(case.files[0].parent, []).append(replace(case, unanswered=False))
    if not by_folder:
        raise AssignmentError(f"{root} holds no NAME.in files")
    flags: dict[Case, Flags] = {}

    def read_group(folder: Path, parent: Group | None) -> Group:
        name = str(folder.relative_to(root))
        group = Group(name, Settings(_settings_file(folder), GroupEntry), parent)
        for case in by_folder.get(folder, []):
            settings = Settings(case.files[0].with_suffix(".yaml"), CaseEntry)
            group.cases.append(_configured(case, settings, group))
            flags[group.cases[-1]] = _flags(settings, group)
        for inner in _inner_folders(folder):
            subgroup = read_group(inner, group)
            if subgroup.cases or subgroup.subgroups:
                group.subgroups.append(subgroup)
        return group

    return read_group(root, None), flags


def _settings_file(folder: Path) -> Path:
    new, legacy = folder / "test_group.yaml", folder / "testdata.yaml"
    if new.is_file() and legacy.is_file():
        raise AssignmentError(f"{folder} has both {new.name} and {legacy.name}")
    return legacy if legacy.is_file() else new


def _inner_folders(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.is_dir() or path.suffix == ".files":
            continue
        if path.name.startswith(".") or path.name.lower() in NOT_TESTS:
            continue
        if path.is_symlink():
            raise AssignmentError(f"{path}: a group that is a link is not supported")
        yield path


def _configured(case: Case, settings: Settings[CaseEntry], group: Group) -> Case:
    """Give a case its arguments and its files."""
    arguments, is_shown = settings.value.args, settings.value.full_feedback
    if arguments is None:
        arguments = group.inherited("args") or []
    if is_shown is None:
        is_shown = group.inherited("full_feedback")
    files = []
    for file in files_under(case.files[0].with_suffix(".files")):
        files.append(DataFile.holding(file.name, read_bytes(file.path)))
    hidden = case.hidden if is_shown is None else not is_shown
    return replace(case, arguments=tuple(arguments), input_files=tuple(files), hidden=hidden)


def _flags(settings: Settings[CaseEntry], group: Group) -> Flags:
    key = "output_validator_args"
    if settings.has(key):
        return Flags(words(settings.value.output_validator_args), settings, key)
    if group.inherited(key) is None:
        key = "output_validator_flags"
    value = group.inherited(key)
    if isinstance(value, dict):
        message = f"'{key}' that names a validator is not supported; give only the flags"
        raise group.source_of(key).error(message, key)
    return Flags(words(value), group.source_of(key), key)
