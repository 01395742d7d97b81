"""Finds the drivers: the provided programs that run a student's code, in place of their own."""

from dataclasses import replace

from judge.languages.language import language_of
from judge.programs.building import building
from judge.programs.discover import Candidate, Form
from judge.source.sources import Sources


def with_drivers(sources: Sources, found: list[Candidate]) -> list[Candidate]:
    """Return the candidates, of which the drivers are the only programs, if there are any."""
    if not sources.provided:
        return found
    drivers = _find_drivers(sources, found)
    candidates = []
    for each in found:
        if each in drivers:
            candidates.append(replace(each, form=Form.SOURCE, spare=False))
        elif not (drivers or each.file in sources.provided):
            candidates.append(each)
        elif each.language:
            candidates.append(replace(each, form=Form.NO_MAIN, has_unused_main=each.is_program))
    return candidates


def _find_drivers(sources: Sources, found: list[Candidate]) -> list[Candidate]:
    """List the drivers in the student's language, or else in one that can be built with it."""
    drivers = {}
    for each in found:
        language = each.language if each.file in sources.provided else None
        if language and building(language).is_driver(sources, each, found):
            drivers[each] = language
    own = {each.language for each in found if each.file not in sources.provided}
    folders = {each.folder for each in (*own, *map(language_of, sources.files)) if each}
    if not folders:  # the work may be of another sort, such as a query that the driver reads
        names = [file.name for file in sources.files]
        return [each for each in drivers if any(name in sources.text(each.file) for name in names)]
    in_same_language = [each for each in drivers if drivers[each] in own]
    return in_same_language or [each for each in drivers if drivers[each].folder in folders]
