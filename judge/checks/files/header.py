"""Checks that the comment at the top of a file gives what the assignment asks for.

An item is given if it follows one of its labels, or has a form that needs no label. It is called
lacking only if nothing in the comment could be it. In between, a person decides.
"""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from judge.checks.files.header_items import (
    NUMBER,
    OTHER_SUBJECTS,
    PERSON,
    Form,
    form_of,
    is_person,
)
from judge.checks.files.spec import RequiredFile
from judge.checks.session import Session
from judge.model import Judgement, Verdict
from judge.text import listing

LONGEST_OPENING = 10_000  # characters
_COMMENT_OR_PREAMBLE = re.compile(
    r"""\s*(?:
        (?:\#[ \t]*(?:include|pragma|define|ifn?def|endif)\b|\#!|\#.*coding[:=]
          |(?:using|import|package|from)[ \t])(?:(?!//|/\*).)*
      | (?P<comment>(?:\#|//).*|(?s:/\*.*?(?:\*/|\Z)|\"\"\".*?\"\"\"|'''.*?'''))
    )""",
    re.VERBOSE,
)
_DECORATION = " \t/*#\"'@-=|\\"
_BETWEEN_FIELDS = re.compile(r"[,;|()\t]|\s[-/\u2013\u2014]+\s|(?<![:=\s])\s{2,}")
_PLACEHOLDER = re.compile(
    r"(?i)^[\W_]*$|^\?|\b(your|todo|tbd|fill (in|me|this)|how long|x{3,})\b|\bhere\W*$"
    r"|^[<\[{(][^\d]*\b(name|id|number|time|hours|author|date)\b[^\d]*[>\]})]$"
)
_START_OF_LABEL = re.compile(r"(?i)\b(completion|file|full|student) *$")
_FOREIGN_LETTER = re.compile(r"[^\W\x00-\x7f]")
_START_OF_NUMBER = re.compile(r"(?i)\b(?:student )?id\b|#|\b[a-z]?\d{5}")
_BRACKETED = re.compile(r"[<\[{(][^\d]*[>\]})]")


@dataclass(frozen=True)
class _Header:
    """What one file's opening comment has of the required items."""

    file: PurePosixPath
    exists: bool
    lacking: list[str]
    unsure: list[str]


def judge_header(session: Session, required: RequiredFile, files: list[PurePosixPath]) -> Judgement:
    """Judge the best of these files' opening comments."""
    headers = [_read_header(session, required, file) for file in files]
    best = min(headers, key=_shortfall)
    comment = f"comment at the top of {best.file}"
    if not best.exists:
        return Verdict.WRONG_ANSWER, f"There is no {required.name} at the top of {best.file}."
    if best.lacking:
        return Verdict.WRONG_ANSWER, f"The {comment} does not give the {listing(best.lacking)}."
    if best.unsure:
        message = f"A person must see if the {comment} gives the {listing(best.unsure)}."
        return Verdict.REVIEW, message
    return Verdict.PASS, ""


def _shortfall(header: _Header) -> tuple[bool, int, int]:
    return not header.exists, len(header.lacking), len(header.unsure)


def _read_header(session: Session, required: RequiredFile, file: PurePosixPath) -> _Header:
    lines = _opening_comment(session.builder.sources.original(file))
    if not lines:
        return _Header(file, False, list(required.header), [])
    comment = _Comment(lines, required.header, _topics(session, file))
    lacking, unsure = [], []
    for item in required.header:
        if comment.gives(item):
            continue
        if comment.may_give(item):
            unsure.append(item)
        else:
            lacking.append(item)
    return _Header(file, True, lacking, unsure)


def _opening_comment(text: str) -> list[str]:
    """Return the lines of the comments before the first real code, without their decoration."""
    lines = []
    found = _COMMENT_OR_PREAMBLE.match(text, 0, LONGEST_OPENING)
    while found:
        for line in (found["comment"] or "").split("\n"):
            lines.append(line.strip(_DECORATION))
        found = _COMMENT_OR_PREAMBLE.match(text, found.end(), LONGEST_OPENING)
    return list(filter(None, lines))


def _topics(session: Session, file: PurePosixPath) -> frozenset[str]:
    """Collect the capitalised words of the assignment's name and of the file's identifiers."""
    text = session.assignment.name.title()
    if file.suffix.lower() != ".py":  # whose comments `code` would leave in
        text += " " + session.builder.sources.code(file)
    return frozenset(re.findall(r"[A-Z][a-z]+", text))


class _Comment:
    """An opening comment, and the items to look for in it with their labels."""

    def __init__(
        self, lines: list[str], items: dict[str, tuple[str, ...]], topics: frozenset[str]
    ) -> None:
        self._lines = lines
        self._items = items
        self._topics = topics

    def gives(self, item: str) -> bool:
        """Tell whether the comment surely gives the item."""
        form = form_of(item, self._items[item])
        for value, has_colon in self._labelled_values(item):
            if self._is_filled_in(form, value, has_colon):
                return True
        if form is PERSON:
            return self._has_unlabelled_person()
        return form is not None and any(map(form.sure.search, self._lines))

    def may_give(self, item: str) -> bool:
        """Tell whether any of the comment's text could be the item."""
        form = form_of(item, self._items[item])
        for field in self._unclaimed_fields():
            # The forms know only English.
            if form is None or _FOREIGN_LETTER.search(field) or form.possible.search(field):
                return True
            if form.possible.search(field.partition(":")[2]) and form is not PERSON:
                return True
        for value, has_colon in self._labelled_values(item):
            if not _PLACEHOLDER.search(value) and (has_colon or len(value.split()) <= 3):
                return True
        return False

    def _labelled_values(self, item: str) -> list[tuple[str, bool]]:
        """List the text after each of the item's labels, and whether a colon came between."""
        values = []
        for line in self._lines:
            for found in _label_pattern(self._items[item]).finditer(line):
                word_before = "".join(line[: found.start()].split()[-1:])
                label = f"{word_before} {found[0]}"
                if found["colon"] and self._is_about_another(item, label):
                    continue
                values.append((self._before_label(line[found.end() :]), bool(found["colon"])))
        return values

    def _before_label(self, text: str) -> str:
        """Cut a text off at its first label that has a colon."""
        for labels in self._items.values():
            found = _label_pattern(labels).search(text)
            if found and found["colon"]:
                text = _START_OF_LABEL.sub("", text[: found.start()])
        return text.strip()

    def _is_about_another(self, item: str, label: str) -> bool:
        """Tell whether a label is like "File name", when the item is the student's own name."""
        is_person_item = form_of(item, self._items[item]) is PERSON
        return is_person_item and bool(OTHER_SUBJECTS.search(label)) and "by" not in label.split()

    def _is_filled_in(self, form: Form | None, value: str, has_colon: bool) -> bool:
        if _PLACEHOLDER.search(value):
            return False
        if _BRACKETED.fullmatch(value):
            return form is PERSON and is_person(value[1:-1], self._topics, beside_number=False)
        # Without a colon, "by" or "time" may be just a word of a sentence.
        return has_colon or form is None or bool(form.after_label.match(value))

    def _has_unlabelled_person(self) -> bool:
        for index, line in enumerate(self._lines):
            if self._belongs_to_another(index):
                continue
            nearby = self._lines[max(0, index - 1) : index + 2]
            beside_number = any(map(_has_number, nearby))
            for field in _BETWEEN_FIELDS.split(line):
                name, *number = _START_OF_NUMBER.split(field)
                if number:
                    # One word there belongs to the label, as in "Campus ID".
                    if len(name.split()) == 1 and name.isascii():
                        continue
                    name = name.title()
                name = name.removeprefix("Student:").strip(" :")
                if not _PLACEHOLDER.search(name) and is_person(name, self._topics, beside_number):
                    return True
        return False

    def _belongs_to_another(self, index: int) -> bool:
        """Tell whether a line has a label such as "Partners:", or is in a list under one."""
        for line in reversed(self._lines[: index + 1]):
            label, colon, value = line.partition(":")
            if colon:
                is_under_label = line == self._lines[index] or not value
                return is_under_label and bool(OTHER_SUBJECTS.search(label))
        return False

    def _unclaimed_fields(self) -> list[str]:
        """List the pieces of the comment that are neither a known item nor a template's filler."""
        fields = []
        for line in self._lines:
            for field in _BETWEEN_FIELDS.split(line):
                field = self._without_items(field).strip()
                if field and not _PLACEHOLDER.search(field):
                    fields.append(field)
        return fields

    def _without_items(self, field: str) -> str:
        """Drop what surely is an item, and then each label with its value."""
        for item, labels in self._items.items():
            form = form_of(item, labels)
            if form:
                field = form.sure.sub("", field)
        return self._before_label(field)


def _has_number(line: str) -> bool:
    return bool(NUMBER.sure.search(line) or re.search(r"(?i)\bid\b", line))


def _label_pattern(labels: tuple[str, ...]) -> re.Pattern[str]:
    """Match a label, and up to a colon any words that go with it, as in "Time to complete:"."""
    any_label = "|".join(map(re.escape, labels))
    colon = r"(?P<colon>(?:[^\W\d]|[ ()#.]){0,25}[:=])"
    return re.compile(rf"(?i)(?<!\w)(?:{any_label})(?:\b|(?<=\W))(?:{colon}|[\s#.-]*)")
