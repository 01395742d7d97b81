"""Gathers the programs that are right in substance from a class's stored evidence."""

from collections.abc import Iterable
from pathlib import Path

from judge.checks.cases.spec import parts_with_cases
from judge.classroom.file_names import SOURCES
from judge.classroom.results.stored import read_evidence
from judge.feedback.repair.borrowed.right_programs import programs_in
from judge.judging.classmates import RightPrograms
from judge.model import Assignment, Evidence, RightProgram

MOST_BYTES = 150_000  # for a part and a language, which is a hundred short programs


def right_programs(folders: Iterable[Path], assignment: Assignment) -> RightPrograms:
    """Return the distinct right programs for each part, from these students' folders."""
    found: dict[str, dict[RightProgram, None]] = {
        part.name: {} for part in parts_with_cases(assignment)
    }
    sizes: dict[tuple[str, str], int] = {}
    for folder in folders:
        evidence = read_evidence(folder)
        for part in found.keys() & _right_parts(evidence):
            language = evidence.chosen[part].programs[0].language
            if sizes.setdefault((part, language), 0) > MOST_BYTES:
                continue
            for program in programs_in(_files_for(part, evidence, folder / SOURCES)):
                if program.language == language and program not in found[part]:
                    found[part][program] = None
                    sizes[part, language] += sum(map(len, program.texts))
    return {part: tuple(programs) for part, programs in found.items()}


def _right_parts(evidence: Evidence) -> set[str]:
    wrong = {result.part for result in evidence.results if result.is_failure and not result.slips}
    return {part for part, chosen in evidence.chosen.items() if len(chosen.programs) == 1} - wrong


def _files_for(part: str, evidence: Evidence, sources: Path) -> list[Path]:
    """List the student's files, without those that are the programs of other parts."""
    others = {each.name for chosen in evidence.chosen.values() for each in chosen.programs}
    others.remove(evidence.chosen[part].programs[0].name)
    files = sorted(path for path in sources.rglob("*") if path.is_file())
    return [file for file in files if str(file.relative_to(sources)) not in others]
