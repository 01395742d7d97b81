"""Reads the history of a cloned repository. git is contained, as settings can name programs."""

import hashlib
import re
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


class GitHistory:
    """One clone's history. If that is absent or damaged, or git is missing, it reads as empty."""

    def __init__(self, folder: Path, sandbox: Sandbox) -> None:
        self._folder = folder.resolve() / ".git"
        self._sandbox = sandbox

    def commits(self, *wanted: str) -> list[Commit]:
        """List the commits that these revisions reach, with each parent before its children."""
        form = "--format=%H%x09%T%x09%P%x09%ae"
        listed = self._ask("rev-list", "--topo-order", "--reverse", form, *wanted, "--")
        found = re.findall(r"(?m)^(\w+)\t(\w+)\t([\w ]*)\t(.*)", listed)
        return [Commit(id, tree, tuple(parents.split()), who) for id, tree, parents, who in found]

    def files(self, commit: Commit) -> frozenset[tuple[str, str]]:
        """Return the name of each file of a commit, with the id of its content."""
        found = re.findall(r"(\w+)\t([^\0]*)\0", self._ask("ls-tree", "-r", "-z", commit.tree))
        return frozenset((path.rpartition("/")[2], id) for id, path in found)

    def _ask(self, *arguments: str) -> str:
        git = shutil.which("git")
        if not git or not self._folder.is_dir() or self._folder.is_symlink():
            return ""
        words = (str(Path(git).absolute()), f"--git-dir={self._folder}", *arguments)
        run = self._sandbox.run(Command(words, LIMITS, _ENVIRONMENT, readable=(self._folder,)))
        return from_bytes(run.stdout) if run.succeeded else ""
