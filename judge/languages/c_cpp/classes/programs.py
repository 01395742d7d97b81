"""Gathers the programs of a submission whose classes are to be checked."""

from dataclasses import dataclass, field

from judge.checks.classes.spec import RequiredClass
from judge.checks.session import Session
from judge.languages.c_cpp.building.library import LANGUAGE
from judge.languages.c_cpp.building.rebuilder import rebuilder_for
from judge.languages.c_cpp.classes.locate import (
    ClassSet,
    FoundClass,
    find_classes,
    locate,
    read_files,
)
from judge.languages.language import is_header
from judge.model import Judgement, Verdict
from judge.programs.discover import Candidate, Form


@dataclass
class Programs:
    """A submission's C++ programs, and what stood in the way of others."""

    # Each program that builds, with an input on which its main can run.
    built: list[tuple[ClassSet, str]] = field(default_factory=list)
    unbuilt_classes: dict[str, FoundClass] = field(default_factory=dict)  # found by parsing alone
    obstacles: list[Judgement] = field(default_factory=list)
    languages: set[str] = field(default_factory=set)
    has_main: bool = True

    @property
    def obstacle(self) -> Judgement | None:
        """Return why something that seems lacking may be in code that could not be examined."""
        for obstacle in self.obstacles:
            if obstacle[0] is not Verdict.MISSING:
                return obstacle
        if self.obstacles and not self.built:
            return self.obstacles[0]
        return None


def gather_programs(
    session: Session, required: tuple[RequiredClass, ...], needs_program: bool
) -> Programs:
    """Build the chosen programs, or the classes alone if there is no main, and find the classes."""
    programs = Programs()
    candidates: list[tuple[Candidate, str]] = []
    for role in session.assignment.roles:
        if role.name not in session.choices:
            continue
        chosen = session.choices[role.name].candidates
        candidates += [(candidate, role.sample.input) for candidate in chosen]
        if not chosen:
            programs.obstacles.append(session.absence(role.name))
    if not any(_may_have_main(session, candidate, needs_program) for candidate, _ in candidates):
        library = session.builder.library_candidate()
        if library is not None:
            candidates = [(library, "")]
            programs.has_main = False
    broken = []
    for candidate, sample_input in candidates:
        language = session.program(candidate).language
        programs.languages.add(language)
        if language != LANGUAGE:
            continue
        rebuilder = rebuilder_for(session.builder, candidate)
        if rebuilder is not None:
            programs.built.append((locate(rebuilder, required), sample_input))
        else:
            program = session.builder.verify_toolchain(candidate)
            programs.obstacles.append((program.failure or Verdict.COMPILE_ERROR, program.message))
            broken.append(candidate)
    if broken:
        programs.unbuilt_classes = _parse_classes(session, broken, required)
    programs.built.sort(key=lambda pair: -len(pair[0].classes))
    return programs


def _may_have_main(session: Session, candidate: Candidate, needs_program: bool) -> bool:
    if candidate.form in (Form.SCRIPT, Form.BINARY):
        return needs_program  # if none is asked for, it is a build script or a test
    if candidate.form is Form.NO_MAIN and _is_cpp(candidate):
        return not session.program(candidate).failure  # a macro may have hidden its main
    return True


def _is_cpp(candidate: Candidate) -> bool:
    return candidate.language is not None and candidate.language.name == LANGUAGE


def _parse_classes(
    session: Session, broken: list[Candidate], required: tuple[RequiredClass, ...]
) -> dict[str, FoundClass]:
    """Find the classes in programs that do not build, and in the files that they may use."""
    sources = session.builder.sources
    helpers = [file for file in sources.files if is_header(file)]
    for candidate in session.builder.candidates:
        if candidate.form is Form.NO_MAIN and _is_cpp(candidate):
            helpers.append(candidate.file)
    files = [candidate.file for candidate in broken]
    files += [file for file in helpers if not sources.looks_spare(file)]
    return find_classes(read_files(sources, files), required)
