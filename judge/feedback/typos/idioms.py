"""Proposes edits for the slips that belong to one construct, such as `cout >>` or `else if`."""

import re

from judge.feedback.typos.code import Change, Code, Edit, Token
from judge.feedback.typos.errors import Place

_COMPARISONS = ("<", ">", "<=", ">=", "!=", "==")
_REVERSED = {"=<": "<=", "=>": ">="}
_WORDS_FOR_C = {"and": "&&", "or": "||", "elif": "else if", "elseif": "else if"}
_WORDS_FOR_PYTHON = {"&&": " and ", "||": " or ", "elseif": "elif", "elsif": "elif"}
_STREAM_SIGNS = {"cout": "<<", "cerr": "<<", "cin": ">>"}


def borrowed_words(place: Place) -> list[Edit]:
    """Replace a word or sign from another language, wherever the file has it."""
    code = place.code
    meant = _REVERSED | _WORDS_FOR_C
    if code.language == "Python":
        meant = _REVERSED | _WORDS_FOR_PYTHON
    for token in place.own_line:
        if token.text in meant and token.text not in code.keywords:
            same = [each for each in code.tokens if each.text == token.text]
            return [code.replace(same, meant[token.text])]
    return []


def else_if(place: Place) -> list[Edit]:
    """Write Python's `else if` as `elif`."""
    code = place.code
    if code.language != "Python" or [each.text for each in place.own_line[:2]] != ["else", "if"]:
        return []
    change = Change(place.own_line[0].start, place.own_line[1].end, "elif")
    return [Edit(code, (change,), "'else if' should be 'elif'", habit="elif")]


def bare_print(place: Place) -> list[Edit]:
    """Put brackets round what each of Python's `print` statements prints."""
    code = place.code
    if "call to 'print'" not in place.words:
        return []
    changes = []
    for token in code.tokens:
        first = code.after(token)
        starts_statement = code.starts_line(token) or code.before(token).text == ":"
        if token.text != "print" or not starts_statement or first.text == "(":
            continue
        line = code.on_line(token.line)
        # In Python 2, a bare print ends the line and a last comma does not.
        is_plain = first.line == token.line and first.text != ">>" and line[-1].text != ","
        if not is_plain or any(each.text == ";" for each in line):
            return []
        changes.append(Change(token.end, first.start, "("))
        changes.append(Change(line[-1].end, line[-1].end, ")"))
    return [Edit(code, tuple(changes), "'print' needs brackets", habit="print")]


def assignment_in_condition(place: Place) -> list[Edit]:
    """Write `==` for an `=` in a condition, where the compiler refuses to assign."""
    code = place.code
    if not re.search(
        "SyntaxError|lvalue required|not assignable|converted to boolean", place.words
    ):
        return []
    signs = []
    for token in place.own_line:
        if token.text == "=" and _is_in_condition(code, token):
            if code.after(code.after(token)).text in ("(", "."):
                return []  # `while line = read()` may well mean to assign
            signs.append(token)
    return [code.replace(signs, "==")] if signs else []


def _is_in_condition(code: Code, token: Token) -> bool:
    opener = code.enclosing(token)
    if opener is not None and opener.text == "(":
        return code.before(opener).text in ("if", "elif", "while")
    earlier = [each.text for each in code.on_line(token.line) if each.index < token.index]
    if code.language != "Python" or not earlier or ":" in earlier:
        return False
    return earlier[0] in ("if", "elif", "while")


def bare_condition(place: Place) -> list[Edit]:
    """Put brackets round a condition that fills the rest of its line."""
    code = place.code
    tokens = [each for each in place.own_line if each.text not in ("{", "}", "else")]
    if code.language == "Python" or len(tokens) < 2 or tokens[0].text not in ("if", "while"):
        return []
    if tokens[1].text == "(" or any(each.text in (";", ":") for each in tokens):
        return []
    start, end = tokens[1].start, tokens[-1].end
    changes = (Change(start, start, "("), Change(end, end, ")"))
    return [Edit(code, changes, "The condition needs brackets")]


def commas_in_for(place: Place) -> list[Edit]:
    """Write `;` for the commas between the three clauses of a `for`."""
    code = place.code
    for token in place.own_line:
        if token.text != "for" or code.after(token).text != "(" or code.language == "Python":
            continue
        inside = code.inside(code.after(token))
        signs = [each for each in inside if each.text in (",", ";")]
        commas = [each for each in signs if each.text == ","]
        if len(signs) != 2 or not commas:
            continue
        condition = code.tokens[signs[0].index : signs[1].index]
        if any(each.text in _COMPARISONS for each in condition):
            return [code.replace(commas, ";")]
    return []


def percent_in_scanf(place: Place) -> list[Edit]:
    """Write `&` for the `%` in `scanf("%d", %n)`."""
    code = place.code
    if all(token.text != "scanf" for token in place.own_line):
        return []
    signs = [each for each in place.own_line if each.text == "%" and code.before(each).text == ","]
    return [code.replace(signs, "&")] if signs else []


def semicolon_after_if(place: Place) -> list[Edit]:
    """Drop the `;` in `if (a);`, which parts an `else` from its `if`."""
    code = place.code
    if "'else' without" not in place.words:
        return []
    for token in reversed(code.tokens):
        if token.line <= place.line and token.text == ";" and code.before(token).text == ")":
            opener = code.enclosing(code.before(token))
            if opener is not None and code.before(opener).text == "if":
                return [code.delete(token)]
    return []


def stream_signs(place: Place) -> list[Edit]:
    """Turn the arrows of `cout` or `cin` the right way."""
    code = place.code
    streams = [token for token in place.nearby if token.text in _STREAM_SIGNS]
    for stream in reversed(streams):
        meant = _STREAM_SIGNS[stream.text]
        arrows = []
        for token in code.inside(stream):
            if token.text == ";":
                break
            if token.text in ("<<", ">>", "<", ">"):
                arrows.append(token)
        wrong = [token for token in arrows if token.text != meant]
        is_all_reversed = wrong == arrows and all(len(token.text) == 2 for token in arrows)
        if wrong and (is_all_reversed or all(_is_beside_text(code, each) for each in wrong)):
            return [code.replace(wrong, meant)]
    return []


def _is_beside_text(code: Code, arrow: Token) -> bool:
    """Say whether an arrow can be neither a shift nor a comparison, as in `>> endl`."""
    previous, following = code.before(arrow), code.after(arrow)
    if "string" in (previous.kind, following.kind):
        return True
    return previous.text in _STREAM_SIGNS or following.text in ("endl", "std")


def directive_signs(place: Place) -> list[Edit]:
    """Supply the `#`, `<` or `>` that an #include or a #define lacks."""
    code = place.code
    if code.language not in ("C", "C++"):
        return []
    for token in code.tokens:
        if token.text not in ("include", "define", "ifndef", "endif", "pragma"):
            continue
        following = code.after(token)
        is_directive = following.kind != "sign" or following.text == "<"
        if code.starts_line(token) and is_directive:
            return [code.insert(token.start, "#")]
        if token.text != "include" or token.line != place.line:
            continue
        last = place.own_line[-1]
        if following.text == "<" and last.kind == "word":
            return [code.insert(last.end, ">")]
        if following.kind == "word" and last.text == ">":
            return [code.insert(following.start, "<")]
    return []
