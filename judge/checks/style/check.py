"""Holds C++ source to a short list of cpplint's rules."""

from collections import defaultdict

from judge.checks.library import ask_library
from judge.checks.session import Session
from judge.model import Part, Result, Verdict
from judge.text import plural

SUFFIXES = (".cpp", ".cc", ".cxx", ".c++", ".h", ".hpp")
LINT = """
import cpplint
cpplint._line_length = task["line_length"]
faults = []
for name, text in task["files"].items():
    def note(file, line, category, confidence, message):
        faults.append([category, f"{name}:{line}"])
    cpplint.ProcessFileData("file.cpp", "cpp", text.replace("NOLINT", "nolint").split("\\n"), note)
answer = {"faults": faults, "known": cpplint._ERROR_CATEGORIES}
"""


def check_style(session: Session, part: Part) -> list[Result]:
    """A result for each rule, so that a rubric counts kinds of fault and not their number."""
    assert part.style
    rules, files = part.style.rules, _source_texts(session)

    def only(verdict: Verdict, message: str, points: float = 1) -> list[Result]:
        return [Result(part.name, part.name, part.name, verdict, message, points)]

    if not files:
        if absent := [role for role, choice in session.choices.items() if not choice.candidates]:
            return only(*session.absence(absent[0]))
        return only(Verdict.SKIPPED, "Style is checked only in C++ source.", points=0)
    answer = ask_library(session, LINT, {"files": files, "line_length": part.style.line_length})
    if answer is None:
        return only(Verdict.REVIEW, "cpplint could not read this code, so a person must.")
    if unknown := rules.keys() - set(answer["known"]):
        return only(Verdict.JUDGE_ERROR, f"cpplint has no category {min(unknown)}")
    places = defaultdict(list)
    for category, place in answer["faults"]:
        places[category].append(place)
    is_free = len(places.keys() & rules) <= part.style.allowed
    results = []
    for category, rule in rules.items():
        broken = list(dict.fromkeys(places[category]))
        message = (
            f"{rule}: broken on {plural(len(broken), 'line')}, first at {broken[0]}."
            if broken
            else ""
        )
        verdict = Verdict.WRONG_ANSWER if broken and not is_free else Verdict.PASS
        results.append(Result(part.name, part.name, category, verdict, message))
    return results


def _source_texts(session: Session) -> dict[str, str]:
    """The programs' own sources as they were handed in, without old copies."""
    sources = session.builder.sources
    files = [
        f for f in sources.files if f.suffix.lower() in SUFFIXES and not sources.looks_spare(f)
    ]
    for choice in session.choices.values():
        files += [c.file for c in choice.candidates if c.file.suffix.lower() in SUFFIXES]
    return {str(file): sources.original(file).removeprefix("\ufeff") for file in files}
