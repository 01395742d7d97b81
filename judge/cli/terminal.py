"""What is shown only on a terminal."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from judge.text import printable

BAR_WIDTH = 30
LINE_WIDTH = 78
REDRAW_SECONDS = 0.1


def echo_styled(text: str) -> None:
    """Print with colour only on a terminal, and never when NO_COLOR is set."""
    if os.environ.get("NO_COLOR"):
        text = click.unstyle(text)
    click.echo(text)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Give a function that shows progress on a line of standard error. A total of 0 is unknown."""
    on_terminal, drawn = sys.stderr.isatty(), 0.0

    def draw(text: str) -> None:
        click.echo(f"{text[:LINE_WIDTH]:<{LINE_WIDTH}}\r", err=True, nl=False)

    def show(task: str, done: int, total: int) -> None:
        nonlocal drawn
        if on_terminal and time.monotonic() > drawn + REDRAW_SECONDS:
            drawn = time.monotonic()
            draw(f"{printable(task)}  {_bar(done, total)}")

    try:
        yield show
    finally:
        if drawn:
            draw("")


def _bar(done: int, total: int) -> str:
    if not total:
        return f"{done:,}"
    filled = "#" * (BAR_WIDTH * done // total)
    return f"[{filled:-<{BAR_WIDTH}}] {done:,}/{total:,}"
