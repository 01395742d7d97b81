"""Outlines a C or C++ file."""

import re
from dataclasses import replace

from tree_sitter import Node

from judge.checks.rules.outline import ANY_NUMBER, C, Function, Outline, Use, code_children
from judge.checks.rules.reader import Reader, Scope, Visits
from judge.languages.c_cpp.building.outline import NAMES, declared_name, parameters_of
from judge.source.comments import live_children
from judge.source.syntax import field_text, parse, text_of, walk

# The grammar is C++'s, so in C these names get a "$" that keeps them from being keywords.
_NAMES_ONLY_IN_C = re.compile(
    r"\b(new|delete|class|this|try|catch|throw|template|namespace|operator|private|public"
    r"|protected|friend|virtual|using|typename|explicit|mutable|concept|requires|true|false)\b"
)
_ITERATOR_TYPE = re.compile(r"((?<![A-Za-z])i|I)ter(ator)?(?![a-z])|\bauto\b")
_ITERATOR = re.compile(r"\b[cr]?(begin|end)\s*\(")
_NEVER = r"\(\s*(0|false\$?)\s*\)"
_UNTOLD_TYPES = ("auto", "decltype")
_POINTER_TYPES = ("unique_ptr", "shared_ptr", "weak_ptr")


def read_cpp(outline: Outline, text: str) -> None:
    if outline.language == C:
        text = _NAMES_ONLY_IN_C.sub(r"\1$", text)
    _CppReader(outline).read(parse(text + "\n", "cpp"))


class _CppReader(Reader):
    def name(self, node: Node | None) -> str:
        return text_of(node).replace("$", "")

    def statements_of(self, node: Node) -> str:
        if node.type == "do_statement" and re.fullmatch(_NEVER, field_text(node, "condition")):
            return ""  # the usual wrapping of a macro, which never repeats
        return super().statements_of(node)

    # The preprocessor

    def on_preproc_include(self, node: Node, scope: Scope) -> Visits:
        header = self.name(node.child_by_field_name("path")).strip('<>" ')
        self.outline.imports.append(Use(header, self.outline.place(node)))
        return []

    def on_preproc_if(self, node: Node, scope: Scope) -> Visits:
        condition = node.child_by_field_name("condition")
        return [(child, scope) for child in live_children(node) if child != condition]

    def on_preproc_ifdef(self, node: Node, scope: Scope) -> Visits:
        return self.children(node, scope, but=["name"])

    def on_preproc_def(self, node: Node, scope: Scope) -> Visits:
        """Read a macro as a function. What its body uses then counts where it is expanded."""
        name = self.name(node.child_by_field_name("name"))
        body = field_text(node, "value").replace("\\\n", " ")
        if not body.strip():
            return []  # such as an include guard
        self.outline.add_statements("macro", node, scope.function)
        macro = Function(name, self.outline.place(node), is_macro=True)
        self.outline.functions.append(macro)
        inner = Scope(function=macro)
        for parameter in code_children(node.child_by_field_name("parameters")):
            inner.names[self.name(parameter)] = ""
        error_line = self.outline.error_line
        self.visit(parse(f"{{ {body}\n; }}", "cpp"), inner)
        self.outline.words.update(re.findall(r"\w+", body))
        self.outline.error_line = error_line  # a body need not be a whole statement
        return []

    on_preproc_function_def = on_preproc_def

    # Definitions

    def on_namespace_definition(self, node: Node, scope: Scope) -> Visits:
        name = field_text(node, "name").rpartition("::")[2]
        return self.fields(node, replace(scope, namespace=name or scope.namespace), "body")

    def on_using_declaration(self, node: Node, scope: Scope) -> Visits:
        if any(child.type == "namespace" for child in node.children):
            self.outline.add_statements("using-namespace", node, scope.function)
        return []

    def on_class_specifier(self, node: Node, scope: Scope) -> Visits:
        if node.child_by_field_name("body") is None:
            return []
        self.outline.add_statements(node.type.removesuffix("_specifier"), node, scope.function)
        name = self._type_name(node)
        bases = []
        for child in node.children:
            if child.type == "base_class_clause":
                bases = [self._type_name(base) for base in code_children(child)]
        self.outline.classes[name] = bases
        return self.fields(node, scope.inner(owner=name, in_class_body=True), "body")

    on_struct_specifier = on_union_specifier = on_class_specifier

    def on_enumerator(self, node: Node, scope: Scope) -> Visits:
        self.outline.variables.add(self.name(node.child_by_field_name("name")))
        return self.fields(node, scope, "value")

    def on_type_definition(self, node: Node, scope: Scope) -> Visits:
        for declarator in node.children_by_field_name("declarator"):
            base = self._type_name(node.child_by_field_name("type"))
            self.outline.classes.setdefault(self.name(declared_name(declarator)), [base])
        return self.fields(node, scope, "type")

    def on_alias_declaration(self, node: Node, scope: Scope) -> Visits:
        base = self._type_name(node.child_by_field_name("type"))
        self.outline.classes.setdefault(field_text(node, "name"), [base])
        return self.fields(node, scope, "type")

    def on_function_definition(self, node: Node, scope: Scope) -> Visits:
        declarator = node.child_by_field_name("declarator")
        if scope.function and not scope.in_class_body and not node.child_by_field_name("type"):
            return self.children(node, scope)  # a macro before a block: repeat(n) { ... }
        *qualifier, name = self._path(declared_name(declarator))
        parameters = parameters_of(declarator)
        owner = qualifier[-1] if qualifier else scope.owner
        is_template = node.parent is not None and node.parent.type == "template_declaration"
        function = Function(
            name,
            self.outline.place(node),
            owner=owner,
            namespace=scope.namespace,
            parent=scope.function,
            arguments=self._argument_counts(parameters),
            is_implicit=name in ("main", owner) or not name.isidentifier(),
            takes_iterators=is_template or bool(_ITERATOR_TYPE.search(text_of(parameters))),
        )
        self.outline.functions.append(function)
        if not _has_word(node, "static"):
            self.outline.exports.add(f"{owner}.{name}".lstrip("."))
        inner = scope.inner(function=function, owner=owner, in_class_body=False)
        visits = [(parameter, inner) for parameter in code_children(parameters)]
        return visits + self.children(node, inner, but=["declarator"])

    def on_declaration(self, node: Node, scope: Scope) -> Visits:
        visits = self.fields(node, scope, "type", "default_value", "right", "body")
        type_name = self._type_name(node.child_by_field_name("type"))
        for declarator in node.children_by_field_name("declarator"):
            visits += self._declare(node, declarator, type_name, scope)
        return visits

    on_field_declaration = on_for_range_loop = on_declaration
    on_parameter_declaration = on_optional_parameter_declaration = on_declaration

    def _declare(self, node: Node, declarator: Node, type_name: str, scope: Scope) -> Visits:
        declared = declared_name(declarator)
        name = self._path(declared)[-1]
        value = declarator.child_by_field_name("value")
        is_local = scope.function is not None and not scope.in_class_body
        if _is_prototype(declarator):
            # In a function, `string text(line);` has the shape of a prototype, but is none.
            arguments = code_children(parameters_of(declarator))
            if is_local and arguments and all(map(_may_be_value, arguments)):
                scope.names[name] = type_name
                return [(each, scope.inner()) for each in arguments]
            return []
        if value is not None and value.type == "lambda_expression":
            return self._name_lambda(name, value, scope)

        if is_local or "parameter" in node.type:
            if declared and declared.type == "structured_binding_declarator":
                scope.names.update({self.name(each): "" for each in code_children(declared)})
            scope.names[name] = type_name
        else:
            self.add_field(name, type_name)
            is_member = scope.in_class_body or "::" in text_of(declared)
            if not scope.in_class_body:
                self.outline.variables.add(name)
            if not is_member and not _has_word(node, "extern"):
                self.outline.exports.add(name)
                if not _is_constant(node):
                    self.outline.add_statements("global global-variable", declarator, None)
        visits = []
        inner: Node | None = declarator
        while inner is not None:
            visits += self.fields(inner, scope, "value", "size")
            inner = inner.child_by_field_name("declarator")
        return visits

    def on_assignment_expression(self, node: Node, scope: Scope) -> Visits:
        value = node.child_by_field_name("right")
        if value is not None and value.type == "lambda_expression":
            return self._name_lambda(field_text(node, "left"), value, scope)
        return self.children(node, scope)

    def _name_lambda(self, name: str, value: Node, scope: Scope) -> Visits:
        function = Function(name, self.outline.place(value), scope.owner, parent=scope.function)
        self.outline.functions.append(function)
        scope.names[name] = function
        return [(value, scope.inner(function=function))]

    def on_compound_statement(self, node: Node, scope: Scope) -> Visits:
        if scope.function is None and self.outline.error_line:
            self.outline.add_error(node, None)  # the body of a function whose head did not parse
        return self.children(node, scope)

    # Uses

    def on_call_expression(self, node: Node, scope: Scope) -> Visits:
        callee = node.child_by_field_name("function")
        arguments = code_children(node.child_by_field_name("arguments"))
        visits = self.fields(node, scope, "arguments")
        if callee is None:
            return visits
        if callee.type == "field_expression":
            # In C it is a field that points to a function, which was named where it was set.
            if self.outline.language != C:
                receiver, member = callee.children[0], callee.children[-1]
                name = self._path(member)[-1]
                self.refer_to_member(name, member, receiver, scope, len(arguments))
            return self.fields(callee, scope, "argument") + visits
        if callee.type not in NAMES:
            return [(callee, scope), *visits]
        name = self.name(callee)
        if name == "assert":
            self.outline.add_statements("assert", node, scope.function)
        if arguments and scope.find(name) is not None and self.name(arguments[0]) == name:
            # A lambda that is handed itself: self(self, n - 1)
            self.refer(name, node, scope, target=scope.function if scope.find(name) == "" else None)
        passes_iterators = bool(arguments and _ITERATOR.search(text_of(arguments[0])[:200]))
        self._refer_to_name(callee, scope, len(arguments), passes_iterators)
        return self._template_arguments(callee, scope) + visits

    def on_identifier(self, node: Node, scope: Scope) -> Visits:
        self._refer_to_name(node, scope, None, False)
        return self._template_arguments(node, scope)

    on_qualified_identifier = on_template_function = on_identifier
    on_type_identifier = on_template_type = on_identifier

    def _refer_to_name(
        self, node: Node, scope: Scope, arguments: int | None, passes_iterators: bool
    ) -> None:
        *qualifier, name = self._path(node)
        local = None if "::" in text_of(node) else scope.find(name)
        if isinstance(local, str):
            return
        self.refer(
            name.removeprefix("__builtin_"),
            node,
            scope,
            qualifier=tuple(qualifier),
            arguments=arguments,
            passes_iterators=passes_iterators,
            target=local,
        )

    def _template_arguments(self, node: Node, scope: Scope) -> Visits:
        visits = self.fields(node, scope, "arguments")
        for part, _ in self.fields(node, scope, "scope", "name"):
            visits += self.fields(part, scope, "arguments")
        return visits

    def _path(self, node: Node | None) -> list[str]:
        """Split a name such as std::vector<int>::size into its words."""
        words = []
        while node is not None and node.type == "qualified_identifier":
            outer = node.child_by_field_name("scope")
            if outer is not None:
                words.append(self.name(outer.child_by_field_name("name") or outer))
            node = node.child_by_field_name("name")
        if node is not None and node.type.startswith("template_"):
            node = node.child_by_field_name("name")
        return [*words, self.name(node)]

    def _type_name(self, node: Node | None) -> str:
        """Return the last word of a type's name, or "" if the code does not tell it."""
        if node is not None and node.type == "type_descriptor":
            node = node.child_by_field_name("type")
        if node is None or text_of(node).startswith(_UNTOLD_TYPES):
            return ""
        if node.type.endswith("_specifier"):
            node = node.child_by_field_name("name")
        name = self._path(node)[-1]
        if name in _POINTER_TYPES:
            pointed_to = re.search(r"(\w+)\s*[<>]", text_of(node).partition("<")[2])
            return pointed_to[1] if pointed_to else ""
        return name

    def _argument_counts(self, parameters: Node | None) -> range:
        text = text_of(parameters)
        if self.outline.language == C or parameters is None or "..." in text:
            return ANY_NUMBER
        listed = [each for each in code_children(parameters) if text_of(each) != "void"]
        optional = [each for each in listed if each.type == "optional_parameter_declaration"]
        return range(len(listed) - len(optional), len(listed) + 1)


def _is_prototype(declarator: Node) -> bool:
    """Tell a function's declarator from a variable's, which may be a pointer to a function."""
    for node in walk(declarator):
        if node.type == "init_declarator":
            return False
        if node.type == "function_declarator":
            inner = node.child_by_field_name("declarator")
            return inner is not None and inner.type in NAMES
    return False


def _may_be_value(parameter: Node) -> bool:
    type_node = parameter.child_by_field_name("type")
    return type_node is not None and type_node.type in NAMES


def _is_constant(declaration: Node) -> bool:
    return _has_word(declaration, "const") or _has_word(declaration, "constexpr")


def _has_word(declaration: Node, word: str) -> bool:
    for child in declaration.children:
        if child.type in ("type_qualifier", "storage_class_specifier") and text_of(child) == word:
            return True
    return False
