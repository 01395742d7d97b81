"""The text of a submission's files, and the changes made to the judge's copy of them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from pathlib import PurePosixPath
from typing import TypeVar, cast

from tree_sitter import Node

from judge.languages.language import Language, language_of, languages
from judge.model import MB, Submission
from judge.source.comments import strip_comments
from judge.source.syntax import parse
from judge.submission.spare import looks_like_example, looks_spare
from judge.text import decode, shared_start

MAX_SOURCE_MB = 4

Reader = TypeVar("Reader", bound=Callable[..., object])


def once_per_file(read: Reader) -> Reader:
    """Keep what a function of the sources and one file gives, until that file is rewritten."""

    @wraps(read)
    def remembered(
        sources: "Sources", file: PurePosixPath, *more: object, **named: object
    ) -> object:
        readings, key = sources._readings[file], (read, *more, *named.values())
        if key not in readings:
            readings[key] = read(sources, file, *more, **named)
        return readings[key]

    return cast(Reader, remembered)


class Sources:
    """Reads and parses each file of a submission at most once, until the file is rewritten."""

    def __init__(
        self, submission: Submission, texts: dict[PurePosixPath, str] | None = None
    ) -> None:
        """`texts` stand in for what those files hold."""
        self.root = submission.root
        self.files = submission.own_files
        self.all_files = submission.files  # with the provided ones
        self.provided = submission.provided
        self.starter = submission.starter
        self.provided_folder = submission.provided_folder
        self.notes: dict[PurePosixPath, list[str]] = defaultdict(list)  # on rewrites
        self._texts = dict(texts or {})
        self._originals = dict(self._texts)
        self._readings: dict[PurePosixPath, dict[object, object]] = defaultdict(dict)
        self._shared_depth = shared_start(*(file.parent.parts for file in self.files))
        first = next(iter(self.files), PurePosixPath())
        self.common_folder = PurePosixPath(*first.parts[: self._shared_depth])

    def start(self, file: PurePosixPath) -> bytes:
        """Return the first bytes of a file, which show what kind it is."""
        with (self.root / file).open("rb") as stream:
            return stream.read(1024)

    def is_text(self, file: PurePosixPath) -> bool:
        """Say whether a file is text, and small enough to be a source."""
        small = (self.root / file).stat().st_size <= MAX_SOURCE_MB * MB
        return small and "\0" not in decode(self.start(file))

    def text(self, file: PurePosixPath) -> str:
        """Return a file's text as it is now, or "" if it is not text."""
        if file not in self._texts:
            data = b""
            if self.is_text(file):
                data = (self.root / file).read_bytes()
            self._texts[file] = self._originals[file] = decode(data)
            if b"\0" in data[:1024]:
                self.rewrite(file, self._texts[file], f"{file}: converted from UTF-16")
        return self._texts[file]

    def original(self, file: PurePosixPath) -> str:
        """Return a file's text as it was handed in."""
        self.text(file)
        return self._originals[file]

    @once_per_file
    def language(self, file: PurePosixPath) -> Language | None:
        """Return the language of a source or a header, going by its suffix or its #! line."""
        if language := language_of(file):
            return language
        for interpreter in script_command(self.start(file))[:1]:
            return next((e for e in languages() if re.fullmatch(e.interpreter, interpreter)), None)
        return None

    @once_per_file
    def tree(self, file: PurePosixPath) -> Node:
        """Return a file's syntax tree, by its language's grammar."""
        return parse(self.text(file), self._grammar(file))

    @once_per_file
    def code(self, file: PurePosixPath, literals: bool = False) -> str:
        """Return a file without its comments, and by default its literals. Lines stay in place.

        A file in a language that has no grammar is returned whole.
        """
        if not self._grammar(file):
            return self.text(file)
        return strip_comments(self.text(file), self.tree(file), literals)

    def _grammar(self, file: PurePosixPath) -> str:
        # A file of any name can be included, so one in no known language is read as a header.
        with_headers = (each for each in languages() if each.header_suffixes)
        return (self.language(file) or next(with_headers)).grammar

    def rewrite(self, file: PurePosixPath, text: str, note: str = "") -> None:
        """Replace the text of the judge's copy of a file, and keep a note for the report."""
        self._texts[file] = text
        self._readings.pop(file, None)
        (self.root / file).write_text(text, encoding="utf-8")
        if note:
            self.notes[file].append(note)

    def telling_names(self, file: PurePosixPath) -> list[str]:
        """List a file's name and then its folders', but not those that wrap the submission."""
        return [file.stem, *reversed(file.parent.parts[self._shared_depth :])]

    def nearest_first(
        self, start: PurePosixPath, files: list[PurePosixPath]
    ) -> list[PurePosixPath]:
        """Sort files by their distance from another. Of two as near, an old copy comes last."""

        def rank(file: PurePosixPath) -> tuple[tuple[int, int], bool]:
            return closeness(start, file), not self.looks_spare(file)

        return sorted(files, key=rank, reverse=True)

    def looks_spare(self, file: PurePosixPath) -> bool:
        """Say whether a file or its folder is named like an old copy or an experiment."""
        return file not in self.provided and looks_spare(self.telling_names(file))

    def looks_like_aside(self, file: PurePosixPath) -> bool:
        """Say whether a file is named like an old copy, a test or an example."""
        return self.looks_spare(file) or looks_like_example(self.telling_names(file))


def script_command(start: bytes) -> list[str]:
    """Return the interpreter's name and options from a #! line, or an empty list."""
    line = re.match(r"#!(?:[ \t]*(?:\S*/)?env[ \t]+(?:-S[ \t])?)?(.*)", decode(start))
    words = line[1].split() if line else []
    return [*map(posixpath.basename, words[:1]), *words[1:]]


def closeness(one: PurePosixPath, other: PurePosixPath) -> tuple[int, int]:
    """Rank two files: higher if they share more folders, then if fewer steps lie between them."""
    shared = shared_start(one.parent.parts, other.parent.parts)
    return shared, -len(one.parts) - len(other.parts)
