"""Recognises code for a newer Python than this machine's."""

import re
from importlib import import_module
from pathlib import PurePosixPath

from judge.languages.python.building.imports import Import
from judge.source.diagnostics import Diagnostic
from judge.source.sources import Sources

# A line that Python 3.12 or later accepts, and 3.11 does not.
_SYNTAX = re.compile(
    r"""
    (?i:\b(?:f|rf|fr))(?P<quote>["'])(?:(?!(?P=quote)).)*\{(?:(?!(?P=quote))[^{}])*
        (?:(?:(?P=quote)[^{}]*(?P=quote)|\\)[^{}]*[{}].*(?P=quote) # its own quote or \ in a field
        | $)                                                       # a field of several lines
    | ^\s*type\s+\w+\s*(\[.*\])?\s*=                               # a type alias
    | ^\s*(async\s+)?(def|class)\s+\w+\[[A-Z*].*\]\s*[(:]          # type parameters
    | ^\s*except\*?\s+[\w.]+(\s*,\s*[\w.]*[A-Z][\w.]+)+\s*:        # exceptions without brackets
    | [=(,]\s*t["'].*\{                                            # a template string
    """,
    re.VERBOSE,
)
# Names that Python 3.12 to 3.14 added to modules that programs often use.
_NAMES = {
    "copy": "replace",
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "itertools": "batched",
    "math": "fma sumprod",
    "random": "binomialvariate",
    "statistics": "kde",
    "typing": "NoDefault ReadOnly TypeAliasType TypeIs override",
    "warnings": "deprecated",
}
_COPES_WITH_VERSIONS = re.compile("hasattr|version_info|AttributeError")
_LONGEST_LINE = 1000


def is_newer_syntax(sources: Sources, file: PurePosixPath, error: Diagnostic) -> bool:
    """Say whether a newer Python may accept the line of a syntax error."""
    line = "".join(sources.text(file).split("\n")[error.line - 1 : error.line])
    return _SYNTAX.search(line[:_LONGEST_LINE]) is not None


def newer_name(code: str, imports: list[Import]) -> str:
    """Return a name such as itertools.batched that the code needs and this Python lacks, or ""."""
    used = {".".join(each.parts) for each in imports}
    if not _COPES_WITH_VERSIONS.search(code):
        used.update(re.findall(r"(?<![\w.])\w+\.\w+", code))
    for module, names in _NAMES.items():
        for name in names.split():
            if f"{module}.{name}" in used and not hasattr(import_module(module), name):
                return f"{module}.{name}"
    return ""
