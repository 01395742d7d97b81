"""Tells a piece of writing from the other text files in a project."""

import re
from pathlib import PurePosixPath

from judge.checks.files.words import BY_CHARACTER, count_words, words_in

_STANDARD_FILE = re.compile(
    r"(?i)(.*[-_.])?(licen[cs]es?|copying|copyright|notices?|filelistabsolute)([-_.].*)?"
    r"|cmakelists|cmakecache|compile_flags|conanfile|install_manifest|makefile|requirements"
    r"|authors|changelog|code_of_conduct|contributing|ofl|unlicense"
)
_OTHER_PURPOSE = re.compile(
    r"(?i)read_?me|handout|instructions|manual|rubric|syllabus|transcript"
    r"|(?<![a-z])(input|output|log|rules|help|specs?|specifications?|guidelines|prompt)(?![a-z])"
)
_LICENCE = re.compile(
    r"(?i)permission is hereby granted, free of charge|general public license\s+version"
    r"|apache license\s+version|redistribution and use in source and binary forms"
)
# In every language, Visual Studio's ReadMe.txt runs from a title between = to a last line of /.
_GENERATED_README = re.compile(r"(?ms)^={60,}\n[^\n]*\n={60,}$.*\.vcx?proj.*^/{60,}$")
LONGEST_GENERATED_README = 2500  # characters
_LETTERS = re.compile(rf"[^\W\d_]{{2}}|^[^\W\d_]$|[^\x00-\x7f]|{BY_CHARACTER}")


def is_standard_file(file: PurePosixPath) -> bool:
    """Tell whether a file has the name of a licence, a build script or the like."""
    return bool(_STANDARD_FILE.fullmatch(file.stem))


def suggests_other_purpose(file: PurePosixPath) -> bool:
    """Tell whether a file has a name such as README, which may or may not hold the writing."""
    return bool(_OTHER_PURPOSE.search(file.stem))


def is_licence(text: str) -> bool:
    """Tell whether a text opens like one of the common licences."""
    return bool(_LICENCE.search(text[:400]))


def without_generated_text(text: str) -> str:
    """Drop what Visual Studio writes into a new project's ReadMe.txt, unless it was added to."""
    found = _GENERATED_README.search(text[:20_000])
    if found is None or len(found[0]) > LONGEST_GENERATED_README:
        return text
    return text.replace(found[0], "")


def share_of_sentences(text: str) -> float:
    """Return the share of a text's words that stand on lines that read like sentences."""
    sentences = filter(_reads_like_a_sentence, text.splitlines())
    return count_words("\n".join(sentences)) / max(1, count_words(text))


def is_data_or_code(text: str) -> bool:
    """Tell whether a text has hardly a sentence, and numbers or code on most of its lines."""
    lines = [line for line in text.splitlines() if words_in(line)]
    technical = [line for line in lines if re.search(r"[\d;{}=#]", line)]
    return share_of_sentences(text) < 0.2 and len(technical) > len(lines) / 2


def _reads_like_a_sentence(line: str) -> bool:
    line = line.strip()
    words = words_in(line)
    plain_words = list(filter(_LETTERS.search, words))
    if len(plain_words) < 0.7 * len(words) or line.endswith((");", '";', "{", "}")):
        return False
    if line.endswith((".", "!", "?")):
        return len(plain_words) >= 3
    return len(plain_words) >= 6
