"""Outlines a Java file."""

from tree_sitter import Node

from judge.checks.rules.outline import ANY_NUMBER, Function, Outline, Use, code_children
from judge.checks.rules.reader import Reader, Scope, Visits
from judge.checks.rules.spec import split_name
from judge.languages.java.building.outline import modifiers_of
from judge.source.syntax import field_text, parse, text_of

_PACKAGE_ROOTS = ("java", "javax", "org", "com", "edu")
_TYPES_OF_RESULTS = {
    **dict.fromkeys(("substring", "toLowerCase", "toString", "toUpperCase", "trim"), "String"),
    "append": "StringBuilder",
    "stream": "Stream",
}


def read_java(outline: Outline, text: str) -> None:
    _JavaReader(outline).read(parse(text, "java"))


class _JavaReader(Reader):
    def __init__(self, outline: Outline) -> None:
        super().__init__(outline)
        self._imported: dict[str, tuple[str, ...]] = {}
        self._static_wildcards: list[str] = []

    def on_package_declaration(self, node: Node, scope: Scope) -> Visits:
        return []

    def on_import_declaration(self, node: Node, scope: Scope) -> Visits:
        path = _words(next(iter(code_children(node)), None))
        kinds = {child.type for child in node.children}
        if "asterisk" in kinds:
            if "static" in kinds:
                self._static_wildcards.append(".".join(path))
            path = (*path, "*")
        elif path:
            self._imported[path[-1]] = path
        self.outline.imports.append(Use(".".join(path), self.outline.place(node)))
        return []

    # Definitions

    def on_class_declaration(self, node: Node, scope: Scope) -> Visits:
        name = field_text(node, "name")
        bases = []
        for child in node.children:
            if child.type == "superclass":
                bases += [_type_name(each) for each in code_children(child)]
            elif child.type in ("super_interfaces", "extends_interfaces"):
                bases += [_type_name(each) for each in code_children(child.children[-1])]
        self.outline.classes[name] = bases
        if not scope.owner:
            self.outline.exports.add(name)
        return self.children(node, scope.inner(owner=name, in_class_body=True), but=["name"])

    on_interface_declaration = on_enum_declaration = on_record_declaration = on_class_declaration

    def on_method_declaration(self, node: Node, scope: Scope) -> Visits:
        if node.child_by_field_name("body") is None:
            return []
        name = field_text(node, "name")
        parameters = code_children(node.child_by_field_name("parameters"))
        arguments = range(len(parameters), len(parameters) + 1)
        if any(each.type == "spread_parameter" for each in parameters):
            arguments = ANY_NUMBER
        # A library may call any other method, as a sort calls compareTo.
        is_only_named = modifiers_of(node).keys() & {"static", "private"}
        function = Function(
            name,
            self.outline.place(node),
            owner=scope.owner,
            parent=scope.function,
            arguments=arguments,
            is_implicit=name in ("main", scope.owner) or not is_only_named,
        )
        self.outline.functions.append(function)
        inner = scope.inner(function=function, in_class_body=False, in_switch=False)
        return self.children(node, inner, but=["name"])

    on_constructor_declaration = on_method_declaration

    def on_field_declaration(self, node: Node, scope: Scope) -> Visits:
        modifiers = modifiers_of(node)
        for declarator in node.children_by_field_name("declarator"):
            self.add_field(field_text(declarator, "name"), _declared_type(node, declarator))
            if "final" not in modifiers and "static" in modifiers:
                self.outline.add_statements("global global-variable", declarator, None)
        return self.children(node, scope)

    def on_local_variable_declaration(self, node: Node, scope: Scope) -> Visits:
        for declarator in node.children_by_field_name("declarator"):
            scope.names[field_text(declarator, "name")] = _declared_type(node, declarator)
        return self.children(node, scope)

    def on_formal_parameter(self, node: Node, scope: Scope) -> Visits:
        scope.names[field_text(node, "name")] = _declared_type(node, node)
        return self.children(node, scope)

    on_enhanced_for_statement = on_resource = on_formal_parameter

    # Uses

    def on_method_invocation(self, node: Node, scope: Scope) -> Visits:
        count = len(code_children(node.child_by_field_name("arguments")))
        name = node.child_by_field_name("name") or node
        self._refer_to_method(name, node.child_by_field_name("object"), scope, count)
        return self.fields(node, scope, "object", "arguments")

    def on_method_reference(self, node: Node, scope: Scope) -> Visits:
        receiver, name = node.children[0], node.children[-1]
        if name.type == "new":
            self._refer_to_type(receiver, scope, None)
        else:
            self._refer_to_method(name, receiver, scope, None)
        return [(receiver, scope)]

    def on_object_creation_expression(self, node: Node, scope: Scope) -> Visits:
        count = len(code_children(node.child_by_field_name("arguments")))
        self._refer_to_type(node.child_by_field_name("type") or node, scope, count)
        return self.children(node, scope)

    def on_field_access(self, node: Node, scope: Scope) -> Visits:
        """Count a class that is written with its package as an import of it."""
        path = _words(node)
        if path and path[0] in _PACKAGE_ROOTS and scope.find(path[0]) is None:
            self.outline.imports.append(Use(".".join(path), self.outline.place(node)))
            return []
        return self.children(node, scope)

    on_scoped_type_identifier = on_field_access

    def _refer_to_type(self, node: Node, scope: Scope, count: int | None) -> None:
        path = self._written_out(split_name(text_of(node).partition("<")[0].strip()))
        if path:
            self.refer(path[-1], node, scope, qualifier=path[:-1], arguments=count)

    def _refer_to_method(
        self, node: Node, receiver: Node | None, scope: Scope, count: int | None
    ) -> None:
        name = text_of(node)
        if receiver is None:
            qualifier = self._written_out((name,))[:-1]
            homes = () if qualifier else tuple(self._static_wildcards)
            self.refer(name, node, scope, qualifier=qualifier, other_homes=homes, arguments=count)
        elif self._names_a_class(path := _words(receiver), scope):
            self.refer(name, node, scope, qualifier=self._written_out(path), arguments=count)
        else:
            self.refer_to_member(name, node, receiver, scope, count)

    def type_of(self, node: Node, scope: Scope) -> str | None:
        if node.type == "string_literal":
            return "String"
        if node.type == "object_creation_expression":
            return _type_name(node.child_by_field_name("type"))
        if node.type == "method_invocation":
            return _TYPES_OF_RESULTS.get(field_text(node, "name"), "")
        return super().type_of(node, scope)

    def _names_a_class(self, path: tuple[str, ...], scope: Scope) -> bool:
        if not path or scope.find(path[0]) is not None or path[0] in self.outline.fields:
            return False
        if path[0] in _PACKAGE_ROOTS or path[0] in self._imported:
            return True
        if path[0] in self.outline.classes:
            return path[-1] in self.outline.classes
        return path[0][0].isupper()

    def _written_out(self, path: tuple[str, ...]) -> tuple[str, ...]:
        if path and path[0] in self._imported:
            return (*self._imported[path[0]], *path[1:])
        return path


def _words(node: Node | None) -> tuple[str, ...]:
    """Split a name such as System.out into its words. Return none if it is more than a name."""
    words: list[str] = []
    while node is not None and node.type.startswith(("scoped_", "field_access")):
        words.insert(0, text_of(node.children[-1]))
        node = node.children[0]
    if node is None or node.type not in ("identifier", "type_identifier"):
        return ()
    return (text_of(node), *words)


def _type_name(node: Node | None) -> str:
    return text_of(node).partition("<")[0].rpartition(".")[2].strip()


def _declared_type(declaration: Node, declarator: Node) -> str:
    name = _type_name(declaration.child_by_field_name("type"))
    if name != "var":
        return name
    value = declarator.child_by_field_name("value")
    if value is not None and value.type == "object_creation_expression":
        return _type_name(value.child_by_field_name("type"))
    return ""
