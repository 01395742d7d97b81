"""Learns which of a program's phrases are its own spelling or wording of the answers' phrases."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from judge.checks.output.form.atoms import WORD, Token, squeezed, words_in
from judge.checks.output.form.matching import Matcher, meant_phrase
from judge.checks.output.form.profile import Profile
from judge.checks.output.form.senses import LITTLE_WORDS, NEGATIONS
from judge.checks.output.form.spelling import is_misspelling

_ARTICLES = {"a", "an", "the"}
FEWEST_FOR_NEW_WORDING = 2  # cases


def learn_renaming(readings: Iterable[tuple[Matcher, list[Token]]]) -> dict[str, str]:
    """Return the program's phrases that each stand for just one of the answers', both squeezed."""
    stands_for: dict[str, Counter[str]] = defaultdict(Counter)
    spellings: dict[str, str] = {}
    said_rightly: set[str] = set()
    profile = None
    for matcher, printed in readings:
        profile = matcher.profile
        expected = list(profile.tokens(matcher.case.expected))
        if len(expected) != len(printed):
            continue
        pairs = set()
        for wanted, got in zip(expected, printed, strict=True):
            if wanted.kind != WORD or got.kind != WORD:
                continue
            meant = meant_phrase(got.text, profile, matcher.rewrite)
            if meant == squeezed(wanted.text):
                said_rightly.add(meant)
            elif meant not in profile.phrases:
                spellings[meant] = got.text
                is_fixed = profile.is_fixed(wanted.text, matcher.case)
                pairs.add((meant, squeezed(wanted.text) if is_fixed else ""))
        for own, answer in pairs:
            stands_for[own][answer] += 1

    renamed = {}
    for own, answers in stands_for.items():
        assert profile
        for answer, count in answers.items():
            if not answer:
                continue
            if _is_only_near_phrase(spellings[own], answer, count, profile):
                renamed[own] = answer
            elif len(answers) == 1 and count >= FEWEST_FOR_NEW_WORDING:
                # Others must be said rightly, or it may have yes and no the wrong way round.
                is_anchored = bool(said_rightly) and answer not in said_rightly
                if is_anchored and _is_new_wording(spellings[own], answer, profile):
                    renamed[own] = answer
    return renamed


def _is_only_near_phrase(printed: str, answer: str, count: int, profile: Profile) -> bool:
    near = [key for key, phrase in profile.phrases.items() if _is_near(printed, phrase)]
    if near == [answer]:
        return count > 1 or len(answer) > 5 or answer in ("yes", "no", "true", "false")
    return False


def _is_near(printed: str, phrase: str) -> bool:
    got, wanted = _main_words(printed), _main_words(phrase)
    if len(got) != len(wanted):
        return False
    return all(
        one == other or is_misspelling(one, other) for one, other in zip(got, wanted, strict=True)
    )


def _main_words(phrase: str) -> list[str]:
    return words_in(" ".join(word for word in phrase.split() if word not in _ARTICLES))


def _is_new_wording(printed: str, answer: str, profile: Profile) -> bool:
    """Whether a phrase is another name for an answer, and not an answer with more to it."""
    words, letters = set(words_in(printed)), squeezed(printed)
    if answer in letters or (letters in answer[1:] and len(words_in(profile.phrases[answer])) == 1):
        return False
    if words & NEGATIONS & set(words_in(" ".join(profile.phrases.values()))):
        return False
    foreign = words - set(words_in(profile.phrases[answer])) - LITTLE_WORDS
    if foreign & profile.answer_atoms:
        return False  # as "Letter" for "Digit", where another answer is "Small Letter"
    for key, phrase in profile.phrases.items():
        if key != answer and (set(words_in(phrase)) <= words or _is_near(printed, phrase)):
            return False
    return True
