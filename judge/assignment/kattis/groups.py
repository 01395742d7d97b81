"""Reads a package's data/ folder: its groups, their cases, and what each case inherits."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from judge.assignment.kattis.settings import CaseSettings, GroupSettings, Settings
from judge.checks.cases.reading.casefile import require_distinct
from judge.checks.cases.reading.tree import may_be_test, read_tree
from judge.checks.cases.validators.sources import files_under
from judge.errors import AssignmentError
from judge.model import Case
from judge.model.case import DataFile
from judge.storage.yamlfile import read_bytes


@dataclass
class Group:
    """A folder under data/."""

    name: str  # its path from data/
    settings: Settings[GroupSettings]
    cases: dict[Case, Settings[CaseSettings]] = field(default_factory=dict)  # directly in it
    subgroups: list["Group"] = field(default_factory=list)

    def walk(self) -> Iterator["Group"]:
        yield self
        for subgroup in self.subgroups:
            yield from subgroup.walk()

    def all_cases(self) -> list[Case]:
        """List its cases and those of its subgroups, in the order in which they are judged."""
        cases = [case for group in self.walk() for case in group.cases]
        return sorted(cases, key=lambda case: (*case.group.split("/"), case.name))

    def first_use(self, *keys: str) -> tuple[Settings[GroupSettings], str] | None:
        """Find the first of these keys in its own settings or a subgroup's."""
        uses = ((group.settings, key) for group in self.walk() for key in keys)
        return next(((settings, key) for settings, key in uses if settings.has(key)), None)


def read_groups(package: Path, needs_answers: bool) -> Group:
    """Return the group that is data/ itself."""
    root = package / "data" if (package / "data").is_dir() else package
    by_folder: dict[Path, list[Case]] = {}
    for case in require_distinct(read_tree(package, needs_answers=needs_answers)):
        by_folder.setdefault(case.files[0].parent, []).append(case)
    if not by_folder:
        raise AssignmentError(f"{root} holds no NAME.in files")

    def read_group(folder: Path, above: Settings[GroupSettings] | None) -> Group:
        settings = Settings(_settings_file(folder), GroupSettings, above)
        group = Group(str(folder.relative_to(root)), settings)
        for case in by_folder.get(folder, []):
            own = Settings(case.files[0].with_suffix(".yaml"), CaseSettings, settings)
            group.cases[_configured(case, own)] = own
        for inner in sorted(folder.iterdir()):
            if inner.is_dir() and inner.suffix != ".files" and may_be_test(inner.name):
                if inner.is_symlink():
                    raise AssignmentError(f"{inner}: a group that is a link is not supported")
                if (subgroup := read_group(inner, settings)).all_cases():
                    group.subgroups.append(subgroup)
        return group

    return read_group(root, None)


def _settings_file(folder: Path) -> Path:
    new, legacy = folder / "test_group.yaml", folder / "testdata.yaml"
    if new.is_file() and legacy.is_file():
        raise AssignmentError(f"{folder} has both {new.name} and {legacy.name}")
    return legacy if legacy.is_file() else new


def _configured(case: Case, settings: Settings[CaseSettings]) -> Case:
    """Give a case its arguments and its files."""
    files = files_under(case.files[0].with_suffix(".files"))
    is_shown = settings.inherited("full_feedback")
    return replace(
        case,
        arguments=tuple(settings.inherited("args") or ()),
        input_files=tuple(DataFile.holding(file.name, read_bytes(file.path)) for file in files),
        hidden=case.hidden if is_shown is None else not is_shown,
        unanswered=False,
    )
