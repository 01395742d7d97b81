"""Finds the places in a program that a rule is about."""

from collections.abc import Iterator
from dataclasses import replace

from judge.checks.rules import library_names as library
from judge.checks.rules.code import Code
from judge.checks.rules.outline import JAVA, PYTHON, C, Function, Outline, Reference, Use
from judge.checks.rules.spec import STATEMENTS, Rule, Topic, split_name

NOT_PARSED = "that code could not be parsed"
UNKNOWN_TYPE = "the judge can't tell whose function that is"


def find_uses(rule: Rule, code: Code, is_required: bool) -> list[Use]:
    """Return each use, sure or not, within the functions that the rule is limited to."""
    if rule.topic is Topic.CALLS:
        uses = list(_calls(split_name(rule.subject), code, with_own=is_required))
        words: tuple[str, ...] = split_name(rule.subject)[-1:]
    elif rule.topic is Topic.STATEMENTS:
        uses = [use for use in code.statements if use.name == rule.subject]
        words = STATEMENTS[rule.subject]
    elif rule.topic is Topic.IMPORTS:
        uses = list(_imports(rule.subject, code, with_own=is_required))
        words = ("import", "#include")
    else:
        uses = list(_recursion(code))
        words = tuple(function.name for function in code.functions if not function.is_macro)
    for use in code.unparsed:
        is_lost_function = rule.topic is Topic.RECURSION and use.name == "(" and not use.function
        if use.name in words or is_lost_function:
            uses.append(replace(use, is_sure=False, remark=NOT_PARSED))
    if rule.inside:
        uses = _within(uses, rule.inside, code)
    return sorted(uses, key=lambda use: (use.location.file, use.location.line))


def _within(uses: list[Use], names: tuple[str, ...], code: Code) -> list[Use]:
    starts: list[Function] = []
    for name in names:
        starts += code.find(name)
    surely = code.reached_from(starts, surely=True)
    perhaps = code.reached_from(starts, surely=False)
    kept = []
    for use in uses:
        if use.function in surely:
            kept.append(use)
        elif use.function in perhaps:
            remark = "the judge can't tell whether that function is the one that is called"
            kept.append(replace(use, is_sure=False, remark=remark))
    return kept


def _recursion(code: Code) -> Iterator[Use]:
    for function in code.functions:
        chain = code.way_back(function, surely=False)
        if not chain:
            continue
        sure_chain = code.way_back(function, surely=True)
        if not sure_chain:
            yield Use(function.name, chain[0].location, function, False, UNKNOWN_TYPE)
            continue
        remark = f"{function.name} calls itself"
        if len(sure_chain) > 1:
            remark += f" through {sure_chain[0].name}"
        yield Use(function.name, sure_chain[0].location, function, remark=remark)


# Calls


def _calls(wanted: tuple[str, ...], code: Code, with_own: bool) -> Iterator[Use]:
    for call in code.calls:
        reference = call.reference
        use = Use(reference.name, reference.location, reference.function, remark=reference.remark)
        is_named_own = any(_is_function(wanted, target) for target in call.targets)
        if with_own and is_named_own:
            yield use
        elif not call.is_own:
            if _is_named(wanted, reference) and not call.targets:
                yield use
            elif _is_named(wanted, reference) or _may_be_method(wanted, reference):
                yield replace(use, is_sure=False, remark=UNKNOWN_TYPE)


def _is_function(wanted: tuple[str, ...], function: Function) -> bool:
    homes = ((), (function.owner,), (function.namespace,))
    return wanted[-1] == function.name and wanted[:-1] in homes


def _is_named(wanted: tuple[str, ...], reference: Reference) -> bool:
    """Say whether a library's function is the one that a rule names, or lies within it."""
    if wanted == (reference.name,):
        return True
    if reference.is_member:
        return wanted[-1] == reference.name and _is_of_type(wanted[-2], reference)
    if reference.language not in (JAVA, PYTHON) and wanted[0] == "std":
        return wanted[-1] == reference.name or wanted[-1] in reference.qualifier
    for qualifier in [reference.qualifier, *map(split_name, reference.other_homes)]:
        if reference.language == JAVA and _from_class(wanted) == (*qualifier, reference.name):
            return True
        if _holds((*qualifier, reference.name), wanted) and wanted != ("builtins",):
            return True
    return False


def _is_of_type(wanted: str, reference: Reference) -> bool:
    actual = reference.receiver_type
    if not actual:
        # Of Python's own types only a list has `sort`.
        owners = [name for name, each in library.PYTHON_METHODS.items() if reference.name in each]
        if "list" in owners and "deque" in owners:
            owners.remove("deque")
        return reference.language == PYTHON and owners == [wanted]
    if reference.language != JAVA:
        return wanted == actual
    relatives = library.JAVA_RELATIVES
    if wanted in relatives.get(actual, ()) or actual in relatives.get(wanted, ()):
        return True
    return actual.endswith(wanted[0].upper() + wanted[1:]) or wanted.endswith(actual)


def _may_be_method(wanted: tuple[str, ...], reference: Reference) -> bool:
    """Say whether an object of an unknown type could be of the type that a rule names."""
    if not reference.is_member or reference.receiver_type or wanted[-1] != reference.name:
        return False
    owner = wanted[-2]
    if reference.language == PYTHON:
        return owner in library.PYTHON_METHODS or owner[0].isupper()
    return owner not in library.NO_OBJECTS


def _from_class(name: tuple[str, ...]) -> tuple[str, ...]:
    """Take the package off a Java name."""
    for index, word in enumerate(name):
        if word[0].isupper():
            return name[index:]
    return name


def _holds(name: tuple[str, ...], words: tuple[str, ...]) -> bool:
    return any(name[start : start + len(words)] == words for start in range(len(name)))


# Imports


def _imports(wanted: str, code: Code, with_own: bool) -> Iterator[Use]:
    for outline in code.outlines:
        if outline.language == PYTHON:
            if with_own or wanted not in code.modules:
                yield from _python_imports(split_name(wanted), outline)
        elif outline.language == JAVA:
            yield from _java_imports(split_name(wanted), outline)
        else:
            yield from _includes(wanted, outline)


def _python_imports(wanted: tuple[str, ...], outline: Outline) -> Iterator[Use]:
    uses = [use for use in outline.imports if split_name(use.name)[: len(wanted)] == wanted]
    yield from uses
    if uses or len(wanted) == 1:
        return
    for reference in outline.references:  # `import os` gives os.path too
        for qualifier in [reference.qualifier, *map(split_name, reference.other_homes)]:
            if (*qualifier, reference.name)[: len(wanted)] == wanted:
                yield Use(reference.name, reference.location)


def _java_imports(wanted: tuple[str, ...], outline: Outline) -> Iterator[Use]:
    is_class = len(wanted) == 1 and wanted[0][0].isupper()
    for use in outline.imports:
        path = split_name(use.name)
        if path[: len(wanted)] == wanted or (is_class and wanted[0] in path):
            yield use
        elif path[-1:] == ("*",) and (is_class or wanted[: len(path) - 1] == path[:-1]):
            # A whole package counts only for the classes of it that the file uses.
            name = wanted[0] if is_class else wanted[len(path) - 1]
            is_used = name in outline.words and name not in outline.classes
            if is_used and name[0].isupper():
                yield replace(use, remark=f"through {use.name}")


def _includes(wanted: str, outline: Outline) -> Iterator[Use]:
    spellings = {wanted}
    if wanted != "string" or outline.language == C:  # C++ has both <string> and <string.h>
        spellings.add(f"{wanted}.h")
    is_standard = wanted in library.CPP_HEADERS
    for name in library.C_HEADERS:
        twins = {f"{name}.h", f"c{name}"}
        if spellings & twins:
            spellings |= twins
            is_standard = True
    for use in outline.imports:
        if use.name in spellings:
            yield use
        elif use.name == library.EVERY_HEADER and is_standard:
            yield replace(use, remark=f"through {use.name}")
