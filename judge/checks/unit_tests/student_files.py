"""Finds a student's own tests, and the fixtures, helpers and data that those need."""

import re
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from judge.checks.session import Session
from judge.checks.unit_tests.ability import ability_for
from judge.checks.unit_tests.files import is_framework_file
from judge.checks.unit_tests.spec import TestFile
from judge.checks.unit_tests.versions import CopiesByName
from judge.checks.unit_tests.work import is_named_like
from judge.languages.language import language_of
from judge.source.sources import Sources

_STEM_AND_REST = re.compile(r"(?s)(\w*)(.*)")
_COPY_SUFFIX = re.compile(r"(?i)[\W\d]*(copy[\W\d]*)?")  # as in 'test_calc (1)'


def find_test_files(patterns: tuple[str, ...], session: Session) -> CopiesByName:
    """Take the files that fit a pattern. Those of one name are copies."""
    copies: CopiesByName = {}
    for file in session.submission.written_files:
        stem, rest = _STEM_AND_REST.findall(file.stem)[0]
        name = stem + file.suffix
        paths = [f"/{file}".lower(), f"/{file.parent / name}".lower()]
        fits = any(fnmatchcase(path, f"*/{each}".lower()) for each in patterns for path in paths)
        if fits and session.builder.sources.is_text(file):
            copies.setdefault(name if _COPY_SUFFIX.fullmatch(rest) else file.name, []).append(file)
    return copies


def find_helpers(
    tests: list[PurePosixPath], sources: Sources, reference: Sources
) -> list[PurePosixPath]:
    """List the files that the tests name or their framework reads, but not the student's answer."""
    solution = list(filter(language_of, reference.all_files))
    defined = {n for f in solution for n in ability_for(f).defined_names(f, reference.text(f))}

    def is_named_in(text: str, file: PurePosixPath) -> bool:
        name = ability_for(file).module_name(file) if language_of(file) else file.name
        return bool(re.search(rf"\b{re.escape(name)}\b", text))

    def is_solution(file: PurePosixPath) -> bool:
        own = ability_for(file).defined_names(file, sources.text(file))
        is_namesake = any(is_named_like(file.stem, each.stem) for each in solution)
        return bool(language_of(file)) and (is_namesake or 2 * len(own & defined) > len(own))

    others = [file for file in sources.files if sources.is_text(file)]
    others = [file for file in others if not is_framework_file(file)]
    needed = list(tests)
    for user in filter(language_of, needed):
        read = TestFile(str(user), "", sources.root / user, b"")
        unasked = ability_for(user).companions(read, sources.root / sources.common_folder, ())
        for file in sources.nearest_first(user, [each for each in others if each not in needed]):
            is_new = all(each.name != file.name for each in needed)
            is_asked_for = (
                is_new and is_named_in(sources.text(user), file) and not is_solution(file)
            )
            if is_asked_for or (language_of(file) and sources.root / file in unasked):
                needed.append(file)
    return needed[len(tests) :]
