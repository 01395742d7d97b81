"""Counts words as a word processor does, and tells sentences from other text."""

import html
import re

# Chinese and Japanese characters, and their punctuation. Each counts as a word.
_BY_CHARACTER = (
    "[\u3001-\u30ff\u31f0-\u31ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uff01-\uff9f"
    "\U00020000-\U000323af]"
)
_SEPARATORS = re.compile(r"[\s\u200b]+|(?<=\w)[\u2013\u2014](?=\w)")
_LETTERS = re.compile(r"[^\W\d_]{2}|^[^\W\d_]$|[^\x00-\x7f]")

_HTML_MARKUP = [
    (r"(?s)<!--.*?(-->|\Z)|<(head|script|style)\b.*?(</\2>|\Z)", " "),
    (r"</?(a|b|code|em|i|span|strong|sub|sup|u)\b[^<>\n]*>", ""),
    (r"</?[A-Za-z]\w*( [\w-]+=[^<>]*| ?/?)>", " "),
]
_MARKDOWN_MARKUP = [
    (r"\A---\n(\w+:.*\n)+---\n", ""),  # front matter
    (r"(?m)^ *(```|~~~).*|^ *\[[^\]^\n]+\]: *\S+( +\".*\")?$", ""),  # fences, and links' targets
    (r"!\[[^\[\]\n]*\]\([^()\n]*\)", " "),  # pictures
    (r"\[([^\[\]\n]*)\]\([^()\n]*\)", r"\1"),  # links
    (r"(?m)^[ >]*(#+|[-*+]( \[[ xX]\])?|\d+[.)]|\[\^\w+\]:) ", ""),  # headings, items and notes
    (r"\|", " "),  # tables
]
_MARKUP = {
    ".htm": _HTML_MARKUP,
    ".html": _HTML_MARKUP,
    ".markdown": _MARKDOWN_MARKUP + _HTML_MARKUP,
    ".md": _MARKDOWN_MARKUP + _HTML_MARKUP,
}


def without_markup(text: str, suffix: str) -> str:
    """Return what a reader sees of a Markdown or HTML file. Other text stays as it is."""
    if suffix not in _MARKUP:
        return text
    for pattern, replacement in _MARKUP[suffix]:
        text = re.sub(pattern, replacement, text)
    return html.unescape(text)


def count_words(text: str) -> int:
    """Count the words of all the lines of a text."""
    return sum(len(_words_in(line)) for line in text.splitlines())


def share_of_sentences(text: str) -> float:
    """Return the share of a text's words that stand on lines that read like sentences."""
    sentences = filter(_reads_like_a_sentence, map(str.strip, text.splitlines()))
    return count_words("\n".join(sentences)) / max(1, count_words(text))


def _reads_like_a_sentence(line: str) -> bool:
    words = _words_in(line)
    plain_words = list(filter(_LETTERS.search, words))
    if len(plain_words) < 0.7 * len(words) or line.endswith((");", '";', "{", "}")):
        return False
    return len(plain_words) >= (3 if line.endswith((".", "!", "?")) else 6)


def _words_in(line: str) -> list[str]:
    """Split a line into words. A sign such as & is one, but only where it follows a real word."""
    words = []
    follows_word = False
    for piece in _SEPARATORS.split(re.sub(_BY_CHARACTER, r" \g<0> ", line)):
        is_word = any(map(str.isalnum, piece))
        if piece and (is_word or follows_word):
            words.append(piece)
        follows_word = is_word
    return words
