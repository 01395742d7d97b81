"""Proposes edits for a misspelt keyword, name or header, and for a name that lacks its home."""

import re
from collections import Counter
from dataclasses import replace

from judge.feedback.typos.code import Change, Code, Edit, Token, vocabulary
from judge.feedback.typos.errors import Place
from judge.feedback.typos.trees import count_errors, declared_names, tree_of
from judge.languages.c_cpp.building.includes import INCLUDE_LINE
from judge.languages.c_cpp.building.lacking import libraries

_DIRECTIVES = ("include", "define", "ifndef", "ifdef", "endif", "pragma")
_UNKNOWN_NAME = re.compile(
    r"'(\w+)'(?: was not declared| undeclared| does not name| has not been declared"
    r"| is not a (?:member of|namespace-name)| in namespace '\w+' does not name)"
    r"|(?:member named|type name|undeclared identifier|find symbol|declaration of function"
    r"|type named|template named|out-of-line definition of|type-specifier before) '(\w+)'"
    r"|no declaration matches '[^(]*::(\w+)\("
    r"|undefined (?:reference to|symbol:) [`']?(\w+)"
    r"|package ([\w.]+) does not exist"
)
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "++", "--")


def is_near(one: str, other: str) -> bool:
    """Say whether two words differ in letter case alone, in one letter, or by one swap."""
    if one == other:
        return False
    if one.lower() == other.lower():
        return True
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one[1:] == other or one == other[1:] or one[1:] == other[1:]:
        return True
    return one[:2] == other[:2][::-1] and one[2:] == other[2:]


def _is_plain_slip(written: str, meant: str) -> bool:
    """Say whether a word is surely a slip for a near one, and not a name of its own.

    `n` and `N`, `row1` and `row2`, `posX` and `posY`, `sum` and `num`, `sqr` and `sqrt` are not.
    """
    if len(written) < 2 or re.sub(r"\D", "", written) != re.sub(r"\D", "", meant):
        return False
    if written.lower() == meant.lower():
        return True
    if sorted(written) == sorted(meant):
        return len(written) >= 3
    if len(written) < 4 or len(meant) < 3 or written[0] != meant[0]:
        return False
    if re.sub("[^A-Z_]", "", written) != re.sub("[^A-Z_]", "", meant) and not meant.isupper():
        return False
    return len(written) != len(meant) or (len(written) >= 5 and written[-1] == meant[-1])


def _standard_names(language: str) -> set[str]:
    words = vocabulary(language)
    names = set(" ".join([words.names, *words.homes.values()]).split())
    if language == "C++":
        names |= _standard_names("C")
    return names


def _occurrences(code: Code, word: str) -> list[Token]:
    return [token for token in code.tokens if token.text == word]


def _unknown_names(words: str) -> list[str]:
    """List the names that an error says are unknown."""
    found = _UNKNOWN_NAME.search(words)
    if found is None:
        return []
    return found[found.lastindex or 0].split(".")


def misspelt_words(place: Place, files: list[Code]) -> list[Edit]:
    """Try each keyword and each name that is near a word that the compiler stumbled on."""
    edits = _misspelt_keywords(place)
    for name in _unknown_names(place.words):
        edits += _misspelt_name(name, place.code, files)
    return edits


def unlinked_name(words: str, files: list[Code]) -> list[Edit]:
    """Try each name that is near one that the linker could not find."""
    edits = []
    for code in files:
        if "no function named main" in words:
            for name in sorted(declared_names(code)):
                if is_near(name, "main") and name != "min":
                    edits.append(code.replace(_occurrences(code, name), "main"))
        for name in _unknown_names(words):
            if _occurrences(code, name):
                return _misspelt_name(name, code, files)
    return edits


def _misspelt_keywords(place: Place) -> list[Edit]:
    code = place.code
    known = code.keywords | _standard_names(code.language)
    unknown = _unknown_names(place.words)
    edits = []
    for word in dict.fromkeys(token.text for token in place.nearby if token.kind == "word"):
        tokens = _occurrences(code, word)
        is_directive = code.before(tokens[0]).text == "#"
        if word in known or word in _DIRECTIVES or len(word) < 2:
            continue
        for keyword in _DIRECTIVES if is_directive else sorted(code.keywords):
            if not is_near(word, keyword):
                continue
            edit = code.replace(tokens, keyword)
            errors_before = count_errors(tree_of(code))
            errors_after = count_errors(tree_of(edit.result))
            is_blamed = word in unknown or is_directive or _is_plain_slip(word, keyword)
            is_rare = word in unknown or is_directive or len(tokens) == 1
            if errors_after < errors_before or (errors_after == 0 and is_blamed and is_rare):
                # A keyword that is a value fits wherever an undeclared variable does.
                is_value = code.ends_value(replace(tokens[0], text=keyword))
                edits.append(replace(edit, is_guess=is_value and not _is_plain_slip(word, keyword)))
    return edits


def _misspelt_name(name: str, code: Code, files: list[Code]) -> list[Edit]:
    standard = _standard_names(code.language)
    tokens = _occurrences(code, name)
    if not tokens or name in standard or name in code.keywords or name in declared_names(code):
        return []
    counts: Counter[str] = Counter()
    for each in files:
        counts.update(token.text for token in each.tokens if token.kind == "word")
    is_assigned = any(_is_assigned(code, token) for token in tokens)
    edits = []
    for meant in _near_names(name, standard, set(counts) - code.keywords, files):
        edit = code.replace(tokens, meant)
        if counts[meant] == 1 and counts[name] > 1 and meant not in standard:
            # The one odd spelling is that of the declaration.
            [home] = [each for each in files if _occurrences(each, meant)]
            edit = home.replace(_occurrences(home, meant), name)
        # A name that is both set and read, beside one that is in use, may only lack a declaration.
        has_own_life = is_assigned and len(tokens) > 1 and counts[meant] > 1
        is_sure = _is_plain_slip(name, meant) and not has_own_life
        # A class has few members, so even a short name that lost a letter is a slip.
        if code.before(tokens[0]).text in (".", "->") and len(name) == 3 and len(meant) == 4:
            is_sure = meant.isalpha() and meant.islower() and name[0] == meant[0]
        edits.append(replace(edit, is_guess=not is_sure))
    return edits


def _near_names(name: str, standard: set[str], used: set[str], files: list[Code]) -> list[str]:
    """List the standard names, and the words used in the files, that are near a name."""
    near = {word for word in standard | used if is_near(name, word)}
    if near & standard and near - standard:
        # A word that is declared nowhere may be another misspelling of the standard name.
        near &= standard | _own_names(files)
    return sorted(near)


def _own_names(files: list[Code]) -> set[str]:
    names: set[str] = set()
    for code in files:
        names |= declared_names(code)
    return names


def _is_assigned(code: Code, token: Token) -> bool:
    following = code.after(token).text
    return following in (*_ASSIGNMENTS, "[") or code.before(token).text in ("&", ">>", "++", "--")


def misspelt_header(place: Place, files: list[Code]) -> list[Edit]:
    """Try each header whose name is near that of a missing one."""
    code = place.code
    include = INCLUDE_LINE.match(code.lines[place.line - 1].replace("\ufeff", " "))
    if include is None or not re.search("No such file|file not found", place.words):
        return []
    written = include["name"]
    headers = libraries().c_headers.split()
    if code.language == "C++":
        headers += libraries().cpp_headers.split()
    if include["quote"] == '"':
        headers += [each.file.name for each in files if each.file != code.file]
    start = code.text.index(written, place.own_line[1].end)
    edits = []
    for header in dict.fromkeys(headers):
        if is_near(written, header) or header in (written.strip(), f"{written}.h"):
            sentence = f"'{written}' should be '{header}'"
            change = Change(start, start + len(written), header)
            is_guess = re.sub(r"\D", "", written) != re.sub(r"\D", "", header)
            edits.append(Edit(code, (change,), sentence, sentence, is_guess))
    if include["quote"] == "<":
        return edits[:1]  # a standard header adds only declarations, so any that compiles will do
    return edits


def missing_home(place: Place, files: list[Code]) -> list[Edit]:
    """Add `std::`, or Java's imports, for all the standard names that the file uses bare."""
    code = place.code
    homes: dict[str, str] = {}
    for home, names in vocabulary(code.language).homes.items():
        homes |= dict.fromkeys(names.split(), home)
    blamed = _unknown_names(place.words)
    if place.is_syntax_error and code.language == "C++":  # a bare type may not be named as such
        blamed += [token.text for token in place.own_line]
    if homes.keys().isdisjoint(blamed):
        return []
    own_names = _own_names(files)
    bare = []
    for token in code.tokens:
        is_bare = code.before(token).text not in (".", "->", "::")
        is_code = not code.lines[token.line - 1].lstrip().startswith("#")
        if token.text in homes and token.text not in own_names and is_bare and is_code:
            bare.append(token)
    if all(token.text not in blamed for token in bare):
        return []
    if code.language == "Java":
        return _add_imports(code, sorted({f"{homes[each.text]}.{each.text}" for each in bare}))
    if re.search(r"using\s+namespace\s+std\b", code.text):
        return []
    return [_add_std(code, bare)]


def _add_std(code: Code, bare: list[Token]) -> Edit:
    changes = []
    for token in bare:
        missing = "std::"
        if code.before(token).text == ":" and code.before(code.before(token)).text == "std":
            missing = ":"
        if not re.search(rf"using\s+std::{token.text}\b", code.text):
            changes.append(Change(token.start, token.start, missing))
    return Edit(code, tuple(changes), "'std::' is missing", habit="home")


def _add_imports(code: Code, classes: list[str]) -> list[Edit]:
    imports = []
    for name in classes:
        package = name.rpartition(".")[0]
        if f"import {name};" not in code.text and f"import {package}.*" not in code.text:
            imports.append(f"import {name};")
    if not imports:
        return []
    # They share a line with other code, so that every line keeps its number.
    text = " ".join(imports)
    first = code.tokens[0]
    change = Change(first.start, first.start, f"{text} ")
    if first.text == "package":
        end = code.on_line(first.line)[-1].end
        change = Change(end, end, f" {text}")
    return [Edit(code, (change,), f"'{text}' is missing", habit="home")]
