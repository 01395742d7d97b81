"""Judges the substance of one program's outputs on one part."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from judge.checks.output.form.find_slips import find_slips
from judge.checks.output.form.learn import Sample, learn_rewrite
from judge.checks.output.form.matching import Matcher, NoMatch
from judge.checks.output.form.profile import Profile
from judge.checks.output.form.reading import read_tokens
from judge.checks.output.form.restore import Restorer
from judge.checks.output.form.shortening import shortened
from judge.checks.output.form.slips import Slip
from judge.model import Case


class FormReader:
    def __init__(
        self, cases: Sequence[Case], samples: Sequence[Sample], tolerance: float = 0
    ) -> None:
        """Learn from all of a part's cases, and from the outputs of the runs that ended."""
        self._profile = _profile_of(tuple(cases))
        self._rewrite = learn_rewrite(samples, self._profile, tolerance)
        self._tolerance = tolerance
        self.finds_noise = bool(self._rewrite.noise - self._profile.frame.atoms)

    def slips(self, case: Case, output: str) -> dict[str, Slip] | None:
        """Return the slips of an output that is right in substance, or None if it is not."""
        profile = self._profile
        if case.expected.strip() and not output.strip():
            return None
        expected, output = shortened(case.expected, output, profile)
        matcher = self._matcher(replace(case, expected=expected), output)
        tokens = read_tokens(output, case.input, profile, self._rewrite)
        try:
            return find_slips(matcher, matcher.pairs(tokens))
        except NoMatch:
            return None

    def restored(self, case: Case, output: str) -> str:
        """Return a wrong output as it would be without the program's slips of form."""
        tokens = list(read_tokens(output, case.input, self._profile, self._rewrite))
        return self._restorer.restore(self._matcher(case, output), tokens)

    @cached_property
    def _restorer(self) -> Restorer:
        return Restorer(self._profile)

    def _matcher(self, case: Case, output: str) -> Matcher:
        return Matcher(case, output, self._profile, self._rewrite, self._tolerance)


@lru_cache(16)  # it is the same for a whole class
def _profile_of(cases: tuple[Case, ...]) -> Profile:
    return Profile(cases)
