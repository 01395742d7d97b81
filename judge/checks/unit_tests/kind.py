"""The kinds of check that a part with `tests` or with `student_tests` has."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import field

from judge.checks.kind import Checked, CheckKind
from judge.checks.place import Place
from judge.checks.session import Session
from judge.checks.unit_tests.spec import StudentTestsSpec, TestsSpec
from judge.errors import JudgeError
from judge.languages.language import languages
from judge.model import Case, CheckId, Judgement, Part, Result, Verdict
from judge.model.records import Name, Points, Record


class TestsEntry(Record):
    tests: list[Name] = field(default_factory=list)
    hidden_tests: list[Name] = field(default_factory=list)
    test_points: dict[str, Points] = field(default_factory=dict)
    run_disabled: bool | None = None


class StudentTestsEntry(Record):
    student_tests: list[Name] = field(default_factory=list)


class TestsKind(CheckKind[TestsEntry, TestsSpec]):
    key = "tests"
    chooses_own_files = True
    entry = TestsEntry

    def load(self, name: str, entry: TestsEntry, source: Place) -> Part[TestsSpec]:
        from judge.checks.unit_tests.load import read_spec

        return Part(name, self.key, read_spec(entry, source))

    def run(self, parts: Sequence[Part[TestsSpec]], session: Session) -> Checked:
        from judge.checks.unit_tests.check import check_part

        checked = Checked()
        for part in parts:
            try:
                check_part(part, session, checked)
            except JudgeError as error:
                checked.results += self.unjudged(part, (Verdict.JUDGE_ERROR, str(error)))
        return checked

    def languages_of(self, part: Part[TestsSpec]) -> tuple[str, ...]:
        """Languages that share a folder can be linked, so the tests of one can test the others."""
        folders = {each.name: each.folder for each in languages()}
        return tuple(sorted(n for n in folders if folders[n] == folders[part.spec.language]))

    def groups(self, part: Part[TestsSpec]) -> set[str]:
        return {file.group for file in part.spec.files if file.is_run}

    def unjudged(self, part: Part[TestsSpec], judgement: Judgement) -> list[Result]:
        from judge.checks.unit_tests.results import unjudged_results

        return unjudged_results(part, judgement)

    def check_points(self, part: Part[TestsSpec]) -> dict[CheckId, float]:
        weights = part.spec.weights
        return {CheckId(part.name, test.group, test.name): weights[test] for test in weights}

    def sample(self, part: Part[TestsSpec]) -> Case:
        """Give an empty case. `audit` counts a part that has one as running the solution."""
        return Case("", "sample", "", "")

    def private_files(self, part: Part[TestsSpec]) -> set[Path]:
        return {file.path for file in part.spec.files}


class StudentTestsKind(CheckKind[StudentTestsEntry, StudentTestsSpec]):
    key = "student_tests"
    chooses_own_files = True
    entry = StudentTestsEntry
    forgives_typos = False
    binds_reference = False

    def load(self, name: str, entry: StudentTestsEntry, source: Place) -> Part[StudentTestsSpec]:
        from judge.checks.unit_tests.load import read_student_spec

        return Part(name, self.key, read_student_spec(entry.student_tests, source))

    def run(self, parts: Sequence[Part[StudentTestsSpec]], session: Session) -> Checked:
        from judge.checks.unit_tests.student_tests import check_student_tests

        checked = Checked()
        for part in parts:
            check_student_tests(part, session, checked)
        return checked

    def unjudged(self, part: Part[StudentTestsSpec], judgement: Judgement) -> list[Result]:
        return [Result(part.name, part.name, name, *judgement) for name in part.spec.wrong_names]
