"""What the usual items of a header comment look like, so that they are known without a label."""

import re
from dataclasses import dataclass

from judge.checks.files.words import BY_CHARACTER

_AMOUNT = (
    r"(?:\d+(?:[.:,]\d+)?\+?|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|\w+teen|twenty|thirty|forty|fifty|few|several|many|couple(?: of)?|half)"
)
_UNIT = r"(?:hours?|hrs?|minutes?|mins?|days?|weeks?)"
_NAME_WORD = r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*\.?"
_NAME_PARTICLES = {"al", "bin", "da", "de", "del", "der", "di", "la", "le", "van", "von"}
# Words of titles, courses and templates, which no person is called.
_NOT_NAMES = re.compile(
    r"(?i)assignment|author|class|code|college|computer|copyright|course|cpp|data|date|department"
    r"|description|doe|dr|driver|due|exercise|fall|file|final|first|for|function|game|header"
    r"|homework|hw|id|implementation|instructor|introduction|lab|last|main|name|no|none|number|of"
    r"|part|problem|prof|professor|program|programming|project|school|science|section|simple"
    r"|solution|source|spring|student|structures|test|the|this|time|university|version|with"
)
# "File name" and "course number" are not about the student.
OTHER_SUBJECTS = re.compile(
    r"(?i)\b(assignment|class|collaborator|course|file|function|instructor|help|lab|module"
    r"|partner|people|professor|program|project|ta|teacher)('?s)?\b"
)


@dataclass(frozen=True)
class Form:
    """How an item is written."""

    labels: frozenset[str]  # an item with any of these labels has this form
    sure: re.Pattern[str]  # is the item, wherever it stands
    after_label: re.Pattern[str]  # is the item, right after a label that has no colon
    possible: re.Pattern[str]  # text without this can't hold the item


PERSON = Form(
    frozenset({"author", "name", "programmer"}),
    sure=re.compile(r"(?!)"),  # see is_person
    after_label=re.compile(r"[^\W\d_a-z]"),
    possible=re.compile(r"^\W*[^\W\d]+(\W+[^\W\d]+){0,2}\W*$|[A-Z]\w+,? [A-Z]\w|\bby\b|@"),
)
NUMBER = Form(
    frozenset({"id", "student id", "student no", "student number"}),
    sure=re.compile(
        r"(?<![\w/.-])[A-Za-z]{0,3}(\d{5,}|\d{3,4}-\d{2,4}-\d{3,4})[A-Za-z]?(?![\w/])"
        r"|^(?!(19|20)\d\d$)\d{3,}$"  # a shorter one that is alone on its line, and is no year
    ),
    after_label=re.compile(r"(?i)((no|num|number|is)\b\W*)?[a-z]*\d"),
    possible=re.compile(r"(?i)\d{5}|^\W*[a-z]*\d[\w -]*\W*$|#\s*\d{3}|\d{3}[ -]\d{3}|@"),
)
DURATION = Form(
    frozenset({"completion time", "duration", "hours", "time", "time spent"}),
    sure=re.compile(rf"(?i)\b{_AMOUNT}[ -]*{_UNIT}\b|\b\d+(\.\d+)? ?h(\b|\d)|\d ?(小[时時]|時間)"),
    after_label=re.compile(r"(?i)([a-z]+ ){0,3}\W*\d"),
    possible=re.compile(
        rf"(?i)\b({_UNIT}|afternoon|evening|night|spent|took|weekend)|\d:\d\d|^\W*\d\d?\b(?![/.-]\d+[/.-])"
    ),
)


def form_of(item: str, labels: tuple[str, ...]) -> Form | None:
    """Return the form that an item's name or labels suggest, if any does."""
    if OTHER_SUBJECTS.search(item):
        return None
    names = {name.lower() for name in (item, *labels)}
    for form in (PERSON, NUMBER, DURATION):
        if names & form.labels:
            return form
    return None


def is_person(text: str, topics: frozenset[str], beside_number: bool) -> bool:
    """Tell whether a text is a person's name and nothing else.

    `topics` are words that the program is about. Beside a student's number, one word is enough.
    """
    if re.fullmatch(f"{BY_CHARACTER}{{2,4}}", text):
        return beside_number
    words = [word for word in text.split() if word not in _NAME_PARTICLES]
    if not 1 <= len(words) <= 4 or (len(words) == 1 and not beside_number):
        return False
    for word in words:
        if not re.fullmatch(_NAME_WORD, word) or word[0].islower():
            return False
        if _NOT_NAMES.fullmatch(word.rstrip(".")) or word.capitalize() in topics:
            return False
    return True
