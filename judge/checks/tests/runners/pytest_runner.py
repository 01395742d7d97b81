"""Runs pytest in the sandbox, and reports as running.py describes.

pytest_runner.py FOLDER_OF_PACKAGES SETTINGS_FILE TEST_FILE...
"""

import os
import sys
import traceback
import unittest  # noqa: F401 (loaded before a student's module can take its name)
from collections.abc import Generator
from importlib import metadata
from pathlib import PurePath
from typing import Any

import pytest

LONGEST_MESSAGE = 4000
MOST_FRAMES = 50
UNUSED_PLUGINS = ("cacheprovider", "doctest", "faulthandler", "junitxml", "pastebin", "stepwise")

Id = tuple[str, str, str]


class Reporter:
    """A plugin that writes each event to the judge."""

    def __init__(self) -> None:
        lines: list[str] = sys.stdin.read().split("\n")
        self._word = lines[0]
        self._left_out = set(lines[1:])
        self._channel = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        self._root = os.getcwd()
        self._ending = ("skipped", "", "")  # of the test that is running

    def is_left_out(self, test: Id) -> bool:
        group, name, _ = test
        wider = (test, (group, name, ""), (group, "", ""))
        return any("\t".join(map(_escaped, each)) in self._left_out for each in wider)

    def send(
        self, event: str, test: Id = ("", "", ""), message: str = "", frames: str = ""
    ) -> None:
        fields = (self._word, event, *test, message[:LONGEST_MESSAGE], frames)
        line = "\t".join(map(_escaped, fields))
        os.write(self._channel, f"\n{line}\n".encode(errors="replace"))

    def describe(self, error: BaseException) -> tuple[str, str]:
        """Return an exception's message, and the places that led to it."""
        if isinstance(error, pytest.Collector.CollectError) and error.__cause__:
            error = error.__cause__
        places = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            places.append((frame.f_code.co_filename, line))
        text = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno or 1))
            text = error.msg
        if not (_is_failed_check(error) and text):
            text = f"{type(error).__name__}: {text}".removesuffix(": ")
        frames = [f"{file}:{line}" for file, line in reversed(places)][:MOST_FRAMES]
        folder = self._root + os.sep
        return text.replace(folder, ""), "\n".join(frames).replace(folder, "")

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Generator[None, Any, Any]:
        if not isinstance(collector, pytest.Module | pytest.Class):
            return (yield)
        file = (collector.path.stem, "", "")
        self.send("start", file)
        report = yield
        if report.passed:
            self.send("loaded", file)
        elif report.skipped:
            self.send("skipped", file, str(report.longrepr[-1]))
        else:
            self.send("error", file, *self.describe(report.call.excinfo.value))
        return report

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:
            self.send("found", _id_of(item))
        self.send("listed")
        session.items[:] = [item for item in session.items if not self.is_left_out(_id_of(item))]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, Any]:
        self._ending = ("unfinished", "", "")
        self.send("start", _id_of(item))
        result = yield
        event, message, frames = self._ending
        self.send(event.replace("unfinished", "skipped"), _id_of(item), message, frames)
        return result

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: Any) -> Generator[None, Any, Any]:
        """Keep the first failure among a test's setup, its subtests, its body and its teardown."""
        report = yield
        if self._ending[0] in ("failed", "error"):
            return report
        if report.failed and call.excinfo:
            error = call.excinfo.value
            event = "failed" if _is_failed_check(error) else "error"
            self._ending = (event, *self.describe(error))
        elif report.failed:
            self._ending = ("failed", str(report.longrepr), "")
        elif report.skipped:
            self._ending = ("skipped", str(call.excinfo.value) if call.excinfo else "", "")
        elif report.when == "call":
            self._ending = ("passed", "", "")
        return report


def _is_failed_check(error: BaseException) -> bool:
    return isinstance(error, AssertionError | pytest.fail.Exception)


def _id_of(item: pytest.Item) -> Id:
    classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
    name, _, variant = item.name.partition("[")
    return item.path.stem, ".".join([*classes, name]), variant.removesuffix("]")


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t")


def main() -> None:
    packages, settings, *files = sys.argv[1:]
    del sys.argv[1:]
    reporter = Reporter()
    files = [file for file in files if not reporter.is_left_out((PurePath(file).stem, "", ""))]
    if not files:
        reporter.send("listed")
        return
    arguments = ["-c", settings or os.devnull, "--rootdir=.", "--confcutdir=.", "--maxfail=0"]
    arguments += ["--continue-on-collection-errors", "--tb=native", "--no-header", "--no-summary"]
    for name in UNUSED_PLUGINS:
        arguments += ["-p", f"no:{name}"]
    # Only the plugins among the assignment's packages are loaded.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for distribution in metadata.distributions(path=[packages]):
        for plugin in distribution.entry_points.select(group="pytest11"):
            arguments += ["-p", plugin.name]
    # The student's modules come after the packages, and before the standard library.
    sys.path[:1] = [packages, os.getcwd()]
    pytest.main([*arguments, *(f"./{file}" for file in files)], plugins=[reporter])
    sys.stderr.flush()
    os._exit(0)  # a thread that the student's code left behind must not hold up the end


if __name__ == "__main__":
    main()
