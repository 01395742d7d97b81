"""Judges whether a program really uses its classes.

The linker keeps only the code that main can reach, so a method that it keeps is in use. A class
with no such method may still be used through its data, which only the source shows.
"""

import re
from functools import cached_property

from judge.checks.classes.spec import RequiredClass, RequiredMember
from judge.languages.c_cpp.classes.locate import ClassSet, FoundClass
from judge.languages.c_cpp.classes.references import References, reached_functions
from judge.model import Judgement, Verdict

PASSED: Judgement = Verdict.PASS, ""
_BEST_FIRST = (Verdict.PASS, Verdict.REVIEW, Verdict.WRONG_ANSWER)


def judge_usage(class_sets: list[ClassSet]) -> dict[str, Judgement]:
    """Judge the use of each class that was found. One program that uses it is enough."""
    best: dict[str, Judgement] = {}
    for class_set in class_sets:
        if all(best.get(name) == PASSED for name in class_set.classes):
            continue  # which saves a link
        for name, judgement in _judge_program(class_set).items():
            judgements = [best.get(name, judgement), judgement]
            best[name] = min(judgements, key=lambda each: _BEST_FIRST.index(each[0]))
    return best


def _judge_program(class_set: ClassSet) -> dict[str, Judgement]:
    symbols = class_set.rebuilder.reachable_symbols()
    if symbols is None or "main" not in symbols:  # as when the assignment's flags strip them
        message = "This machine's linker can't tell whether {} is used."
        return {name: (Verdict.REVIEW, message.format(name)) for name in class_set.classes}
    program = _LinkedProgram(class_set, symbols)
    judgements = {name: program.judge(found) for name, found in class_set.classes.items()}
    used = [name for name in judgements if judgements[name] == PASSED]
    # What a class is made of is used along with it, even if it has no code of its own to run.
    for name in used:
        for member in class_set.classes[name].required.members:
            held = {type_name.removesuffix("[]") for type_name in member.type}
            judgements |= dict.fromkeys(held & judgements.keys(), PASSED)
    return judgements


class _LinkedProgram:
    def __init__(self, class_set: ClassSet, symbols: str) -> None:
        self._class_set = class_set
        self._functions = "\n".join(reached_functions(symbols))

    @cached_property
    def _references(self) -> References:
        trees = map(self._class_set.rebuilder.sources.tree, self._class_set.files)
        return References(trees, self._functions)

    def judge(self, found: FoundClass) -> Judgement:
        """Judge the use of one class, by the linker's evidence and then by the source's."""
        if self._calls_method(found.required, {found.name}):
            return PASSED
        names = self._other_names(found.name)
        if self._calls_method(found.required, names):
            return PASSED
        return self._judge_by_source(found, names)

    def _calls_method(self, required: RequiredClass, names: set[str]) -> bool:
        """Tell whether main reaches a method that does work, in a class of one of these names."""
        for name in names:
            reached = set(re.findall(rf"(?m)(?<!\w){name}::(~?\w+\S*)$", self._functions))
            reached = {method.partition("[abi:")[0] for method in reached}
            if _methods(required):
                reached -= {name, f"~{name}", "operator=", *_setup_methods(required)}
            if reached:
                return True
        return False

    def _other_names(self, name: str) -> set[str]:
        """Collect a class's name, the classes that it stands for, and those derived from it."""
        references = self._references
        names = {name} | (references.aliases.get(name, set()) & references.members.keys())
        for _ in list(references.bases):
            names |= {derived for derived, bases in references.bases.items() if bases & names}
        return names

    def _judge_by_source(self, found: FoundClass, names: set[str]) -> Judgement:
        references, name = self._references, found.required.name
        is_named = any(references.named.get(each, set()) - names for each in names)
        has_body = not names.isdisjoint(references.members)
        if is_named and (not _methods(found.required) or (found.is_alias and not has_body)):
            return PASSED
        members = self._members(names) - _setup_methods(found.required) - names
        holders = self._holders(names)
        others = self._holders(references.members.keys() - names)
        is_in_doubt = not has_body or not references.unparsed.isdisjoint(holders | members)
        for access in references.accesses:
            if access.inside in names or access.member not in (*members, "*"):
                continue
            if access.object_names & holders:
                return PASSED
            is_in_doubt |= is_named and not access.object_names & others
        if is_in_doubt:
            return Verdict.REVIEW, f"The judge can't tell whether {name} is used, so a person must."
        if is_named:
            lack = "calls none of its methods and uses none of its data, except to set it up"
            return Verdict.WRONG_ANSWER, f"The program names its class {name}, but {lack}."
        return Verdict.WRONG_ANSWER, f"The program never uses its class {name}."

    def _members(self, names: set[str]) -> set[str]:
        """Collect the members of these classes and of their bases."""
        references = self._references
        family = set(names)
        for _ in list(references.bases):
            family = family.union(*(references.bases.get(name, ()) for name in family))
        return set[str]().union(*(references.members.get(name, ()) for name in family))

    def _holders(self, names: set[str]) -> set[str]:
        """Collect these classes' names, and the typedefs, variables and functions that give one."""
        holders = set(names)
        for name, type_names in [*self._references.aliases.items(), *self._references.variables]:
            if type_names & holders:
                holders.add(name)
        return holders


def _methods(required: RequiredClass) -> list[RequiredMember]:
    return [each for each in required.members if not each.type and each.name != required.name]


def _setup_methods(required: RequiredClass) -> set[str]:
    """Name the methods like `void refresh()`, which a constructor may call to fill an object.

    Calling them is no use of a class, unless it has no others.
    """
    methods = _methods(required)
    setup = [method for method in methods if not method.takes and method.returns == ("void",)]
    names: set[str] = set()
    if setup != methods:
        for method in setup:
            names.update([method.name, *method.also_named])
    return names
