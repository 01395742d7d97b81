"""Holds a submission's programs to the rules of each part."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from judge.checks.kind import Checked
from judge.checks.rules.code import Code
from judge.checks.rules.outline import PYTHON, Outline
from judge.checks.rules.program_files import READERS, ProgramFiles
from judge.checks.rules.spec import Rule, RulesSpec
from judge.checks.rules.verdicts import Outcome, judge_rule
from judge.checks.session import Session
from judge.model import Finding, Part, Program, Result, Verdict
from judge.programs.discover import Candidate, Form
from judge.text import listing, shorten

MOST_LOCATIONS = 50
LONGEST_LINE = 100
_LINK_ERROR = re.compile(r"no function named main|undefined reference|Undefined symbols")


def check_rules(parts: Sequence[Part[RulesSpec]], session: Session) -> Checked:
    checked = Checked()
    files = ProgramFiles(session.builder, parts[0].spec.setting.given_names)
    for part in parts:
        if part.role and part.role not in session.choices:
            continue  # a lone file that answers another part
        versions = _versions(part, session, files)
        for rule in part.spec.rules:
            outcome = _agreed(rule, part.spec, versions)
            result = Result(
                part.name, rule.topic.value, rule.name, outcome.verdict, outcome.message
            )
            checked.results.append(result)
            if outcome.verdict.is_fault:
                checked.findings.append(_finding(result, outcome, session))
    return checked


def _versions(part: Part[RulesSpec], session: Session, files: ProgramFiles) -> list[Code | Outcome]:
    """Return the code to check, or why it can't be. Where programs are rivals, return each's."""
    roles = [part.role] if part.role else list(session.choices)
    tested = [] if part.role else files.named_by(part.spec.setting.callers)
    choices = [session.choices[role].candidates for role in roles]
    choices = [candidates for candidates in choices if candidates]
    if tested and not part.spec.setting.programs:
        return [_read([], tested, session, files)]
    has_only_pieces = all(each[0].form is Form.NO_MAIN for each in choices)
    if has_only_pieces and len(session.assignment.roles) == 1 and files.all_current():
        return [_read([], tested or files.all_current(), session, files)]
    for role in roles:
        choice = session.choices[role]
        if not choice.candidates and (choice.doubt or not choices):
            return [Outcome(*session.absence(role))]

    versions = []
    for index in range(max(map(len, choices))):
        programs = [candidates[min(index, len(candidates) - 1)] for candidates in choices]
        versions.append(_read(programs, tested, session, files))
    return versions


def _read(
    programs: list[Candidate], pieces: list[PurePosixPath], session: Session, files: ProgramFiles
) -> Code | Outcome:
    """Read these programs, and these files of a library."""
    for program in programs:
        if program.language is None or program.language.name not in READERS:
            return _without_source(program, session)
    starts = [[program.file] for program in programs] + [pieces]

    own: dict[PurePosixPath, Outline] = {}
    provided_words: set[str] = set()
    for first_files in starts:
        reached = []
        for outline in files.reached_from(first_files):
            if outline.file in files.own_files:
                reached.append(outline)
                own[outline.file] = outline
            else:
                provided_words |= outline.words
        obstacle = _obstacle(reached, first_files if files.can_build else [], session)
        if obstacle:
            return obstacle
    if not any(outline.has_code for outline in own.values()):
        if session.submission.unread:
            return Outcome(Verdict.REVIEW, "No code was found, but not everything could be opened.")
        return Outcome(Verdict.MISSING, "No code was handed in that the program uses.")
    return Code(list(own.values()), provided_words)


def _without_source(program: Candidate, session: Session) -> Outcome:
    built = session.program(program)
    if built.failure is Verdict.COMPILE_ERROR:
        return Outcome(built.failure, built.message)
    message = f"A person must check this, as {program.file} is not C, C++, Java or Python source."
    return Outcome(Verdict.REVIEW, message)


def _obstacle(
    outlines: list[Outline], to_build: list[PurePosixPath], session: Session
) -> Outcome | None:
    """Say why the code can't be checked. What a compiler accepts is checked as far as it parses."""
    if not any(outline.has_code for outline in outlines):
        return None
    broken = [outline for outline in outlines if outline.error_line]
    language = outlines[0].language
    accepted = session.assignment.build.languages or (language,)
    # The grammar lets wrong indentation through, which Python itself does not.
    if not broken and language != PYTHON and language in accepted:
        return None

    candidates = [each for each in session.builder.candidates if each.file in to_build]
    compiles = bool(candidates)
    for candidate, built in zip(candidates, session.builder.build(candidates), strict=True):
        if not built.failure or _lacks_only_main(candidate, built):
            continue
        compiles = False
        built = session.builder.verify_toolchain(candidate)
        if built.failure in (Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR):
            return Outcome(built.failure, built.message)
    if compiles or not broken:
        return None
    place = f"{broken[0].file}:{broken[0].error_line}"
    return Outcome(Verdict.REVIEW, f"A person must check this, as {place} could not be parsed.")


def _lacks_only_main(candidate: Candidate, built: Program) -> bool:
    return candidate.form is Form.NO_MAIN and bool(_LINK_ERROR.search(built.message))


def _agreed(rule: Rule, spec: RulesSpec, versions: list[Code | Outcome]) -> Outcome:
    """Return the outcome that all the rivals have, or else leave it to a person."""
    outcomes = []
    for version in versions:
        if isinstance(version, Code):
            outcomes.append(judge_rule(rule, spec, version))
        else:
            outcomes.append(version)
    outcomes = [each for each in outcomes if each.verdict is not Verdict.MISSING] or outcomes
    if len({outcome.verdict for outcome in outcomes}) == 1:
        return outcomes[0]
    failures = [outcome.message for outcome in outcomes if outcome.verdict is not Verdict.PASS]
    names = listing(str(each.outlines[0].file) for each in versions if isinstance(each, Code))
    message = f"It depends on which is the program, of several such as {names}. {failures[0]}"
    return Outcome(Verdict.REVIEW, message)


def _finding(result: Result, outcome: Outcome, session: Session) -> Finding:
    rows = []
    for location in outcome.locations[:1]:
        lines = session.builder.sources.original(PurePosixPath(location.file)).split("\n")
        line = "".join(lines[location.line - 1 : location.line]).strip()
        rows = [("at", str(location)), ("yours", shorten(line, LONGEST_LINE))]
    return Finding(
        result.part,
        result.message,
        result.name,
        context=tuple(rows),
        key=str(result.check),
        checks=(result.check,),
        locations=outcome.locations[:MOST_LOCATIONS],
    )
