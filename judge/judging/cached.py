"""Judges a submission only if the cache has no evidence on the same work."""

import hashlib
import re
from dataclasses import replace

from judge.judging.classmates import RightPrograms, with_classmates_lines
from judge.judging.fingerprint import cache_key, digest, submission_digest
from judge.judging.judge import judge
from judge.model import Assignment, Evidence, Options, Result, Submission, Verdict
from judge.storage.cache import Cache
from judge.storage.jsonfile import from_json, to_json

# A build that fails for want of a header or a library may work once that is installed.
_LACKS_SOMETHING = re.compile(r"No such file|not found|cannot find|does not exist")


class CachingJudge:
    def __init__(self, assignment: Assignment, options: Options) -> None:
        self._assignment = assignment
        self._options = options
        self._key = cache_key(assignment, options)
        self.cache = Cache(options.cache, "reports")

    def judge(self, submission: Submission) -> tuple[Evidence, bool]:
        """Return the evidence, and whether it came from the cache."""
        key = digest(self._key, submission_digest(submission))
        # The patience matters only to work of which some cases were not tried.
        impatient_key = digest(key, self._options.patience_seconds)
        stored = self.cache.get(key) or self.cache.get(impatient_key)
        if stored:
            return replace(from_json(stored, Evidence), submission=submission.name), True

        evidence = judge(submission, self._assignment, self._options)
        results = [*evidence.results, *evidence.mended]
        if any(result.not_tried for result in results):
            key = impatient_key
        if not any(map(_may_be_the_machines_doing, results)):
            self.cache.put(key, to_json(evidence))
        return evidence, False

    def add_lines(
        self, submission: Submission, evidence: Evidence, right: RightPrograms
    ) -> Evidence:
        """Return the evidence with the lines that these programs of classmates point at."""
        texts = [text for programs in right.values() for each in programs for text in each.texts]
        contents = hashlib.sha256(b"\0".join([to_json(evidence), *texts])).hexdigest()
        key = digest(self._key, submission_digest(submission), contents)
        stored = self.cache.get(key)
        if stored:
            return from_json(stored, Evidence)
        evidence = with_classmates_lines(
            submission, evidence, self._assignment, self._options, right
        )
        self.cache.put(key, to_json(evidence))
        return evidence


def _may_be_the_machines_doing(result: Result) -> bool:
    if result.verdict is Verdict.COMPILE_ERROR:
        return bool(_LACKS_SOMETHING.search(result.message))
    return result.verdict.is_undecided and not result.not_tried
