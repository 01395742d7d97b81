"""What one source file defines and uses, in the same terms for every language."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from tree_sitter import Node

from judge.model import Location
from judge.source.syntax import text_of, walk

C, CPP, JAVA, PYTHON = "C", "C++", "Java", "Python"
ANY_NUMBER = range(1000)


@dataclass(eq=False)
class Function:
    """A function that has a body, or a macro."""

    name: str
    location: Location
    owner: str = ""  # its class
    namespace: str = ""  # or its Python module
    parent: "Function | None" = None  # the function that it is defined in
    arguments: range = ANY_NUMBER
    is_implicit: bool = False  # it can run without being named, as an operator does
    is_macro: bool = False
    takes_iterators: bool = True


@dataclass(frozen=True)
class Use:
    """A statement, an import or a word, at one place."""

    name: str
    location: Location
    function: Function | None = None
    is_sure: bool = True
    remark: str = ""  # how it comes to count, where the line does not show that


@dataclass(frozen=True)
class Reference:
    """A name that is called or passed on, and so may be a function's."""

    name: str
    location: Location
    function: Function | None
    language: str
    qualifier: tuple[str, ...] = ()  # as in std::sort, with imports and aliases written out
    other_homes: tuple[str, ...] = ()  # an alias of that, or what is imported with a *
    is_member: bool = False  # of an object
    receiver_type: str = ""  # of that object, if its declaration is in sight
    receiver_field: str = ""  # or else the field that holds it
    through_super: bool = False
    arguments: int | None = None  # None if it is not called here
    passes_iterators: bool = False
    target: Function | None = None  # if its scope tells
    remark: str = ""


@dataclass
class Outline:
    file: PurePosixPath
    language: str
    has_code: bool = False
    error_line: int = 0  # the first that does not parse
    functions: list[Function] = field(default_factory=list)
    classes: dict[str, list[str]] = field(default_factory=dict)  # with their bases
    fields: dict[str, set[str]] = field(default_factory=dict)  # and globals, with their types
    variables: set[str] = field(default_factory=set)  # that are in sight outside any class
    exports: set[str] = field(default_factory=set)  # what another file may need it for
    words: set[str] = field(default_factory=set)
    statements: list[Use] = field(default_factory=list)
    imports: list[Use] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    unparsed: list[Use] = field(default_factory=list)  # the words in what did not parse

    def place(self, node: Node) -> Location:
        return Location(str(self.file), node.start_point[0] + 1)

    def add_statements(self, names: str, node: Node, function: Function | None) -> None:
        """Note that a node is each of these statements, whose names are parted by spaces."""
        for name in names.split():
            self.statements.append(Use(name, self.place(node), function))

    def add_error(self, node: Node, function: Function | None) -> None:
        """Note a node that the grammar could not place, or had to make up."""
        self.error_line = self.error_line or self.place(node).line
        if node.is_missing:
            return
        for inner in walk(node):
            if inner.child_count == 0 and "comment" not in inner.type:
                self.unparsed.append(Use(text_of(inner), self.place(inner), function))


def code_children(node: Node | None) -> list[Node]:
    """Return a node's named children, without comments."""
    if node is None:
        return []
    return [child for child in node.named_children if "comment" not in child.type]
