"""Learns the one rewrite that takes a program's slips of form out of all its outputs."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.checks.output.form.atoms import NUMBER, SYMBOL, WORD, atoms, words_in
from judge.checks.output.form.dropping import Reading, learn_dropped
from judge.checks.output.form.frame import SAMPLE_LENGTH
from judge.checks.output.form.matching import Matcher
from judge.checks.output.form.profile import Profile
from judge.checks.output.form.reading import Rewrite, echoed_spans, read_runs
from judge.checks.output.form.renaming import NEGATIONS, is_misspelling, learn_renaming
from judge.model import Case
from judge.text import shared_start

MOST_SAMPLES = 60
SMALL = 20_000  # characters of output; larger ones are only held to what the others teach


class Sample(NamedTuple):
    case: Case
    output: str


def learn_rewrite(samples: Sequence[Sample], profile: Profile, tolerance: float) -> Rewrite:
    """Return the rewrite that makes the most outputs right. `samples` include those that pass."""
    samples = sorted(
        (each for each in samples if each.output.strip()), key=lambda each: len(each.output)
    )
    if profile.is_thin or not samples:
        return Rewrite()
    samples = samples[:: len(samples) // MOST_SAMPLES + 1]
    plain = Rewrite(glued_prompt=_glued_prompt(samples, profile))
    starts = [plain]
    if _echoes(samples, profile):
        starts.append(replace(plain, echoes=True))
    small = [each for each in samples if len(each.output) < SMALL]
    rewrites = []
    for start in starts:
        rewrite = replace(start, noise=_noise(samples, profile, start))
        rewrites.append(_completed(rewrite, small, profile, tolerance))
    return max(rewrites, key=lambda pair: pair[1])[0]


def _completed(
    rewrite: Rewrite, samples: list[Sample], profile: Profile, tolerance: float
) -> tuple[Rewrite, int]:
    """Add what to drop and what to rename. Return that, and how many outputs it makes right."""
    runs = [list(read_runs(each.output, each.case.input, profile, rewrite)) for each in samples]

    def readings() -> list[Reading]:
        matchers = [Matcher(*each, profile, rewrite, tolerance) for each in samples]
        return list(map(Reading, matchers, runs))

    # Each can uncover more for the other to learn.
    for _ in range(2):
        rewrite = replace(rewrite, dropped=learn_dropped(readings()))
        renamed = learn_renaming(
            (each.matcher, each.tokens(rewrite.dropped)) for each in readings()
        )
        if not renamed:
            break
        rewrite = replace(rewrite, renamed=rewrite.renamed | renamed)
    return rewrite, sum(each.is_right(rewrite.dropped) for each in readings())


def _noise(samples: Sequence[Sample], profile: Profile, rewrite: Rewrite) -> frozenset[str]:
    """Return the words and symbols that most outputs have, and that are in no answer or input."""
    counts: Counter[str] = Counter()
    for case, output in samples:
        cut = len(rewrite.glued_prompt)
        counts.update(_keys(f"{output[:cut]} {output[cut:]}") - _keys(case.input))
    noise = set()
    for key, count in counts.items():
        is_common = count > 1 and 2 * count > len(samples)
        if is_common and key not in NEGATIONS and not _is_like_an_answer(key, profile):
            noise.add(key)
    return frozenset(noise)


def _keys(text: str) -> set[str]:
    if len(text) > 2 * SAMPLE_LENGTH:
        text = (
            f"{text[:SAMPLE_LENGTH].rpartition(' ')[0]}\n{text[-SAMPLE_LENGTH:].partition(' ')[2]}"
        )
    return {atom.text.lower() for atom in atoms(text) if atom.kind in (WORD, SYMBOL)}


def _is_like_an_answer(key: str, profile: Profile) -> bool:
    if key in profile.answer_atoms or key in profile.phrases:
        return True
    return any(is_misspelling(key, word) for word in words_in(" ".join(profile.phrases.values())))


def _glued_prompt(samples: Sequence[Sample], profile: Profile) -> str:
    """Return a shared start such as "Enter a number", if answers follow it with no space."""
    first = samples[0].output[:SAMPLE_LENGTH]
    start = first[: shared_start(first, *(each.output[:SAMPLE_LENGTH] for each in samples))]
    if not re.search(r"\w \w*[a-z]$", start):
        return ""
    following = words_in(first[len(start) :])[:1]
    if first[len(start) :][:1].isalpha() and following[0] in profile.answer_atoms:
        return start
    return ""


def _echoes(samples: Sequence[Sample], profile: Profile) -> bool:
    """Whether most outputs start by printing the input again."""
    count = 0
    for case, output in samples:
        spans = echoed_spans(output, case.input)
        if not spans:
            continue
        start, end = spans[0]
        line_start = output.rfind("\n", 0, start) + 1
        is_bare_number = [atom.kind for atom in atoms(output, line_start, end)] == [NUMBER]
        # In a list of numbers, one more is more likely a bound that is off by one.
        if profile.is_list and is_bare_number and len(spans) == 1:
            return False
        count += 1
    return count > 1 and 4 * count >= 3 * len(samples)
