"""Finds a student's own tests, and the fixtures, helpers and data that those need."""

import re
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from judge.checks.session import Session
from judge.checks.unit_tests.copies import Copies, is_named_like, module_name
from judge.checks.unit_tests.definitions import defined_names
from judge.checks.unit_tests.frameworks import framework_of
from judge.source.sources import Sources
from judge.submission.provided import is_code

_DOWNLOAD_SUFFIX = re.compile(r"[^\w].*")  # as in 'test_calc (1)'


def find_test_files(patterns: tuple[str, ...], session: Session) -> Copies:
    """Take the files that fit a pattern. Those of one name are copies."""
    copies: Copies = {}
    for file in session.submission.written_files:
        name = _DOWNLOAD_SUFFIX.sub("", file.stem) + file.suffix
        paths = [f"/{file}".lower(), f"/{file.parent / name}".lower()]
        fits = any(fnmatchcase(path, f"*/{each}".lower()) for each in patterns for path in paths)
        if fits and session.builder.sources.is_text(file):
            is_copy = re.fullmatch(
                r"(?i)[\W\d]*(copy[\W\d]*)?", file.stem[len(name) - len(file.suffix) :]
            )
            copies.setdefault(name if is_copy else file.name, []).append(file)
    return copies


def find_helpers(
    tests: list[PurePosixPath], session: Session, reference: Sources
) -> list[PurePosixPath]:
    """List the files that the tests name or that pytest reads, but not the student's solution."""
    sources = session.builder.sources
    solution = [file for file in reference.all_files if is_code(file)]
    defined = {name for f in solution for name in defined_names(f.name, reference.text(f))}

    def is_solution(file: PurePosixPath) -> bool:
        own = defined_names(file.name, sources.text(file))
        is_namesake = any(is_named_like(file.stem, each.stem) for each in solution)
        return is_code(file) and (is_namesake or 2 * len(own & defined) > len(own))

    def is_needed(file: PurePosixPath, user: PurePosixPath) -> bool:
        if file.name in ("conftest.py", "__init__.py") and user.is_relative_to(file.parent):
            return file.name == "conftest.py" or file.parent != sources.common_folder
        name = module_name(file) if is_code(file) else file.name
        is_named = re.search(rf"\b{re.escape(name)}\b", sources.text(user))
        return bool(is_named) and is_code(user) and not is_solution(file)

    others = [f for f in sources.files if sources.is_text(f) and not framework_of(f.name)]
    needed = list(tests)
    for user in needed:
        for file in sources.nearest_first(user, others):
            is_new = all(each.name != file.name for each in needed) or file.stem == "__init__"
            if is_new and file not in needed and is_needed(file, user):
                needed.append(file)
    return needed[len(tests) :]
