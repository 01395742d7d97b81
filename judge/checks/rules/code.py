"""A whole program: which of its names are its own functions, and which calls which."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from judge.checks.rules.library_names import COMMON_IN_PYTHON, COMMON_METHODS, PYTHON_METHODS
from judge.checks.rules.outline import CPP, JAVA, PYTHON, Function, Outline, Reference, Use
from judge.checks.rules.spec import split_name

Placed = TypeVar("Placed", Use, Reference)
MOST_EXPANSIONS = 100_000


@dataclass(frozen=True)
class Call:
    """A reference, with what it refers to. If it has no targets, it is a library's."""

    reference: Reference
    targets: tuple[Function, ...] = ()  # of the student's own
    is_own: bool = False  # surely, and not perhaps a library's of the same name
    is_exact: bool = True  # it can reach each of its targets, and not just one of them


class Code:
    """The student's part of one program."""

    def __init__(self, outlines: list[Outline], outside_words: set[str]) -> None:
        self.outlines = outlines
        self.functions: list[Function] = []
        self.modules: set[str] = set()
        self._outside_words = outside_words  # of the provided files
        self._classes: dict[str, list[str]] = {}
        self._fields: dict[str, set[str]] = defaultdict(set)
        self._variables: set[str] = set()
        statements, unparsed, references = [], [], []
        for outline in outlines:
            self.functions += outline.functions
            self._classes |= outline.classes
            self._variables |= outline.variables
            for name, types in outline.fields.items():
                self._fields[name] |= types
            if outline.language == PYTHON:
                self.modules |= {outline.file.stem, outline.file.parent.name}
            statements += outline.statements
            unparsed += outline.unparsed
            references += outline.references
        self._named: dict[str, list[Function]] = defaultdict(list)
        for function in self.functions:
            self._named[function.name].append(function)

        self._expansions = self._macro_uses(references)
        self.statements = self._expanded(statements)
        self.unparsed = self._expanded(unparsed)
        self.calls: list[Call] = []
        self._calls_in: dict[Function | None, list[Call]] = defaultdict(list)
        for reference in self._expanded(references):
            call = self._resolve(reference)
            if call is not None:
                self.calls.append(call)
                self._calls_in[reference.function].append(call)

    def find(self, name: str) -> list[Function]:
        """Return the functions that a name such as 'size' or 'Tree::size' stands for."""
        *qualifier, last = split_name(name)
        found = []
        for function in self._named[last]:
            homes = (function.owner, function.namespace)
            if not function.is_macro and (not qualifier or qualifier[-1] in homes):
                found.append(function)
        return found

    def reached_from(self, starts: Iterable[Function | None], surely: bool) -> set[Function | None]:
        """Return these functions, those defined in them, and all of the student's that they use."""
        nested = defaultdict(list)
        for function in self.functions:
            if function.parent:
                nested[function.parent].append(function)
        reached = set(starts)
        waiting = list(reached)
        while waiting:
            current = waiting.pop()
            following = [target for target, _ in self._steps(current, surely)]
            for target in following + (nested[current] if current else []):
                if target not in reached:
                    reached.add(target)
                    waiting.append(target)
        return reached

    def in_use(self) -> set[Function | None]:
        """Return the functions that may run when the program does. None is the top level."""
        starts: list[Function | None] = [None]
        for function in self.functions:
            if function.is_implicit or function.name in self._outside_words:
                starts.append(function)
        return self.reached_from(starts, surely=False)

    def way_back(self, function: Function, surely: bool) -> list[Reference]:
        """Return the shortest chain of calls by which a function reaches itself, if it does."""
        waiting: deque[tuple[Function, list[Reference]]] = deque([(function, [])])
        seen = set()
        while waiting:
            current, chain = waiting.popleft()
            for target, reference in self._steps(current, surely):
                if target is function:
                    return [*chain, reference]
                if target not in seen:
                    seen.add(target)
                    waiting.append((target, [*chain, reference]))
        return []

    def _steps(self, function: Function | None, surely: bool) -> list[tuple[Function, Reference]]:
        steps = []
        for call in self._calls_in[function]:
            if not surely or (call.is_own and call.is_exact):
                steps += [(target, call.reference) for target in call.targets]
        return steps

    # Macros

    def _macro_uses(self, references: list[Reference]) -> dict[Function, list[Reference]]:
        """Return, for each macro, the places outside any macro at which it is expanded."""
        in_macro: dict[Function | None, list[Function]] = defaultdict(list)
        for reference in references:
            in_macro[reference.function] += self._macros(reference.name)
        uses: dict[Function, list[Reference]] = defaultdict(list)
        for reference in references:
            if reference.function and reference.function.is_macro:
                continue
            macros = self._macros(reference.name)
            for macro in macros:
                uses[macro].append(reference)
                macros += [each for each in dict.fromkeys(in_macro[macro]) if each not in macros]
        return uses

    def _macros(self, name: str) -> list[Function]:
        return [function for function in self._named.get(name, []) if function.is_macro]

    def _expanded(self, items: list[Placed]) -> list[Placed]:
        """Move what stands in a macro to each place where the macro is used."""
        expanded = []
        for item in items:
            if item.function is None or not item.function.is_macro:
                expanded.append(item)
                continue
            uses = self._expansions.get(item.function, [])
            for use in uses if len(expanded) < MOST_EXPANSIONS else uses[:1]:
                moved = replace(item, location=use.location, function=use.function)
                expanded.append(replace(moved, remark=f"through the macro {use.name}"))
        return expanded

    # Names

    def _resolve(self, reference: Reference) -> Call | None:
        """Say whose function a reference names. Return None if it names no function."""
        if reference.target:
            return Call(reference, (reference.target,), is_own=True)
        if reference.is_member:
            return self._resolve_member(reference)
        if reference.qualifier:
            return self._resolve_qualified(reference)
        if reference.language == PYTHON:
            for function in self._named[reference.name]:
                if function.namespace in reference.other_homes and not function.owner:
                    return Call(reference, (function,), is_own=True)
            return Call(reference)
        return self._resolve_bare(reference)

    def _resolve_bare(self, reference: Reference) -> Call | None:
        name = reference.name
        if self._macros(name) and not reference.remark:
            return Call(reference, is_own=True)
        if name in self._classes:
            return Call(reference, is_own=True)
        functions = [each for each in self._named[name] if not each.is_macro]
        owner = reference.function.owner if reference.function else ""
        methods = [each for each in functions if each.owner and each.owner in self._family(owner)]
        sees_fields = bool(owner) or reference.function is None
        is_variable = name in self._variables or (sees_fields and name in self._fields)
        if is_variable and reference.arguments is None and not functions:
            return None
        if methods:
            return self._choose(reference, [m for m in methods if m.owner == owner] or methods)
        if reference.language != JAVA:  # in Java it is a method of an enclosing class
            functions = [each for each in functions if each.owner not in self._classes]
            here = [each for each in functions if each.location.file == reference.location.file]
            functions = [each for each in here or functions if not each.parent]
        if reference.language == CPP:  # a function may only overload a library's
            functions = [each for each in functions if _fits(each, reference)]
        return self._choose(reference, functions)

    def _resolve_qualified(self, reference: Reference) -> Call | None:
        home = reference.qualifier[-1]
        functions = []
        for function in self._named[reference.name]:
            if home == function.namespace and not function.owner and not function.parent:
                functions.append(function)
        functions = functions or self._methods(reference.name, home)
        if functions:
            return self._choose(reference, functions)
        if reference.name in self._classes and (home in self.modules or home in self._classes):
            return Call(reference, is_own=True)
        if home in self._classes and reference.name in self._fields:
            return None
        return Call(reference)

    def _resolve_member(self, reference: Reference) -> Call | None:
        name = reference.name
        types = self._fields.get(reference.receiver_field, set())
        if len(types) == 1:
            reference = replace(reference, receiver_type=next(iter(types)))
        all_methods = [each for each in self._named[name] if each.owner]
        if reference.arguments is None and reference.language == PYTHON:
            is_method = all_methods or any(name in each for each in PYTHON_METHODS.values())
            if name in self._fields or not is_method:
                return None
        family = self._family(reference.receiver_type)
        if reference.receiver_type in self._classes:
            methods = self._methods(name, reference.receiver_type)
            if reference.through_super:
                methods = [each for each in methods if each.owner in family]
            if methods:
                return self._choose(reference, methods)
            # It comes from the library's class that this one extends, or is another name for.
            return Call(replace(reference, receiver_type=family[-1]))
        # A type of one letter is a template's parameter.
        if len(reference.receiver_type) > 1 or reference.through_super:
            return Call(reference)
        reference = replace(reference, receiver_type="")
        methods = [each for each in all_methods if _fits(each, reference)]
        common = COMMON_IN_PYTHON if reference.language == PYTHON else COMMON_METHODS
        is_own = bool(methods) and name not in common
        return Call(reference, tuple(methods), is_own, is_exact=len(methods) <= 1)

    def _methods(self, name: str, owner: str) -> list[Function]:
        """Return a class's methods of this name: its own, or inherited, or its subclasses'."""
        for each in self._family(owner):
            methods = [function for function in self._named[name] if function.owner == each]
            if methods:
                return methods
        return [each for each in self._named[name] if owner in self._family(each.owner)]

    def _family(self, name: str) -> list[str]:
        """List a class and all that it extends."""
        family = [name]
        for each in family:
            family += [base for base in self._classes.get(each, []) if base not in family]
        return family

    def _choose(self, reference: Reference, functions: list[Function]) -> Call:
        """Pick among overloads by the number of arguments."""
        fitting = [each for each in functions if _fits(each, reference)]
        owners = {each.owner for each in fitting}
        is_exact = len(owners) == len(fitting)
        return Call(reference, tuple(fitting), is_own=bool(functions), is_exact=is_exact)


def _fits(function: Function, reference: Reference) -> bool:
    if reference.passes_iterators and not function.takes_iterators:
        return False
    return reference.arguments is None or reference.arguments in function.arguments
