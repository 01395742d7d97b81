"""Proposes edits for a sign that is missing, surplus or mistyped."""

import re
import unicodedata
from dataclasses import replace

from judge.feedback.typos.code import CLOSERS, Change, Code, Edit, Token, quoted
from judge.feedback.typos.errors import Place
from judge.feedback.typos.trees import is_sensible, readable_edits

# A longer statement has too many places for a sign.
MOST_TOKENS = 150
LONGEST_LINE = 300

_LOOKALIKES = {
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u2013\u2212", "-"),
    "\u037e": ";",
    "\u3001": ",",
    "\u3002": ".",
}
_STRAYS = set("`\u00b4\u00a8\u00a7\u00b7\u200b\ufeff")
_MISTAKEN_FOR = {":": ";", ";": ",:", ",": ";.", ".": ",;"}
_PAIRS = (("(", ")"), ("[", "]"))


def foreign_characters(place: Place) -> list[Edit]:
    """Replace typographic quotes and full-width signs in the whole file, and drop backticks."""
    code = place.code
    changes = []
    wrong = ""
    for token in code.tokens:
        plain = _plain_text(token)
        if plain == token.text:
            continue
        changes.append(Change(token.start, token.end, plain))
        if token.line == place.line and not wrong:
            wrong = next(char for char in token.text if _plain_character(char) != char)
    if not wrong:
        return []
    sentence = f"A {quoted(wrong)} does not belong here"
    if wrong.isspace():
        sentence = f"The {unicodedata.name(wrong).lower()} should be an ordinary space"
    elif _plain_character(wrong):
        sentence = f"{quoted(wrong)} should be {quoted(_plain_character(wrong))}"
    same_slip = [each for each in changes if wrong in code.text[each.start : each.end]]
    return [Edit(code, tuple(same_slip), sentence, habit="keyboard")]


def _plain_text(token: Token) -> str:
    if token.kind == "curly":
        return _plain_character(token.text[0]) + token.text[1:-1] + _plain_character(token.text[-1])
    if token.kind == "sign" and len(token.text) == 1:
        return _plain_character(token.text)
    return token.text


def _plain_character(char: str) -> str:
    if char in _STRAYS:
        return ""
    if "\uff01" <= char <= "\uff5e" or unicodedata.category(char) == "Zs":
        return unicodedata.normalize("NFKC", char)
    return _LOOKALIKES.get(char, char)


def open_quote(place: Place) -> list[Edit]:
    """Try the missing quote at each place on the line."""
    code = place.code
    lone = [token for token in place.own_line if token.text in ("'", '"')]
    line = code.lines[place.line - 1].rstrip()
    if not lone or len(line) > LONGEST_LINE:
        return []
    if len(lone) == 2:  # it opens with one kind of quote, and closes with the other
        return readable_edits([code.replace(lone[1:], lone[0].text)])
    start = code.text.rfind("\n", 0, lone[0].start) + 1
    edits = []
    for column in range(len(line) + 1):
        if not re.fullmatch(r"\w\w|\\.", line[column - 1 : column + 1]):
            edits.append(code.insert(start + column, lone[0].text))
    if code.before(lone[0]).kind == "string" and code.before(lone[0]).end == lone[0].start:
        edits.insert(0, code.delete(lone[0]))
    return readable_edits([edit for edit in edits if not _joins_strings(edit, place.line)])


def _joins_strings(edit: Edit, line: int) -> bool:
    """Say whether an edit leaves two strings side by side, which C and Python would join."""
    code = edit.result
    return any(token.kind == code.after(token).kind == "string" for token in code.on_line(line))


def end_of_previous_line(place: Place) -> list[Edit]:
    """End the line before the error, as compilers often notice a missing ';' late."""
    if not place.own_line or place.code.language == "Python":
        return []
    return _end_statement(place, place.code.before(place.own_line[0]))


def end_of_line(place: Place) -> list[Edit]:
    """End the line of the error with ';', or in Python with ':'."""
    if not place.own_line:
        return []
    last = place.own_line[-1]
    if place.code.language != "Python":
        return _end_statement(place, last)
    if "expected ':'" in place.words and last.text != ";":
        return [place.code.insert(last.end, ":")]
    return []


def _end_statement(place: Place, last: Token) -> list[Edit]:
    code = place.code
    following = code.after(last)
    can_end = code.ends_value(last) or last.text in ("break", "continue", "return", "const")
    if not can_end or following.text in ("{", ";") or code.on_line(last.line)[0].text == "#":
        return []
    if last.text == "}" and not _closes_type_or_list(code, last):
        return []
    if following.text not in ("", "}", *code.keywords):
        # A line that is indented further may go on with this statement, or be its body.
        steps = [code.indent(following.line, tab) - code.indent(last.line, tab) for tab in (2, 8)]
        if min(steps) > 1:
            return []
    edit = code.insert(last.end, ";")
    return [edit] if is_sensible(edit) else []


def _closes_type_or_list(code: Code, closer: Token) -> bool:
    """Say whether a '}' may need a ';' after it, as the end of a block does not."""
    opener = code.enclosing(closer)
    if opener is None:
        return False
    for token in reversed(code.tokens[: opener.index]):
        if token.text in ("if", "else", "for", "while", "switch", ";", "{", "}"):
            return False
        if token.text in ("=", "return", "class", "struct", "enum", "union"):
            return code.enclosing(token) == code.enclosing(opener)
    return False


def brackets(place: Place) -> list[Edit]:
    """Try every way to balance the brackets of the statement, and the braces of a list."""
    code = place.code
    if len(place.nearby) > MOST_TOKENS:
        return []
    texts = [token.text for token in place.nearby]
    edits = []
    for opener, closer in _PAIRS:
        if texts.count(opener) > texts.count(closer):
            edits += _close_bracket(code, place.nearby, opener, closer)
        elif texts.count(opener) < texts.count(closer):
            edits += _open_bracket(code, place.nearby, opener, closer)
    if _has_open_list(place):
        edits += _close_bracket(code, place.own_line, "{", "}")
    return readable_edits(edits)


def _has_open_list(place: Place) -> bool:
    """Say whether a line opens a list in braces, and ends its statement without closing it."""
    code = place.code
    texts = [token.text for token in place.own_line]
    if texts.count("{") <= texts.count("}"):
        return False
    if code.language == "Python":
        return place.nearby == place.own_line
    return texts[-1] == ";" and texts[texts.index("{") - 1] in ("=", "]")


def _close_bracket(code: Code, tokens: list[Token], opener: str, closer: str) -> list[Edit]:
    edits = []
    for token in reversed(tokens):
        splits_call = token.kind == "word" and code.after(token).text in ("(", "[")
        can_close = code.ends_value(token) or token.text in (opener, *code.keywords)
        if token.text == ";" and closer == ")":  # as in `for (;;)`
            can_close = True
        if can_close and not splits_call:
            edits.append(code.insert(token.end, closer))
        if token.text in CLOSERS and token.text != closer:
            edits.append(replace(code.replace([token], closer), habit=""))
        if token.text == opener and not code.ends_value(code.before(token)):
            edits.append(code.delete(token))
    return edits


def _open_bracket(code: Code, tokens: list[Token], opener: str, closer: str) -> list[Edit]:
    edits = [code.delete(token) for token in reversed(tokens) if token.text == closer]
    for token in tokens:
        # Without this, `a - b)` could be read as the call `a(-b)`.
        previous = code.before(token)
        makes_empty_call = token.text == closer and previous.kind == "word"
        if not code.ends_value(previous) or token.kind != "sign" or makes_empty_call:
            edits.append(code.insert(token.start, opener))
    return edits


def separators(place: Place) -> list[Edit]:
    """Try to add, drop or exchange one of , ; and : anywhere in the statement."""
    code = place.code
    if len(place.nearby) > MOST_TOKENS:
        return []
    edits = []
    for token in place.nearby:
        for sign in _MISTAKEN_FOR.get(token.text, ""):
            if _is_usual(code, token, sign):
                edits.append(replace(code.replace([token], sign), habit=""))
        if _may_be_surplus(code, token):
            edits.append(code.delete(token))
        for sign in _signs_after(code, token):
            edits.append(code.insert(token.end, sign))
    return readable_edits(edits)


def _is_usual(code: Code, token: Token, sign: str) -> bool:
    """Say whether a sign would be at home in a token's place."""
    if code.language == "Python" and sign == ";":
        return False
    if token.text == ".":
        return code.after(token).start > token.end or code.before(token).kind == "string"
    if sign == ".":
        return code.after(token).start == token.end and code.before(token).kind == "word"
    return sign != "," or _is_in_round_brackets(code, token) or not code.ends_line(token)


def _is_in_round_brackets(code: Code, token: Token) -> bool:
    opener = code.enclosing(token)
    return opener is not None and opener.text == "("


def _may_be_surplus(code: Code, token: Token) -> bool:
    previous, following = code.before(token), code.after(token)
    if token.text == ";" and code.on_line(token.line)[0].text == "#":
        return code.ends_line(token)
    if token.text in (",", ";", ":", ".", "\\"):
        # Dropping it must not join two values, as in `a; -b`.
        return not code.ends_value(previous) or following.text in (*CLOSERS, "{", ",", ";", ":")
    if token.kind == "number" and code.starts_line(token) and previous.text in (";", "{", "}"):
        return following.kind == "word"
    is_lone_character = len(token.text) == 1 and token.text not in "{}()[]"
    return is_lone_character and previous.text == ";" and code.ends_line(token)


def _signs_after(code: Code, token: Token) -> str:
    """Return the separators that could be missing after a token."""
    following = code.after(token)
    if token.text in ("default", "public", "private", "protected") and code.ends_line(token):
        return ":"
    if token.text in ("break", "continue") and following.text == "}":
        return ";"
    if token.text == "}" and not _closes_type_or_list(code, token):
        return ""
    if not code.ends_value(token) or code.on_line(token.line)[0].text == "#":
        return ""
    if code.on_line(token.line)[0].text == "case" and code.ends_line(token):
        return ":"
    if following.text == "}" and code.language != "Python" and not code.ends_line(token):
        return ";"
    if following.kind == "sign" and following.text not in ("&", "++", "--"):
        return ""
    if code.language == "Python":
        # Beside a string, a '+' or a '%' would do as well as a ','.
        if "string" in (token.kind, following.kind) or not _is_in_brackets(code, following):
            return ""
        return ","
    if code.ends_line(token) and not _is_in_round_brackets(code, following):
        return ","
    return ",;"


def _is_in_brackets(code: Code, token: Token) -> bool:
    return code.enclosing(token) is not None
