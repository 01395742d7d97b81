"""Reads the files that an assignment, or one of its parts, provides."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

from judge.checks.cases.staff_programs import files_of
from judge.checks.place import Place
from judge.languages.language import is_header, language_of, package_files
from judge.model import MB
from judge.model.program import ProvidedFile
from judge.source.sources import MAX_SOURCE_MB
from judge.storage.files import file_digest
from judge.submission.clutter import is_clutter_folder

MAX_MB = 100  # for one part
MAX_FILES = 2000


def read_provided(
    names: list[str],
    source: Place,
    secrets: Collection[Path],
    inherited: tuple[ProvidedFile, ...] = (),
) -> tuple[ProvidedFile, ...]:
    """Return the inherited files and the named ones, which replace those of the same name.

    `secrets` are the files that must not reach a student's program.
    """
    files = {file.name: file for file in inherited}
    sizes = {file.name: file.path.stat().st_size for file in inherited}
    own: dict[str, Path] = {}
    for index, text in enumerate(names):
        place = source.at("provide", index)
        for name, path in _named_files(text, place):
            if path.resolve() in secrets:
                raise place.error(f"{path} can't be provided, as students' programs could read it")
            if own.setdefault(name, path) != path:
                raise place.error(f"{own[name]} and {path} would both be provided as {name}")
            try:
                sizes[name] = path.stat().st_size
                _require_room(name, sizes, place)
                files[name] = ProvidedFile(name, file_digest(path), path)
            except OSError as error:
                raise place.error(f"{path} can't be read: {error.strerror}") from None
    has_header = any(is_header(PurePosixPath(name)) for name in files)
    for name in files:
        if has_header and name.endswith(".so"):
            raise source.at("provide").error(
                f"{name} would not be linked. Provide its sources, or a .a file"
            )
        for folder in PurePosixPath(name).parents:
            if str(folder) in files:
                raise source.at("provide").error(f"{folder} would be both a file and a folder")
    return tuple(files[name] for name in sorted(files))


def require_work_left(
    provided: Collection[ProvidedFile], solutions: Collection[Path], place: Place
) -> None:
    """Refuse provided files that are all of a solution's code, or that replace it all."""
    names = {PurePosixPath(file.name).name.lower() for file in provided}
    digests = {file.digest for file in provided}
    for solution in solutions if provided else ():
        code = [file for file in files_of(solution) if language_of(file)]
        if code and all(
            file.name.lower() in names or file_digest(file) in digests for file in code
        ):
            raise place.error(
                f"the provided files hold or replace all the code of {solution}, so they would be "
                "judged in place of each student's. Don't provide a file that students write"
            )


def _named_files(text: str, place: Place) -> list[tuple[str, Path]]:
    """List each file that one entry stands for, with the name that it gets beside a program."""
    path = Path(os.path.abspath(place.folder / text))
    if not path.exists():
        raise place.error(f"{path} does not exist")
    files = [path]
    top = path.parent
    if path.is_dir():
        files = list(_files_under(path, place))
        if not any((path / name).exists() for name in package_files()):  # a package needs its name
            top = path
    if not files:
        raise place.error(f"{path} holds no files")
    for file in files:
        if not file.is_file():
            raise place.error(f"{file} is not a file")
    return [(str(file.relative_to(top)), file) for file in files]


def _files_under(folder: Path, place: Place) -> Iterator[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise place.error(f"{folder} can't be read: {error.strerror}") from None
    for entry in entries:
        if is_clutter_folder(entry.name):
            continue
        if not entry.is_dir():
            yield entry
        elif folder.resolve().is_relative_to(entry.resolve()):
            raise place.error(f"{entry} is a link to a folder that holds it")
        else:
            yield from _files_under(entry, place)


def _require_room(name: str, sizes: dict[str, int], place: Place) -> None:
    if language_of(PurePosixPath(name)) and sizes[name] > MAX_SOURCE_MB * MB:
        raise place.error(f"{name} is too large: the limit for a source is {MAX_SOURCE_MB} MB")
    if sum(sizes.values()) > MAX_MB * MB:
        raise place.error(f"{name} is too large: the limit for all provided files is {MAX_MB} MB")
    if len(sizes) > MAX_FILES:
        raise place.error(f"the limit for provided files is {MAX_FILES:,} files")
