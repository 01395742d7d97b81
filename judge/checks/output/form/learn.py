"""Learns the one rewrite that takes a program's slips of form out of all its outputs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from judge.checks.output.form.atoms import NUMBER, atoms, words_in
from judge.checks.output.form.dropping import Reading, learn_dropped
from judge.checks.output.form.frame import SAMPLE_LENGTH, prompt_in
from judge.checks.output.form.matching import Matcher
from judge.checks.output.form.profile import FEWEST_CASES, Profile
from judge.checks.output.form.reading import ANY_NUMBER, Rewrite, echoed_spans, read_runs
from judge.checks.output.form.renaming import learn_renaming
from judge.checks.output.form.senses import NEGATIONS
from judge.checks.output.form.spelling import is_misspelling
from judge.model import Case
from judge.text import shared_start

MOST_SAMPLES = 40
SMALL = 20_000  # characters of output; larger ones are only held to what the others teach
# A NUL or the byte of EOF shows that a program read past the end of its data.
NEVER_NOISE = {*NEGATIONS, "\0", "\udcff"}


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
    plain = Rewrite(margin=_margin(samples, profile))
    starts = [plain]
    if prompt := _own_prompt(samples, profile):
        starts.append(replace(plain, prompt=prompt))
    if menu := _menu(samples, profile):
        starts.append(replace(plain, menu=menu))
    if _echoes(samples, profile):
        starts.append(replace(plain, echoes=True))
    small = [each for each in samples if len(each.output) < SMALL]
    best, most_right = plain, -1
    for rewrite in _with_noise(starts, samples, profile):
        rewrite, right = _completed(rewrite, small, profile, tolerance)
        if right > most_right:
            best, most_right = rewrite, right
        if right == len(small):
            break
    return best


def _with_noise(
    starts: list[Rewrite], samples: list[Sample], profile: Profile
) -> Iterator[Rewrite]:
    """Yield each start with the noise that most outputs have, and with that which all have.

    A word that only most have may instead be the program's name for a common answer.
    """
    for start in starts:
        counts = _count_noise(samples, profile, start)
        common = frozenset(key for key, count in counts.items() if 2 * count > len(samples))
        yield replace(start, noise=common)
        constant = frozenset(key for key in common if counts[key] == len(samples))
        if constant != common:
            yield replace(start, noise=constant)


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


def _count_noise(samples: Sequence[Sample], profile: Profile, rewrite: Rewrite) -> dict[str, int]:
    """Count the outputs that have each word or symbol that is in no answer or input."""
    counts: Counter[str] = Counter()
    for case, output in samples:
        given = _keys(case.input)
        if not profile.copies_text:
            given.discard(ANY_NUMBER)
        counts.update(_keys(output.removeprefix(rewrite.prompt)) - given)
    noise = {}
    for key, count in counts.items():
        if count > 1 and key not in NEVER_NOISE and not _is_like_an_answer(key, profile):
            noise[key] = count
    return noise


def _keys(text: str) -> set[str]:
    if len(text) > 2 * SAMPLE_LENGTH:
        text = (
            f"{text[:SAMPLE_LENGTH].rpartition(' ')[0]}\n{text[-SAMPLE_LENGTH:].partition(' ')[2]}"
        )
    keys = {ANY_NUMBER if atom.kind == NUMBER else atom.text.lower() for atom in atoms(text)}
    return keys - {"\n"}


def _is_like_an_answer(key: str, profile: Profile) -> bool:
    if key == ANY_NUMBER:
        return profile.has_numbers
    if key in profile.answer_atoms or key in profile.phrases:
        return True
    return any(is_misspelling(key, word) for word in words_in(" ".join(profile.phrases.values())))


def _own_prompt(samples: Sequence[Sample], profile: Profile) -> str:
    """Return a shared start that has to be skipped whole, as its words alone don't show it."""
    first = samples[0].output[:SAMPLE_LENGTH]
    start = first[: shared_start(first, *(each.output[:SAMPLE_LENGTH] for each in samples))]
    rest = first[len(start) :]
    ends_within_a_word = re.search(r"\w \w*[a-z]$", start) and rest[:1].isalpha()
    if ends_within_a_word and words_in(rest)[0] in profile.answer_atoms:
        return start  # the answer's first word joins it, as in "Enter a numberyes"

    # The answers' own prompt, reworded, may have words that are answers elsewhere.
    prompt, head = prompt_in(start), profile.frame.head
    return prompt if SequenceMatcher(None, words_in(prompt), words_in(head)).ratio() > 0.8 else ""


def _menu(samples: Sequence[Sample], profile: Profile) -> frozenset[str]:
    """Return the lines that all outputs have, and that don't look like lines of an answer."""
    lines_of_each = [set(each.output[:SMALL].split("\n")) for each in samples]
    constant = set.intersection(*lines_of_each)
    varying_shapes = set(map(_shape, set.union(*lines_of_each) - constant))
    known = profile.answer_atoms | profile.frame.atoms
    menu = set()
    for line in constant:
        words = set(words_in(line))
        is_own = words - known and not words & NEGATIONS - known
        if is_own and _shape(line) not in varying_shapes:
            menu.add(line)
    # Each entry of a menu may have a line, and name a word that is in the answers too.
    if any(re.match(r"\W*\d\W+[^\W\d]", line) for line in menu):
        menu.update(line for line in constant if re.fullmatch(r"\W*\d\W+[^\W\d]\D+", line))
    return frozenset(menu)


def _shape(line: str) -> str:
    return re.sub(r"[-\d.]+", "0", line)


def _margin(samples: Sequence[Sample], profile: Profile) -> int:
    """Return how much further every output indents its last line, if all do so alike."""
    if not profile.has_layout or profile.copies_text or len(samples) < FEWEST_CASES:
        return 0
    margins = {_last_indent(output) - _last_indent(case.expected) for case, output in samples}
    return margins.pop() if len(margins) == 1 else 0


def _last_indent(text: str) -> int:
    line = text.rstrip().rpartition("\n")[2]
    return len(line) - len(line.lstrip(" "))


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
