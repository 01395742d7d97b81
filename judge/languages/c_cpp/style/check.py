"""Holds C++ source to a short list of cpplint's rules."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from judge.checks.library import LibraryError, ask_library
from judge.checks.session import Session
from judge.checks.style.spec import Style
from judge.model import Result, Verdict
from judge.text import plural

SUFFIXES = (".cpp", ".cc", ".cxx", ".c++", ".h", ".hpp")
LINT = Path(__file__).with_name("lint.py")


def check_style(session: Session, name: str, style: Style) -> list[Result]:
    """Give a result for each rule, so that a rubric counts kinds of fault and not their number."""
    texts = _source_texts(session)
    if not texts:
        return [_result_without_source(session, name)]
    starter = set(map(str, session.submission.starter))
    if not starter.issuperset(texts):
        texts = {file: text for file, text in texts.items() if file not in starter}
    elif session.submission.is_starter_sure:
        return [_result_without_source(session, name, is_starter=True)]
    try:
        places = _find_faults(session, texts, style.line_length)
    except LibraryError as error:
        message = f"A person must judge the style, as cpplint gave no answer: {error}."
        return [Result(name, name, name, Verdict.REVIEW, message)]
    return _rule_results(name, style, places)


def unknown_categories(rules: Iterable[str]) -> list[str]:
    """Return those of the categories that cpplint lacks, sorted. Without cpplint, return none."""
    try:
        import cpplint  # type: ignore[import-untyped]  # late, as few assignments need it
    except ImportError:
        return []
    return sorted(set(rules) - set(cpplint._ERROR_CATEGORIES))


def _source_texts(session: Session) -> dict[str, str]:
    """Return the C++ sources as they were handed in, by name, without old copies."""
    sources = session.builder.sources
    files = [file for file in sources.files if not sources.looks_spare(file)]
    for choice in session.choices.values():
        files += [candidate.file for candidate in choice.candidates]
    texts = {}
    for file in files:
        if file.suffix.lower() in SUFFIXES:
            texts[str(file)] = sources.original(file).removeprefix("\ufeff")
    return texts


def _result_without_source(session: Session, name: str, is_starter: bool = False) -> Result:
    """Judge work that has no C++, or in which all the C++ is as it was given out."""
    for role, choice in session.choices.items():
        if not choice.candidates:
            return Result(name, name, name, *session.absence(role))
    programs = {each.file for choice in session.choices.values() for each in choice.candidates}
    if is_starter and programs.issubset(session.submission.starter):
        return Result(name, name, name, Verdict.MISSING, "All the C++ is unchanged starter code.")
    message = "Style is checked only in C++ source."
    return Result(name, name, name, Verdict.SKIPPED, message, points=0)


def _find_faults(session: Session, texts: dict[str, str], line_length: int) -> dict[str, list[str]]:
    """Return the places, such as "main.cpp:3", at which each category is broken."""
    faults = ask_library(session, LINT, {"files": texts, "line_length": line_length})
    places = defaultdict(list)
    for file in texts:
        for category, line in faults[file]:
            places[category].append(f"{file}:{line}")
    return places


def _rule_results(name: str, style: Style, places: dict[str, list[str]]) -> list[Result]:
    broken_rules = places.keys() & style.rules
    results = []
    for category, rule in style.rules.items():
        verdict, message = Verdict.PASS, ""
        if category in broken_rules:
            lines = plural(len(set(places[category])), "line")
            message = f"{rule}: broken on {lines}, first at {places[category][0]}."
            if len(broken_rules) > style.allowed:
                verdict = Verdict.WRONG_ANSWER
        results.append(Result(name, name, category, verdict, message))
    return results
