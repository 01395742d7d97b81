"""Tells a misspelt word from another word."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

_SYNONYMS = {("yes", "true"), ("no", "false"), ("true", "yes"), ("false", "no")}


@lru_cache(4096)
def is_misspelling(printed: str, word: str) -> bool:
    """Whether one word is plainly meant to be the other. Both are in lower case."""
    if (printed, word) in _SYNONYMS:
        return True
    # Beginnings carry the sense: valid and invalid, increasing and decreasing.
    if min(len(printed), len(word)) < 3 or printed[:2] != word[:2]:
        return False
    if re.fullmatch("[ivxlcdm]+", word) or printed.endswith("teen") != word.endswith("teen"):
        return False  # numbers that are written in letters
    return SequenceMatcher(None, printed, word).ratio() >= 0.7
