"""Copies what was handed in to a private folder, so that the original is never written to."""

import os
import shutil
from pathlib import Path, PurePosixPath

from judge.errors import EmptySubmission, SubmissionError
from judge.model import Submission
from judge.submission import archive
from judge.submission.archive import OTHER_ARCHIVES, UnreadableZip
from judge.submission.canvas_names import restore_names
from judge.submission.clutter import VENV_MARK, is_clutter, is_clutter_folder, is_compiled_code
from judge.submission.encodings import mend_includes
from judge.submission.quota import MAX_FILES, Quota
from judge.text import listing

MAX_NESTING = 4


def open_submission(path: Path, root: Path) -> Submission:
    """Copy a folder, a zip or one file into the new folder `root`, and list what it holds.

    Raise SubmissionError if it can't be opened, and EmptySubmission if there is no work in it.
    """
    root.mkdir()
    unpacker = _Unpacker(root)
    name = Path(os.path.abspath(path)).name
    lone_file = False
    if path.is_dir():
        unpacker.copy_folder(path)
    elif path.is_file() and path.suffix.lower() == ".zip":
        unpacker.unzip(path, PurePosixPath(), str(path), depth=1)
        name = path.stem
    elif path.suffix.lower() in OTHER_ARCHIVES:
        raise SubmissionError(f"{path} is not a zip. Unpack it, and judge the folder.")
    elif path.is_file():
        unpacker.copy_lone_file(path)
        lone_file = True
    elif path.exists():
        raise SubmissionError(f"{path} is not a file")
    else:
        raise SubmissionError(f"{path} does not exist")

    if not unpacker.files and not unpacker.unread:
        require_source(unpacker.clutter)
        raise EmptySubmission(f"{path} is empty, or holds only hidden files and build output")
    mend_includes(root, unpacker.files)
    return Submission(
        name=name,
        root=root,
        files=tuple(sorted(unpacker.files)),
        lone_file=lone_file,
        unread=tuple(unpacker.unread),
    )


def is_lone_file(work: Path | Submission) -> bool:
    """Say whether work that can be opened is one file, and not a folder or a zip."""
    if isinstance(work, Submission):
        return work.lone_file
    return work.is_file() and work.suffix.lower() != ".zip"


def require_source(clutter: list[PurePosixPath]) -> None:
    """Raise SubmissionError if a submission of nothing but this clutter holds compiled code.

    Such work is not empty, so a person should see it.
    """
    compiled = [str(file) for file in clutter if is_compiled_code(file)]
    if compiled:
        raise SubmissionError(f"It holds compiled code but no source: {listing(compiled)}")


class _Unpacker:
    """Fills one submission's private folder, within one quota."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._quota = Quota()
        self.files: list[PurePosixPath] = []
        self.clutter: list[PurePosixPath] = []
        self.unread: list[str] = []

    def copy_lone_file(self, file: Path) -> None:
        """Copy one file, even if it looks like clutter."""
        name = PurePosixPath(file.name)
        self._copy(file, name)
        self._add_files([name], depth=0)

    def copy_folder(self, folder: Path) -> None:
        """Copy a folder's files, and unpack the zips among them."""
        copied = []
        for source in self._list_folder(folder):
            name = PurePosixPath(source.relative_to(folder))
            if is_clutter(name):
                self.clutter.append(name)
            elif not Path(os.path.realpath(source)).is_relative_to(folder.resolve()):
                self.unread.append(f"{name} is a link that leads out of the submission")
            elif source.is_file():
                self._copy(source, name)
                copied.append(name)
        self._add_files(copied, depth=0)

    def unzip(self, file: Path, folder: PurePosixPath, label: str, depth: int) -> None:
        """Unpack a zip into `folder`, and then the zips inside it. Messages call it `label`."""
        if depth > MAX_NESTING:
            raise SubmissionError(f"{label}: zips are nested more than {MAX_NESTING} deep")
        with archive.explaining_faults(label):
            self._quota.use(entries=archive.count_entries(file, MAX_FILES + 1))
            with archive.open_zip(file) as opened:
                members = archive.list_members(opened)
                found = archive.extract(opened, members, self._root / folder, self._quota, label)
        for link in found.links:
            self.unread.append(f"{folder / link} is a link, which was not followed")
        self.clutter += [folder / name for name in found.clutter]
        self._add_files([folder / name for name in found.files], depth)

    def _list_folder(self, folder: Path) -> list[Path]:
        """List the files under a folder, and its links to other folders."""

        def refuse(error: OSError) -> None:
            raise SubmissionError(f"Can't read {error.filename}: {error.strerror}")

        found = []
        for parent, folders, names in os.walk(folder, onerror=refuse):
            links = [name for name in folders if Path(parent, name).is_symlink()]
            folders[:] = sorted(name for name in folders if self._is_wanted(Path(parent, name)))
            self._quota.use(entries=len(folders) + len(names))
            for name in sorted(names + links):
                found.append(Path(parent, name))
        return found

    def _is_wanted(self, folder: Path) -> bool:
        is_ours = folder.resolve() == self._root.parent.resolve()
        is_environment = (folder / VENV_MARK).exists()
        return not (is_ours or is_environment or is_clutter_folder(folder.name))

    def _copy(self, source: Path, name: PurePosixPath) -> None:
        try:
            stream = source.open("rb")
        except OSError as error:
            raise SubmissionError(f"Can't read {source}: {error.strerror}") from None
        with stream:
            self._quota.use(size=source.stat().st_size)
            target = self._root / name
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as copy:
                shutil.copyfileobj(stream, copy)

    def _add_files(self, names: list[PurePosixPath], depth: int) -> None:
        """Take in the files that one folder or zip has brought, `depth` zips deep."""
        for name in restore_names(self._root, sorted(names)):
            if is_clutter(name) and name not in names:  # Canvas's prefix hid a leading dot
                self.clutter.append(name)
            elif name.suffix.lower() == ".zip":
                self._unzip_in_place(name, depth)
            else:
                self.files.append(name)
            if name.suffix.lower() in OTHER_ARCHIVES:
                self.unread.append(f"{name} was not unpacked, as it is not a zip")

    def _unzip_in_place(self, name: PurePosixPath, depth: int) -> None:
        """Replace a zip by a folder of the same name, which reports can then show."""
        packed = (self._root / name).rename(self._root.with_name(f"packed-{depth}"))
        try:
            self.unzip(packed, name, str(name), depth + 1)
        except UnreadableZip as error:
            self.unread.append(str(error).rstrip("."))
