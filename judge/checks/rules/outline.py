"""What one source file defines and uses, in the same terms for every language."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from judge.model import Location

Words = tuple[str, ...]  # of a name such as std::sort or os.path.join
ANY_NUMBER = range(1000)


@dataclass(eq=False)
class Definition:
    """A function that has a body, or a macro."""

    name: str
    location: Location
    owner: str = ""  # its class
    namespace: str = ""  # or its module
    parent: "Definition | None" = None  # the function that it is defined in
    arguments: range = ANY_NUMBER  # how many it takes, where that tells overloads apart
    refuses: str = ""  # matches in a first argument that only another overload can take
    is_implicit: bool = False  # it can run without being named, as an operator does
    is_macro: bool = False


@dataclass(frozen=True)
class Use:
    """A statement, an import or a word, at one place."""

    name: str
    location: Location
    function: Definition | None = None
    is_sure: bool = True
    remark: str = ""  # how it comes to count, where the line does not show that


@dataclass(frozen=True, kw_only=True)
class Reference(Use):
    """A name that is no local variable's, and so may be a function's."""

    language: str
    # The classes, modules or namespaces that may hold it, the nearest first. () is the top level.
    homes: tuple[Words, ...] = ()
    is_bare: bool = False  # nothing is written before it
    is_member: bool = False  # of an object
    receiver_type: str = ""  # of that object, if its declaration is in sight
    receiver_field: str = ""  # or else the field that holds it
    through_super: bool = False
    is_function: bool = False  # surely, as where it is called
    arguments: Words | None = None  # how each starts, if it is called here


@dataclass
class FileOutline:
    file: PurePosixPath
    language: str
    module: str = ""  # the name under which other files import it
    has_code: bool = False
    error_line: int = 0  # the first that does not parse
    functions: list[Definition] = field(default_factory=list)
    # Each class or alias of a type, with its bases. Each field or global, with its types.
    classes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    fields: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    globals: set[str] = field(default_factory=set)
    variables: set[str] = field(default_factory=set)  # of every scope
    exports: set[str] = field(default_factory=set)  # what another file may be linked with it for
    words: set[str] = field(default_factory=set)
    statements: list[Use] = field(default_factory=list)
    imports: list[Use] = field(default_factory=list)
    references: list[Reference] = field(default_factory=list)
    unparsed: list[Use] = field(default_factory=list)  # the words in what did not parse
