"""Keeps one sandbox from submission to submission, as a new one costs as much as twenty runs.

No more passes between submissions than between runs: each has new guards and a clean folder.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from judge.sandbox.pool import Sandbox
from judge.storage.files import temporary_folder

Settings = tuple[int, bool, tuple[Path, ...]]  # a Sandbox's jobs, contained and private


class _Kept:
    """The sandbox that is free, if this process keeps one."""

    is_wanted = False
    free: tuple[Settings, Sandbox, ExitStack] | None = None


@contextmanager
def keeping_a_sandbox() -> Iterator[None]:
    """Within this block, `sandbox_for` gives the same sandbox again where it can."""
    _Kept.is_wanted = True
    try:
        yield
    finally:
        _Kept.is_wanted = False
        _end_free_one()


@contextmanager
def sandbox_for(folder: Path, settings: Settings) -> Iterator[Sandbox]:
    """Give a sandbox for one submission. `folder` is made, for what must end with that."""
    if not _Kept.is_wanted:
        with Sandbox(folder, *settings) as sandbox:
            yield sandbox
        return
    sandbox, ending = _free_or_new(settings)
    with ending:
        sandbox.begin_again(folder)
        yield sandbox
        if sandbox.is_as_good_as_new():
            sandbox.end_threads()
            _end_free_one()
            _Kept.free = settings, sandbox, ending.pop_all()


def _free_or_new(settings: Settings) -> tuple[Sandbox, ExitStack]:
    if _Kept.free and _Kept.free[0] == settings:
        (_, sandbox, ending), _Kept.free = _Kept.free, None
        return sandbox, ending
    with ExitStack() as ending:
        folder = ending.enter_context(temporary_folder()) / "runs"
        return ending.enter_context(Sandbox(folder, *settings)), ending.pop_all()


def _end_free_one() -> None:
    free, _Kept.free = _Kept.free, None
    if free:
        free[2].close()
