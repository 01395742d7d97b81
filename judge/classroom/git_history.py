"""Reads the history of a cloned repository. git is contained, as settings can name programs."""

import hashlib
import shutil
from pathlib import Path
from typing import NamedTuple

from judge.model import Limits
from judge.sandbox.command import Command
from judge.sandbox.pool import Sandbox
from judge.text import from_bytes

LIMITS = Limits(cpu_seconds=20, wall_seconds=120, memory_mb=1024, output_mb=16)
_ENVIRONMENT = (
    ("GIT_CONFIG_NOSYSTEM", "1"),
    ("GIT_NO_REPLACE_OBJECTS", "1"),
    ("GIT_NO_LAZY_FETCH", "1"),
    ("GIT_ALLOW_PROTOCOL", "none"),
)
_CLASSROOM_BOT = "github-classroom[bot]@users.noreply.github.com"


class Commit(NamedTuple):
    id: str
    tree: str
    parents: tuple[str, ...]
    author: str  # an email address

    @property
    def is_by_classroom(self) -> bool:
        """Whether GitHub Classroom made it, as it does when it sets up a repository."""
        return self.author.endswith(_CLASSROOM_BOT)


def blob_ids(content: bytes) -> frozenset[str]:
    """Return the ids that git may have for a file's content. A checkout may change line ends."""
    ids: set[str] = set()
    for version in {content, content.replace(b"\r\n", b"\n")}:
        blob = b"blob %d\0%s" % (len(version), version)
        ids.update((hashlib.sha1(blob).hexdigest(), hashlib.sha256(blob).hexdigest()))
    return frozenset(ids)


def has_history(folder: Path) -> bool:
    """Say whether a folder has a history of its own, and this machine has git to read it."""
    history = folder / ".git"
    return history.is_dir() and not history.is_symlink() and bool(shutil.which("git"))


class History:
    """One clone's history. If that is damaged, it reads as empty."""

    def __init__(self, folder: Path, sandbox: Sandbox) -> None:
        self._folder = folder.resolve() / ".git"
        self._sandbox = sandbox

    def commits(self) -> list[Commit]:
        """List what is checked out and its ancestors, with each parent before its children."""
        return self._list_commits("HEAD")

    def commits_elsewhere(self) -> list[Commit]:
        """List the commits that only other branches have."""
        return self._list_commits("--all", "^HEAD")

    def files(self, commit: Commit) -> dict[str, str]:
        """Return the id of each file of a commit, by its path."""
        files = {}
        for line in self._ask("ls-tree", "-r", "-z", commit.tree).split("\0")[:-1]:
            facts, _, path = line.partition("\t")
            files[path] = facts.rpartition(" ")[2]
        return files

    def _list_commits(self, *wanted: str) -> list[Commit]:
        form = "--format=%H%x09%T%x09%P%x09%ae"
        commits = []
        for line in self._ask("rev-list", "--topo-order", "--reverse", form, *wanted, "--").split(
            "\n"
        ):
            fields = line.split("\t", 3)
            if len(fields) == 4:
                commits.append(Commit(fields[0], fields[1], tuple(fields[2].split()), fields[3]))
        return commits

    def _ask(self, *arguments: str) -> str:
        git = str(Path(shutil.which("git") or "git").absolute())
        words = (git, f"--git-dir={self._folder}", *arguments)
        run = self._sandbox.run(Command(words, LIMITS, _ENVIRONMENT, readable=(self._folder,)))
        if not run.succeeded:
            return ""
        return from_bytes(run.stdout)
