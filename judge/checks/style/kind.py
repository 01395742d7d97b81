"""The kind of check that a part with `style` has."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Annotated

from msgspec import Meta

from judge.checks.kind import Checked, CheckKind, with_findings
from judge.checks.place import Place
from judge.checks.session import Session
from judge.checks.style.linter import Linter
from judge.languages.language import language_of, languages, languages_with
from judge.model import Part, Result, Verdict
from judge.model.records import Count, FrozenRecord, Record
from judge.text import plural, suggestion


class Style(FrozenRecord, frozen=True):
    """The linter's categories that count, each with the rule in words."""

    rules: Annotated[dict[str, str], Meta(min_length=1)]
    allowed: Count = 0  # kinds of fault that cost nothing
    line_length: Count = 120


class StyleEntry(Record):
    style: Style | None = None


class StyleKind(CheckKind[StyleEntry, Style]):
    key = "style"
    entry = StyleEntry
    sees_provided_files = False

    def load(self, name: str, entry: StyleEntry, source: Place) -> Part[Style]:
        assert entry.style
        known = [each for language in languages() for each in language.ability(Linter).categories()]
        for category in entry.style.rules:
            if known and category not in known:
                raise source.at("style", "rules", category).error(
                    f"the linter has no category '{category}'. {suggestion(category, known)}"
                )
        return Part(name, self.key, entry.style)

    def languages_of(self, part: Part[Style]) -> tuple[str, ...]:
        return languages_with(Linter)

    def run(self, parts: Sequence[Part[Style]], session: Session) -> Checked:
        return with_findings([result for part in parts for result in _check(part, session)])


def _check(part: Part[Style], session: Session) -> list[Result]:
    """Give a result for each rule, so that a rubric counts kinds of fault and not their number."""
    from judge.sandbox.scripts import ScriptError

    name, style, submission = part.name, part.spec, session.submission
    files = _files_to_lint(session)
    written = [file for file in files if file not in submission.starter]
    if not written and (not files or submission.is_starter_sure):
        return [_result_without_code(session, name, is_starter=bool(files))]
    try:
        places = _find_faults(session, written or files, style.line_length)
    except ScriptError as error:
        message = f"A person must judge the style of the code, as {error}."
        return [Result(name, name, name, Verdict.REVIEW, message)]
    broken = places.keys() & style.rules
    results = []
    for category, rule in style.rules.items():
        verdict, message = Verdict.PASS, ""
        if category in broken:
            lines = plural(len(set(places[category])), "line")
            message = f"{rule}: broken on {lines}, first at {places[category][0]}."
            if len(broken) > style.allowed:
                verdict = Verdict.WRONG_ANSWER
        results.append(Result(name, name, category, verdict, message))
    return results


def _files_to_lint(session: Session) -> list[PurePosixPath]:
    """List the files that have a linter, less the old copies."""
    sources = session.builder.sources
    files = [file for file in sources.files if not sources.looks_spare(file)]
    files += [each.file for choice in session.choices.values() for each in choice.candidates]
    linted = [language for language in languages() if language.has(Linter.module)]
    return [file for file in dict.fromkeys(files) if language_of(file) in linted]


def _find_faults(
    session: Session, files: list[PurePosixPath], line_length: int
) -> dict[str, list[str]]:
    """Return the places at which each category is broken, in the files as they were handed in."""
    places = defaultdict(list)
    for language in filter(None, dict.fromkeys(map(language_of, files))):
        own = [file for file in files if language_of(file) is language]
        texts = {str(file): session.builder.sources.original(file) for file in own}
        linter = language.ability(Linter)
        for category, file, line in linter.find_faults(session.sandbox, texts, line_length):
            places[category].append(f"{file}:{line}")
    return places


def _result_without_code(session: Session, name: str, is_starter: bool) -> Result:
    """Judge work that has no file with a linter, or only such as were given out."""
    for role, choice in session.choices.items():
        if not choice.candidates:
            return Result(name, name, name, *session.absence(role))
    linted = " and ".join(languages_with(Linter))
    programs = {each.file for choice in session.choices.values() for each in choice.candidates}
    if is_starter and programs.issubset(session.submission.starter):
        message = f"All the {linted} is unchanged starter code."
        return Result(name, name, name, Verdict.MISSING, message)
    message = f"Style is checked only in {linted} source."
    return Result(name, name, name, Verdict.SKIPPED, message, points=0)
