"""Lists the edits that could remove an error, the likeliest kind first."""

import re
from collections.abc import Iterator

from judge.feedback.typos import idioms, punctuation, spelling
from judge.feedback.typos.braces import braces
from judge.feedback.typos.code import Code, Edit
from judge.feedback.typos.errors import BuildError, Place
from judge.feedback.typos.trees import count_errors, tree_of

# One typo can cause dozens. A file with still more is hardly code, and is slow to parse.
MOST_PARSE_ERRORS = 250
# A warning that flags made an error. An unknown function would stop the linker anyway, and a
# missing '}' puts main inside another function.
_MERE_WARNING = re.compile(r"\[-Werror(?!=main\]|.*implicit-function-declaration)")


def proposals(error: BuildError, files: list[Code]) -> Iterator[list[Edit]]:
    """Yield groups of edits. Those in a group are rivals: they differ in meaning."""
    if error.code is None:
        yield spelling.unlinked_name(error.words, files)
        return
    if error.line > len(error.code.lines):
        return
    place = Place(error.code, error.line, error.words)
    if _MERE_WARNING.search(error.words):
        return

    yield punctuation.foreign_characters(place)
    if count_errors(tree_of(place.code)) > MOST_PARSE_ERRORS:
        return
    yield idioms.directive_signs(place)
    yield spelling.misspelt_header(place, files)
    if any(token.text in ("'", '"') for token in place.own_line):
        yield punctuation.open_quote(place)
        return  # the tokens of this line can't be trusted
    yield idioms.borrowed_words(place)
    yield idioms.else_if(place)
    yield idioms.bare_print(place)
    yield idioms.assignment_in_condition(place)
    yield idioms.bare_condition(place)
    yield idioms.commas_in_for(place)
    yield idioms.percent_in_scanf(place)
    yield idioms.semicolon_after_if(place)
    yield idioms.stream_signs(place)
    # Before any ';' is added, or `whlie (a)` could become a call, and then a loop with no body.
    yield spelling.misspelt_words(place, files)
    yield spelling.missing_home(place, files)
    yield braces(place)
    if place.is_syntax_error:
        yield punctuation.brackets(place)
        yield punctuation.end_of_previous_line(place)
        yield punctuation.end_of_line(place)
        yield punctuation.separators(place)
