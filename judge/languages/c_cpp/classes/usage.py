"""Judges whether a program really uses its classes.

The linker keeps only the code that main can reach, so a method that it keeps is in use. A class
with no such method may still be used through its data, which only the source shows.
"""

import re
from collections import defaultdict
from functools import cached_property

from tree_sitter import Node

from judge.checks.classes.spec import RequiredClass
from judge.languages.c_cpp.building.outline import declared_name
from judge.languages.c_cpp.classes.locate import ALIAS_FIELDS, CLASS_NODES, ClassSet, FoundClass
from judge.model import Judgement, Verdict
from judge.source.comments import live_children
from judge.source.syntax import field_text, text_of, walk

PASSED: Judgement = Verdict.PASS, ""
_LIBRARY_DATA = {"first", "second"}  # what programs read of the standard library's classes


def judge_usage(class_set: ClassSet) -> dict[str, Judgement]:
    """Judge the use of each of a program's classes, by its required name."""
    symbols = class_set.rebuilder.reachable_symbols()
    if symbols is None or "main" not in symbols:  # as when the assignment's flags strip them
        message = "This machine's linker can't tell whether {} is used."
        return {name: (Verdict.REVIEW, message.format(name)) for name in class_set.classes}
    program = _LinkedProgram(class_set, symbols)
    judgements = {name: program.judge(found) for name, found in class_set.classes.items()}
    # What a class is made of is used along with it, even if it has no code of its own to run.
    for name in [name for name in judgements if judgements[name] == PASSED]:
        for member in class_set.classes[name].required.members:
            held = {type_name.removesuffix("[]") for type_name in member.type}
            judgements |= dict.fromkeys(held & judgements.keys(), PASSED)
    return judgements


class _LinkedProgram:
    def __init__(self, class_set: ClassSet, symbols: str) -> None:
        self._class_set = class_set
        functions = re.findall(
            r"(?m)^\w* [TtWw] (.*)", symbols.replace("(anonymous namespace)", "")
        )
        self._functions = "\n".join(_bare(name).partition("(")[0] for name in functions)

    @cached_property
    def _code(self) -> "_ReachedCode":
        return _ReachedCode(self._class_set, self._functions)

    def judge(self, found: FoundClass) -> Judgement:
        """Judge the use of one class, by the linker's evidence and then by the source's."""
        required, name = found.required, found.required.name
        if self._calls_method(required, {found.name}):
            return PASSED
        code = self._code
        names = code.with_heirs({found.name} | code.aliases[found.name] & code.members.keys())
        family = code.with_bases(names)
        is_named = any(code.named[each] - names for each in names)
        is_class = not names.isdisjoint(code.members)
        is_plain_typedef = code.aliases[found.name] and not is_class
        if self._calls_method(required, names):
            return PASSED
        if is_named and (is_plain_typedef or not _methods(required)):
            return PASSED

        # The type before a dot is not known, so only a member that no other class has is proof.
        others = {each for each in code.members if each not in family or code.named[each] - family}
        others = code.with_bases(others - names)
        members = code.members_of(family) - _setup_methods(required) - family
        read = {member for member, inside in code.read if inside not in family}
        own_data = members - code.members_of(others) - _LIBRARY_DATA
        if is_named and (read & own_data or self._calls_method(required, family - others)):
            return PASSED
        touched = read | {member for member, inside in code.called if inside not in family}
        is_hidden = not is_class or code.unparsed & (names | members)
        if is_hidden or (is_named and touched & {*members, "*"}):
            return Verdict.REVIEW, f"The judge can't tell whether {name} is used, so a person must."
        if is_named:
            lack = "calls none of its methods and uses none of its data, except to set it up"
            return Verdict.WRONG_ANSWER, f"The program names its class {name}, but {lack}."
        return Verdict.WRONG_ANSWER, f"The program never uses its class {name}."

    def _calls_method(self, required: RequiredClass, names: set[str]) -> bool:
        """Tell whether main reaches a method that does work, in a class of one of these names."""
        for name in names:
            reached = set(re.findall(rf"(?m)(?<!\w){name}::(~?\w+[^\s[]*)\S*$", self._functions))
            if _methods(required):
                reached -= {name, f"~{name}", "operator=", *_setup_methods(required)}
            if reached:
                return True
        return False


class _ReachedCode:
    """What the code that main can reach says of classes. `inside` is the class whose code it is."""

    def __init__(self, class_set: ClassSet, functions: str) -> None:
        self.members: dict[str, set[str]] = {}  # of each class
        self.bases: dict[str, set[str]] = defaultdict(set)
        self.aliases: dict[str, set[str]] = defaultdict(set)  # the words that each stands for
        self.named: dict[str, set[str]] = defaultdict(set)  # each name, and where it is inside
        self.read: set[tuple[str, str]] = set()  # a member, or "*" for all, and where it is inside
        self.called: set[tuple[str, str]] = set()
        self.unparsed: set[str] = set()  # words in macros, and in code that was not understood
        waiting = [(class_set.rebuilder.sources.tree(file), "") for file in class_set.code]
        while waiting:
            node, inside = waiting.pop()
            if node.type in CLASS_NODES and node.child_by_field_name("body"):
                inside = self._read_class(node)
            elif node.type in CLASS_NODES and text_of(node.next_sibling) == ";":
                continue  # a forward declaration
            elif node.type == "function_definition":
                inside, is_reached = _place_of(node, inside, functions)
                if not is_reached:
                    continue
            self._read(node, inside)
            waiting += [(child, inside) for child in live_children(node)]

    def members_of(self, classes: set[str]) -> set[str]:
        return {member for name in classes for member in self.members.get(name, ())}

    def with_heirs(self, classes: set[str]) -> set[str]:
        heirs = {name for name, bases in self.bases.items() if bases & classes}
        return classes if heirs <= classes else self.with_heirs(classes | heirs)

    def with_bases(self, classes: set[str]) -> set[str]:
        bases = {base for name in classes for base in self.bases[name] if base in self.members}
        return classes if bases <= classes else self.with_bases(classes | bases)

    def _read_class(self, node: Node) -> str:
        """Note a class's members and bases, and return its name."""
        name = field_text(node, "name")
        if not name and node.parent:  # as in `typedef struct { ... } Name;`
            name = field_text(node.parent, "declarator")
        name = _bare(name).rpartition("::")[2]
        members = self.members.setdefault(name, set())
        for inner in walk(node):
            is_use = inner.parent is not None and inner.parent.type == "field_expression"
            if inner.type == "field_identifier" and not is_use:
                members.add(text_of(inner))
        return name

    def _read(self, node: Node, inside: str) -> None:
        if node.type in ("identifier", "namespace_identifier", "type_identifier"):
            self.named[text_of(node)].add(inside)
        elif node.type in ("field_expression", "qualified_identifier"):
            is_call = node.parent is not None and node.parent.type == "call_expression"
            (self.called if is_call else self.read).add((text_of(node.children[-1]), inside))
        elif node.type == "structured_binding_declarator":
            self.read.add(("*", inside))
        elif node.type == "base_class_clause":
            self.bases[inside] |= _words(_bare(text_of(node)))
        elif node.type in ALIAS_FIELDS:
            meaning = _words(field_text(node, "type").partition("{")[0])
            self.aliases[field_text(node, ALIAS_FIELDS[node.type])] |= meaning
        elif node.type == "preproc_def":
            self.aliases[field_text(node, "name")] |= _words(field_text(node, "value"))
        elif node.type in ("ERROR", "preproc_arg"):
            self.unparsed |= _words(text_of(node))


def _place_of(definition: Node, inside: str, functions: str) -> tuple[str, bool]:
    """Return the class to which a function belongs, or "", and whether the linker has kept it."""
    *scopes, name = _bare(text_of(declared_name(definition))).replace(" ", "").split("::")
    is_friend = definition.parent is not None and definition.parent.type == "friend_declaration"
    owner = "" if is_friend else (scopes or [inside])[-1]
    symbol = re.sub(r"^operator.*", "operator", name)
    symbol = re.escape(f"{owner}::{symbol}" if owner else symbol)
    is_kept = bool(re.search(rf"(?<!\w){symbol}\b", functions))
    return owner, is_kept or name.endswith("main") or not name


def _bare(name: str) -> str:
    """Take the template arguments out of a name."""
    count = 1
    while count:
        name, count = re.subn(r"(?<!operator)<[^<>]*>", "", name)
    return name


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _methods(required: RequiredClass) -> set[str]:
    return {each.name for each in required.members if not each.type} - {required.name}


def _setup_methods(required: RequiredClass) -> set[str]:
    """Name the methods like `void refresh()`, which a constructor may call to fill an object.

    Calling them is no use of a class, unless it has no others.
    """
    setup = [each for each in required.members if not each.takes and each.returns == ("void",)]
    names = {name for each in setup for name in (each.name, *each.also_named)}
    return set() if _methods(required) <= names else names
