"""What the rules need to know of each language's standard library."""

from collections import deque

PYTHON_METHODS = {
    each.__name__: frozenset(name for name in dir(each) if not name.startswith("_"))
    for each in (list, dict, set, tuple, str, deque)
}

# On an object of an unknown type, a method of such a name need not be the student's own.
COMMON_IN_PYTHON = frozenset().union(
    *PYTHON_METHODS.values(), ("close", "put", "read", "readline", "write")
)
COMMON_METHODS = frozenset().union(
    COMMON_IN_PYTHON,
    ("at", "back", "begin", "close", "compare", "compareTo", "contains", "empty", "end", "equals"),
    ("erase", "filter", "forEach", "front", "hashCode", "hasNext", "indexOf", "isEmpty", "length"),
    ("map", "max", "merge", "min", "next", "peek", "poll", "print", "println", "push", "put"),
    ("pop_back", "pop_front", "push_back", "push_front", "read", "set", "size", "sorted"),
    ("substr", "substring", "sum", "swap", "top", "toString", "write"),
)

# These have only functions, and no objects whose methods could be theirs.
NO_OBJECTS = ("std", "ranges", "Arrays", "Collections", "Math", "Objects", "System", "Files")

# What a value of the first type may be declared as, or made as.
JAVA_RELATIVES = {
    "LinkedList": ("List", "Deque", "Queue"),
    "ArrayDeque": ("Queue",),
    "Stack": ("List",),
    "Vector": ("List",),
}

EVERY_HEADER = "bits/stdc++.h"
C_HEADERS = (
    *("assert", "ctype", "errno", "float", "inttypes", "limits", "locale", "math", "setjmp"),
    *("signal", "stdarg", "stdbool", "stddef", "stdint", "stdio", "stdlib", "string", "time"),
    *("wchar", "wctype"),
)
CPP_HEADERS = (
    *("algorithm", "any", "array", "bit", "bitset", "charconv", "chrono", "complex", "deque"),
    *("exception", "filesystem", "forward_list", "fstream", "functional", "iomanip", "iostream"),
    *("iterator", "limits", "list", "map", "memory", "mutex", "numeric", "optional", "queue"),
    *("random", "ranges", "regex", "set", "span", "sstream", "stack", "stdexcept", "string"),
    *("string_view", "thread", "tuple", "unordered_map", "unordered_set", "utility", "valarray"),
    *("variant", "vector"),
)
