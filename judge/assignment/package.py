"""Loads a Kattis problem package. docs/kattis.md says what is read, and what is refused."""

import hashlib
import os
import re
from dataclasses import replace
from pathlib import Path

from judge.assignment.find import bundled_folder
from judge.assignment.package_data import Flags, Group, read_data_folder
from judge.assignment.package_schema import (
    LEGACY_VERSIONS,
    NEW_VERSIONS,
    LimitsEntry,
    Multipliers,
    ProblemEntry,
    Settings,
    words,
)
from judge.assignment.package_scoring import Subtask, read_subtasks, refuse_scores
from judge.assignment.package_submissions import read_examples
from judge.assignment.parts import ONLY_PROGRAM, required_programs
from judge.checks.cases.kind import CasesKind
from judge.checks.cases.spec import CasesPart, CasesSpec
from judge.checks.cases.validators.default import read_flags
from judge.checks.cases.validators.sources import files_under, is_ignored, read_program
from judge.checks.cases.validators.spec import (
    LIMITS,
    OPTIMISED,
    Contest,
    OwnProgram,
    Timing,
    Validator,
    full_name,
)
from judge.checks.cases.validators.timing import FALLBACK_SECONDS
from judge.errors import AssignmentError
from judge.model import Assignment, BuildRules, Case, Comparison, Limits, Part, Scheme
from judge.model.program import ProvidedFile
from judge.storage.yamlfile import read_text
from judge.text import listing, suggestion

POINTS = 100  # of a pass-fail package
LEGACY_MULTIPLIER = 5
MOST_STACK_MB = 512
LANGUAGES = {"c": "C", "cpp": "C++", "java": "Java", "python3": "Python"}  # by Kattis's codes

Problem = Settings[ProblemEntry]


def load_package(folder: Path) -> Assignment:
    """Make an assignment from a package: of one part, or of one for each group that is scored."""
    problem = Settings(folder / "problem.yaml", ProblemEntry)
    kinds = _read_kinds(problem)
    programs = _validator_programs(folder, problem, kinds)
    data, case_flags = read_data_folder(folder, needs_answers=not programs)
    _refuse_static_validation(folder, data)
    accepted_languages = _languages(problem)
    included = _included_files(folder, accepted_languages)
    _refuse_constants(problem, data, programs, included)

    limits = problem.value.limits or LimitsEntry()
    flags = _flags(problem, case_flags, is_default=not programs)
    shared = tuple(problem.value.validator_flags.split())
    is_interactive = "interactive" in kinds
    validator = Validator(programs, is_interactive, _validator_limits(limits), shared, flags)
    timing = _timing(folder, problem, data.all_cases(), included)
    tolerance = 0 if programs else _largest_tolerance(validator)
    contest = Contest(folder, tolerance, limits.time_limit is not None, timing, limits.code)

    if "scoring" in kinds:
        subtasks = read_subtasks(data, problem.value.is_legacy)
    else:
        refuse_scores(data)
        subtasks = [Subtask(ONLY_PROGRAM, data.all_cases(), POINTS, False)]
    parts = [_part(subtask, validator, contest, included) for subtask in subtasks]
    name = os.path.basename(os.path.abspath(folder))
    return Assignment(
        name=name,
        roles=required_programs(parts),
        parts=tuple(parts),
        scheme=_scheme(name, parts, subtasks),
        private=(bundled_folder().parent, folder),
        limits=_limits(limits, timing),
        comparison=Comparison.TOKENS,
        tolerance=tolerance,
        build=BuildRules(accepted_languages, OPTIMISED),
    )


def _read_kinds(problem: Problem) -> set[str]:
    """Return the words of `type` and of `validation`, which overlap between the formats."""
    entry = problem.value
    if entry.problem_format_version not in (*LEGACY_VERSIONS, *NEW_VERSIONS):
        message = f"the format '{entry.problem_format_version}' is not supported; use 2025-09"
        raise problem.error(message, "problem_format_version")
    known = {
        "type": ("pass-fail", "scoring", "interactive"),
        "validation": ("default", "custom", "interactive"),
    }
    kinds = set()
    for key, allowed in known.items():
        for word in words(getattr(entry, key)):
            if word in ("multi-pass", "submit-answer", "score"):
                raise problem.error(f"'{key}: {word}' is not supported", key)
            if word not in allowed:
                raise problem.error(f"unknown {key} '{word}'. {suggestion(word, allowed)}", key)
            kinds.add(word)
    for key in ("grading", "scoring"):
        grading = getattr(entry, key)
        if grading and grading.objective == "min":
            raise problem.error("'objective: min' is not supported", key, "objective")
    return kinds


def _validator_programs(folder: Path, problem: Problem, kinds: set[str]) -> tuple[OwnProgram, ...]:
    is_needed = bool(kinds & {"custom", "interactive"})
    if not is_needed and (problem.value.is_legacy or "default" in kinds):
        if (folder / "output_validator").is_dir() and "default" not in kinds:
            message = "output_validator/ needs 'problem_format_version: 2025-09'"
            raise problem.error(message, "problem_format_version")
        return ()
    paths = [folder / "output_validator"]
    if not paths[0].is_dir():
        paths = sorted(folder.glob("output_validators/*"))
    programs = tuple(read_program(path) for path in paths if not is_ignored(path.name))
    key = "validation" if problem.value.validation else "type"
    if is_needed and not programs:
        raise problem.error("this needs an output validator, and the package has none", key)
    if "interactive" in kinds and len(programs) > 1:
        names = listing(program.name for program in programs)
        raise problem.error(f"an interactive problem has one validator, not {names}", key)
    return programs


def _refuse_static_validation(folder: Path, data: Group) -> None:
    key = "static_validation_score"
    for group in data.walk():
        if group.settings.has(key):
            raise group.settings.error(f"'{key}' is not supported", key)
    if (folder / "static_validator").exists():
        raise AssignmentError(f"{folder / 'static_validator'}: a static validator is not supported")


def _languages(problem: Problem) -> tuple[str, ...]:
    codes = words(problem.value.languages)
    if "all" in codes:
        return ()
    names = tuple(LANGUAGES[code] for code in codes if code in LANGUAGES)
    if not names:
        message = f"none of these languages is supported: {listing(codes)}"
        raise problem.error(message, "languages")
    return names


def _included_files(folder: Path, accepted: tuple[str, ...]) -> tuple[ProvidedFile, ...]:
    """Return the files under include/ that are for the languages which the judge runs."""
    codes = [code for code, name in LANGUAGES.items() if name in accepted or not accepted]
    if not all((folder / "include" / code).is_dir() for code in codes):
        codes.append("default")
    files: dict[str, ProvidedFile] = {}
    for code in codes:
        for file in files_under(folder / "include" / code):
            first = files.setdefault(file.name, file)
            if first != file:
                raise AssignmentError(
                    f"{first.path} and {file.path} differ. An included file that has one name, "
                    "and other contents for each language, is not supported"
                )
    return tuple(files[name] for name in sorted(files))


def _refuse_constants(
    problem: Problem,
    data: Group,
    programs: tuple[OwnProgram, ...],
    included: tuple[ProvidedFile, ...],
) -> None:
    """Refuse constants where they would change a verdict. In a statement they do no harm."""
    if not problem.value.constants:
        return
    paths = [group.settings.path for group in data.walk()]
    paths += [file.path for file in included]
    paths += [file.path for program in programs for file in program.files]
    paths += [file.path for file in files_under(problem.path.parent / "submissions")]
    for path in filter(Path.is_file, paths):
        for name in re.findall(r"\{\{(\w+)(?:\.\w+)?\}\}", read_text(path)):
            if name in problem.value.constants:
                message = f"'constants' is not supported in code or settings, but {path} has one"
                raise problem.error(message, "constants", name)


def _flags(
    problem: Problem, case_flags: dict[Case, Flags], is_default: bool
) -> dict[str, tuple[str, ...]]:
    """Return each case's own arguments for the validator. Refuse bad ones for the default one."""
    shared = Flags(problem.value.validator_flags.split(), problem, "validator_flags")
    for flags in (shared, *case_flags.values()) if is_default else ():
        try:
            read_flags(flags.words)
        except ValueError as error:
            raise flags.settings.error(str(error), flags.key) from None
    return {full_name(case): tuple(own.words) for case, own in case_flags.items()}


def _largest_tolerance(validator: Validator) -> float:
    all_rules = [read_flags(validator.shared_flags + own) for own in set(validator.flags.values())]
    return max(max(rules.absolute or 0, rules.relative or 0) for rules in all_rules)


def _validator_limits(limits: LimitsEntry) -> Limits:
    room_mb = max(LIMITS.output_mb, limits.validation_output)
    return replace(
        LIMITS,
        cpu_seconds=limits.validation_time,
        wall_seconds=limits.validation_time,
        memory_mb=limits.validation_memory,
        output_mb=room_mb,
        disk_mb=room_mb,
    )


def _timing(
    folder: Path, problem: Problem, cases: list[Case], included: tuple[ProvidedFile, ...]
) -> Timing | None:
    """Return how to derive the time limit, unless it is stated or there is nothing to time."""
    limits = problem.value.limits or LimitsEntry()
    if limits.time_limit:
        return None
    is_legacy = problem.value.is_legacy
    accepted = []
    for example in read_examples(folder, is_legacy):
        counts = example.name.startswith("accepted/") or not is_legacy
        if counts and example.must_be_in_time and example.is_supported:
            accepted.append(_with_included(read_program(example.path), included))
    if not accepted:
        return None
    multiplier = limits.time_multiplier or LEGACY_MULTIPLIER
    if limits.time_multipliers or not (is_legacy or limits.time_multiplier):
        multiplier = (limits.time_multipliers or Multipliers()).ac_to_time_limit
    digest = hashlib.sha256()
    for case in cases:
        digest.update(ascii((case.arguments, case.input_files, len(case.input))).encode())
        digest.update(case.input.encode(errors="surrogateescape"))
    resolution = limits.time_resolution
    return Timing(tuple(accepted), multiplier, resolution, digest.hexdigest(), tuple(cases))


def _with_included(program: OwnProgram, included: tuple[ProvidedFile, ...]) -> OwnProgram:
    """Add the included files, but for the sources of other languages."""
    if not included:
        return program
    suffixes = {Path(file.name).suffix for file in program.files}
    others = [kind for kind in ({".py"}, {".java"}, {".c", ".cc", ".cpp"}) if not kind & suffixes]
    files = {file.name: file for file in program.files}
    for file in included:
        if not any(Path(file.name).suffix in kind for kind in others):
            files[file.name] = file
    return replace(program, files=tuple(files.values()), entry="")


def _limits(limits: LimitsEntry, timing: Timing | None) -> Limits:
    seconds = limits.time_limit or (1 if timing else FALLBACK_SECONDS)
    return Limits(
        cpu_seconds=seconds,
        wall_seconds=4 * seconds,
        memory_mb=limits.memory,
        output_mb=limits.output,
        stack_mb=min(limits.memory, MOST_STACK_MB),
    )


def _part(
    subtask: Subtask, validator: Validator, contest: Contest, included: tuple[ProvidedFile, ...]
) -> CasesPart:
    contest = replace(contest, required=tuple(dict.fromkeys(subtask.required)))
    spec = CasesSpec(tuple(subtask.cases), validator=replace(validator, contest=contest))
    name = subtask.name.removeprefix("secret/")
    if name in ("sample", "secret"):
        name = subtask.name
    return Part(name, CasesKind.key, spec, role=ONLY_PROGRAM, provided=included)


def _scheme(name: str, parts: list[CasesPart], subtasks: list[Subtask]) -> Scheme:
    points = {}
    all_or_nothing = set()
    for part, subtask in zip(parts, subtasks, strict=True):
        points[part.name] = subtask.points
        if subtask.is_all_or_nothing:
            all_or_nothing.add(part.name)
    return Scheme(
        name,
        points,
        form=1,  # a contest forgives nothing
        typo=1,
        all_right=1 if all_or_nothing else 0,
        parts_with_cases=frozenset(all_or_nothing),
    )
