"""A place in an assignment file, from which the paths and functions that it names are read."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from judge.errors import AssignmentError
from judge.model import Hook
from judge.storage.complaints import Keys
from judge.storage.yamlfile import YamlFile
from judge.text import suggestion


@dataclass(frozen=True)
class Place:
    file: YamlFile[Any]
    keys: Keys = ()
    part_names: tuple[str, ...] = ()  # of the whole assignment
    import_path: tuple[Path, ...] = ()  # for hooks, besides their own folder
    # All that has been named so far, at any place. A change to one of these voids the evidence.
    named: list[Hook | Path] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.file.path.parent

    @property
    def place(self) -> str:
        return self.file.place(*self.keys)

    def at(self, *keys: str | int) -> "Place":
        """Return the place that lies these keys further down."""
        return replace(self, keys=(*self.keys, *keys))

    def error(self, message: str) -> AssignmentError:
        return self.file.error(message, *self.keys)

    def path(self, text: str) -> Path:
        """Return the file or folder that the text names, or refuse it."""
        path = (self.folder / text).resolve()
        if not path.exists():
            raise self.error(f"{path} does not exist")
        self.named.append(path)
        return path

    def hook(self, text: str) -> Hook:
        """Return the function that a text such as 'tools.py:solve' names, or refuse it."""
        name, _, function = text.rpartition(":")
        path = (self.folder / name).resolve()
        if not path.is_file():
            raise self.error(
                f"'{text}' must be an existing file and a function, as in 'tools.py:solve'"
            )
        hook = Hook(path, function, (path.parent, *self.import_path))
        self.named.append(hook)
        return hook

    def require_part(self, name: str) -> None:
        """Refuse a name that is given, and is not one of the assignment's parts."""
        if name and name not in self.part_names:
            raise self.error(f"there is no part '{name}'. {suggestion(name, self.part_names)}")
