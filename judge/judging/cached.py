"""Keeps the answers to jobs, so that the same work is not judged twice."""

import hashlib
import re

from judge.judging.fingerprint import digest, submission_digest
from judge.judging.jobs import Job, JobResult, JobSettings
from judge.model import Evidence, Result, Verdict
from judge.storage.cache import Cache
from judge.storage.jsonfile import from_json, to_json

# A build that fails for want of a header or a library may work once that is installed.
_LACKS_SOMETHING = re.compile(r"No such file|not found|cannot find|does not exist")


class JobCache:
    def __init__(self, assignment_key: str, settings: JobSettings) -> None:
        """`assignment_key` is the `cache_key` of the settings's assignment and options."""
        texts = [text for right in settings.right.values() for each in right for text in each.texts]
        self._key = digest(assignment_key, hashlib.sha256(b"\0".join(texts)).hexdigest())
        self._patience = settings.options.patience_seconds
        self._adds_lines = bool(settings.right)
        self._cache = Cache(settings.options.cache, "reports")

    def key_of(self, job: Job) -> str:
        """Return a hash of all that the answer rests on. Call it before the job changes files."""
        known = hashlib.sha256(to_json(job.evidence)).hexdigest()
        return digest(self._key, job.programs, submission_digest(job.submission), known)

    def get(self, key: str) -> Evidence | None:
        stored = self._cache.get(key) or self._cache.get(self._impatient(key))
        if stored:
            return from_json(stored, Evidence)
        return None

    def put(self, key: str, answer: JobResult) -> None:
        """Keep the answer, unless another try might give a better one."""
        results = [*answer.evidence.results, *answer.evidence.mended]
        if not answer.is_complete:
            return
        # A search for lines has the earlier results in its key, so it is always safe to keep.
        if not self._adds_lines and any(map(_may_be_the_machines_doing, results)):
            return
        if any(result.not_tried for result in results):
            key = self._impatient(key)
        self._cache.put(key, to_json(answer.evidence))

    def drop_old_entries(self) -> None:
        self._cache.drop_old_entries()

    def _impatient(self, key: str) -> str:
        """The patience matters only to work of which some cases were not tried."""
        return digest(key, self._patience)


def _may_be_the_machines_doing(result: Result) -> bool:
    if result.verdict is Verdict.COMPILE_ERROR:
        return bool(_LACKS_SOMETHING.search(result.message))
    return result.verdict.is_undecided and not result.not_tried
