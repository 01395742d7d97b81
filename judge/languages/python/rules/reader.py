"""Outlines a Python file."""

import re
from dataclasses import dataclass

from tree_sitter import Node

from judge.checks.rules.outline import Function, Outline, Use, code_children
from judge.checks.rules.reader import Reader, Scope, Visits
from judge.checks.rules.spec import split_name
from judge.languages.python.rules.names import (
    DEFINITIONS,
    Bindings,
    annotated_type,
    bindings_of,
    imported_names,
    type_of_value,
)
from judge.source.syntax import field_text, parse, text_of, walk

_IMPORTERS = ("__import__", "import_module")


def read_python(outline: Outline, text: str) -> None:
    root = parse(text + "\n", "python")
    _PythonReader(outline, root).read(root)
    outline.has_code = _holds_work(root)


@dataclass(frozen=True)
class _PythonScope(Scope):
    """In Python a name belongs to a whole function, so its bindings are gathered first."""

    bindings: Bindings | None = None


class _PythonReader(Reader):
    own_object = ("self", "cls")

    def __init__(self, outline: Outline, root: Node) -> None:
        super().__init__(outline)
        file = outline.file
        self._module = file.parent.name if file.stem == "__init__" else file.stem
        self._globals = bindings_of(root)
        for node in walk(root):
            if node.type == "global_statement":
                for name in code_children(node):
                    self._globals.types.setdefault(text_of(name), set())
        self._wildcards: list[str] = []
        self._functions: dict[int, Function] = {}  # by the id of their node

    def visit(self, root: Node, scope: Scope) -> None:
        super().visit(root, _PythonScope(bindings=self._globals))

    def on_import_statement(self, node: Node, scope: Scope) -> Visits:
        for _, path in imported_names(node):
            self.outline.imports.append(Use(".".join(path), self.outline.place(node)))
            if path[-1:] == ("*",):
                self._wildcards.append(".".join(path[:-1]))
        return []

    on_import_from_statement = on_import_statement

    def on_future_import_statement(self, node: Node, scope: Scope) -> Visits:
        return []

    # Definitions

    def on_function_definition(self, node: Node, scope: Scope) -> Visits:
        function = scope.function
        name = _name_of(node)
        if name:
            function = self._function(node, name)
            function.owner = scope.owner if scope.in_class_body else ""
            function.namespace = self._module
            function.parent = scope.function
            is_decorated = node.parent is not None and node.parent.type == "decorated_definition"
            function.is_implicit = is_decorated or bool(function.owner)
            self.outline.functions.append(function)
        visits = []
        for parameter in code_children(node.child_by_field_name("parameters")):
            visits += self.fields(parameter, scope, "value")
        inner = scope.inner(function=function, in_class_body=False, bindings=bindings_of(node))
        return visits + self.fields(node, inner, "body")

    on_lambda = on_function_definition

    def on_class_definition(self, node: Node, scope: Scope) -> Visits:
        name = field_text(node, "name")
        bases = code_children(node.child_by_field_name("superclasses"))
        self.outline.classes[name] = [text_of(base).rpartition(".")[2] for base in bases]
        inner = scope.inner(owner=name, in_class_body=True, bindings=bindings_of(node))
        return self.fields(node, scope, "superclasses") + self.fields(node, inner, "body")

    def on_list_comprehension(self, node: Node, scope: Scope) -> Visits:
        return self.children(node, scope.inner(in_class_body=False, bindings=bindings_of(node)))

    on_set_comprehension = on_dictionary_comprehension = on_list_comprehension
    on_generator_expression = on_list_comprehension

    def on_assignment(self, node: Node, scope: Scope) -> Visits:
        left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
        if left and right and left.type == "attribute" and right.type != "none":
            type_name = annotated_type(node) or type_of_value(right)
            self.add_field(field_text(left, "attribute"), type_name)
        return self.children(node, scope, but=["type"])

    def _function(self, node: Node, name: str) -> Function:
        """Return the function of a definition. It may be named before the walk reaches it."""
        if node.id not in self._functions:
            self._functions[node.id] = Function(name, self.outline.place(node))
        return self._functions[node.id]

    # Uses

    def on_keyword_argument(self, node: Node, scope: Scope) -> Visits:
        return self.fields(node, scope, "value")

    def on_call(self, node: Node, scope: Scope) -> Visits:
        callee = node.child_by_field_name("function") or node
        arguments = code_children(node.child_by_field_name("arguments"))
        name = text_of(callee.child_by_field_name("attribute") or callee)
        visits = self.fields(node, scope, "arguments")
        if name in _IMPORTERS and arguments and _literal(arguments[0]):
            self.outline.imports.append(Use(_literal(arguments[0]), self.outline.place(node)))
        elif name == "getattr" and len(arguments) > 1 and _literal(arguments[1]):
            self._refer_to_attribute(_literal(arguments[1]), node, arguments[0], scope, 0)
        elif name in ("eval", "exec") and arguments:
            self._read_text_as_code(arguments[0], scope)
        elif name in ("isinstance", "issubclass") and len(arguments) == 2:
            visits = [(arguments[0], scope)]  # the second only names a type

        if callee.type == "identifier":
            self._refer_to_name(callee, scope, len(arguments))
            return visits
        if callee.type == "attribute":
            return self._read_attribute(callee, scope, len(arguments)) + visits
        return self.fields(node, scope, "function") + visits

    def _read_text_as_code(self, argument: Node, scope: Scope) -> None:
        """Leave to a person any rule whose word is in a string that is run."""
        for node in walk(argument):
            if node.type == "string_content" and not _is_prompt(node, argument):
                for word in re.findall(r"\w+", text_of(node)):
                    self.outline.unparsed.append(
                        Use(word, self.outline.place(node), scope.function)
                    )

    def on_identifier(self, node: Node, scope: Scope) -> Visits:
        self._refer_to_name(node, scope, None)
        return []

    def on_attribute(self, node: Node, scope: Scope) -> Visits:
        return self._read_attribute(node, scope, None)

    def _read_attribute(self, node: Node, scope: Scope, count: int | None) -> Visits:
        name = node.child_by_field_name("attribute") or node
        receiver = node.child_by_field_name("object") or name
        self._refer_to_attribute(text_of(name), name, receiver, scope, count)
        if self._full_name(receiver, scope):
            return []
        return [(receiver, scope)]

    def _refer_to_name(self, node: Node, scope: Scope, count: int | None) -> None:
        name = text_of(node)
        bindings = self._bindings_for(node, scope)
        if bindings is None:
            wildcards = ("builtins", *self._wildcards)
            self.refer(name, node, scope, other_homes=wildcards, arguments=count)
        elif name in bindings.imports:
            *qualifier, name = bindings.imports[name]
            self.refer(name, node, scope, qualifier=tuple(qualifier), arguments=count)
        elif name in bindings.definitions:
            definition = bindings.definitions[name]
            if definition.type == "class_definition":
                self.refer(name, node, scope, qualifier=(self._module,), arguments=count)
            else:
                target = self._function(definition, name)
                self.refer(name, node, scope, target=target, arguments=count)
        elif bindings is self._globals and scope.function and not name.isupper():
            self.outline.add_statements("global-variable", node, scope.function)

    def _refer_to_attribute(
        self, name: str, node: Node, receiver: Node, scope: Scope, count: int | None
    ) -> None:
        qualifier = self._full_name(receiver, scope)
        if qualifier:
            written = (text_of(receiver),)
            self.refer(name, node, scope, qualifier=qualifier, other_homes=written, arguments=count)
        else:
            self.refer_to_member(name, node, receiver, scope, count)

    def type_of(self, node: Node, scope: Scope) -> str:
        if node.type != "identifier":
            return type_of_value(node)
        types = (self._bindings_for(node, scope) or Bindings()).types.get(text_of(node), set())
        return next(iter(types)) if len(types) == 1 else ""

    def is_super(self, node: Node) -> bool:
        return node.type == "call" and field_text(node, "function") == "super"

    def _full_name(self, node: Node, scope: Scope) -> tuple[str, ...]:
        """Return the name of the module or class that an expression is. An object has none."""
        words: list[str] = []
        while node.type == "attribute":
            words.insert(0, field_text(node, "attribute"))
            node = node.children[0]
        if node.type == "call" and field_text(node, "function").endswith(_IMPORTERS):
            for argument in code_children(node.child_by_field_name("arguments"))[:1]:
                return (*split_name(_literal(argument)), *words)
        if node.type != "identifier":
            return ()
        name = text_of(node)
        bindings = self._bindings_for(node, scope)
        if bindings is None:
            return (name.replace("__builtins__", "builtins"), *words)
        if name in bindings.imports:
            return (*bindings.imports[name], *words)
        if name in bindings.definitions and not words:
            return (name,)
        return ()

    def _bindings_for(self, node: Node, scope: Scope) -> Bindings | None:
        """Return the bindings that hold a name, or None if it is not one of this file's."""
        name = text_of(node)
        current: Scope | None = scope
        while isinstance(current, _PythonScope):
            bindings = current.bindings
            is_in_sight = current is scope or not current.in_class_body
            if bindings is not None and name in bindings and is_in_sight:
                # At the top level, `sum = sum(numbers)` still calls the built-in function.
                is_too_early = node.end_byte <= bindings.bound_at.get(name, 0)
                is_variable = name not in bindings.definitions and name not in bindings.imports
                runs_in_order = bindings is self._globals and scope.function is None
                if not (runs_in_order and is_variable and is_too_early and _is_read(node)):
                    return bindings
            current = current.outer
        return None


def _name_of(function: Node) -> str:
    """Return a function's name. A lambda has one only if it is assigned to it."""
    if function.parent and function.parent.type == "assignment":
        left = field_text(function.parent, "left")
        return left if left.isidentifier() else ""
    return field_text(function, "name")


def _is_read(name: Node) -> bool:
    """Say whether a name is called, or is the whole of a value."""
    parent = name.parent
    if parent is None:
        return False
    return name in (parent.child_by_field_name("function"), parent.child_by_field_name("right"))


def _is_prompt(node: Node, argument: Node) -> bool:
    """Say whether a string is only shown, as in eval(input("Numbers to sum: "))."""
    inner = node.parent
    while inner and inner != argument.parent:
        if inner.type == "call" and text_of(inner.child_by_field_name("function")) == "input":
            return True
        inner = inner.parent
    return False


def _literal(node: Node) -> str:
    """Return the dotted name that a string holds, or else ""."""
    if node.type != "string":
        return ""
    text = text_of(node).strip("'\"")
    return text if all(word.isidentifier() for word in split_name(text)) else ""


def _holds_work(root: Node) -> bool:
    """Say whether a file is more than empty definitions, as a starter file has."""
    waiting = code_children(root)
    while waiting:
        node = waiting.pop()
        if node.type in DEFINITIONS:
            waiting += code_children(node.child_by_field_name("body"))
        elif node.type == "expression_statement":
            waiting += code_children(node)
        elif node.type not in ("pass_statement", "string", "ellipsis"):
            return True
    return root.has_error
