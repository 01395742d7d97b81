"""Tells what a prompt asks for, and lists the answers that fit it."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

LONGEST_LINE = 300
LINES_OF_A_MENU = 14


class Kind(Enum):
    """What a prompt asks for."""

    CARD = auto()
    PAUSE = auto()
    YES_OR_NO = auto()
    MENU = auto()
    NAME = auto()
    AMOUNT = auto()
    UNKNOWN = auto()


class Aim(Enum):
    """What the player wants, at the time of a question."""

    PLAY = auto()
    EXCHANGE = auto()
    STAND = auto()
    LEAVE = auto()


class Option(NamedTuple):
    """An entry of a menu."""

    key: str
    label: str


class Question(NamedTuple):
    """What a program printed before it waited."""

    kind: Kind
    text: str
    line: str  # the last that has words
    options: tuple[Option, ...]

    @property
    def key(self) -> str:
        """Return what stays the same when the question is asked again."""
        wording = self.line
        if self.kind is Kind.MENU:
            wording = " ".join(option.label for option in self.options)
        return _bare_words(wording)

    @property
    def is_about_cards(self) -> bool:
        """Tell whether it offers an exchange, or speaks of one."""
        if self.kind is Kind.MENU:
            return any(_EXCHANGE.search(option.label) for option in self.options)
        return bool(_EXCHANGE.search(self.line))

    @property
    def offers_another_game(self) -> bool:
        """Tell whether it is a form of "Play again?"."""
        return bool(_ANOTHER_GAME.search(self.text))

    @property
    def is_complaint(self) -> bool:
        """Tell whether it seems to refuse the last answer."""
        return bool(_COMPLAINT.search(self.text))

    @property
    def end_word(self) -> str:
        """Return what to type at this prompt for cards, to choose no more of them."""
        if "how many" in self.line.lower():
            return "0"
        named = _END_WORD.search(self.text)
        if _MINUS_ONE.search(self.text) or not named:
            return "-1"
        return _as_typed(named["number"] or named["quoted"] or named["word"])


_MINUS_ONE = re.compile(r"(?<!\w)-1\b")
_EXCHANGE = re.compile(
    r"(?i)exch|discard|replac|swap|trad(e|ing)|redraw|\btoss|throw"
    r"|\b(change|draw|keep|hold|which|another|more|m?any)\b.{0,24}\bcard"
)
_POSITIONS = re.compile(r"(?i)\b(1 ?(-|to|through|and) ?5|0 ?(-|to|through|and) ?4)\b")
_YES_OR_NO = re.compile(r"(?i)\b(y|yes)\W{0,3}(?:/|\||,|or)\W{0,3}(n|no)\b")
_OPEN_YES_OR_NO = re.compile(r"(?i)\b(do you|would you|are you|shall|want to|ready)\b.*\?")
_PAUSE = re.compile(r"(?i)\b(press|hit|push|tap)\b.{0,12}\b(enter|return|key)\b|\bany key\b")
_NAME = re.compile(r"(?i)name\b|who are you|call you")
_AMOUNT = re.compile(
    r"(?i)\b(bet|stake|wager|ante|chips|money|amount|bankroll|buy.?in|deposit|how much|age"
    r"|how old|(how many|number of) (games|rounds|hands|players|opponents|times))\b"
)
_LEAST_AMOUNT = re.compile(
    r"(?i)\b(?:min(?:imum|imal)?|at least|between|from)(?![a-z])\D{0,8}(\d{1,6})"
    r"|(\d{1,6}) ?(?:-|to) ?\$?\d"
)
_ANOTHER_GAME = re.compile(
    r"(?i)\b((play|deal|go) again\b|(another|new|next) (game|round)|rematch)"
)
_COMPLAINT = re.compile(r"(?i)invalid|try again\b|must be|not valid|enough|at least|too (low|high)")
_END_WORD = re.compile(
    r"""(?i)(?:\b(?P<number>\d{1,3})|['"](?P<quoted>\w{1,8})['"]|\b(?P<word>enter|done|[a-z]))"""
    r" (?:to|when|if|for) (?:you are |you're )?(?:end|stop|finish|quit|done|keep|stand|none|exit)"
)
_LABEL = r"(?P<label>[a-z][a-z' ]{0,40}?)(?=\s\s|\s*(?:$|[^a-z' ]|\bor\b|\b\w[.)\]:] ))"
_OPTION_FORMS = [
    # 1. Play    [2] Quit    p) Play    1 = yes
    re.compile(rf"(?im)(?<![\w$'-])(?P<key>\d{{1,2}}|[a-z])(?:[.):\]]+| ?=| -+) *{_LABEL}"),
    # 1 to play    'q' to quit    Enter to deal
    re.compile(
        r"""(?im)(?:(?<![\w$-])(?P<key>-?\d|[a-z]|enter|(?<=['"])\w{1,8}(?=['"]))['"\])>]?)"""
        rf" (?:to|for) {_LABEL}"
    ),
]
_INITIAL_OPTION = re.compile(r"(?i)[(\[]([a-z])[)\]]([a-z]+)")  # (P)lay

_QUITTING = r"\b(quit(?!e)|exit|leave|end\b|stop|cash out)"
_SIDE_ISSUE = (
    r"\b(rule|instruct|help|how to|hint|about|stat|setting|option|load|save|fold|raise)|score"
)
_STANDING = r"\b(stand(?!ard)|stay|keep|hold|done|finish|none|no\b)"
_LABELS_BY_AIM = {
    Aim.PLAY: r"(?<!dis)play|start|\b(deal|begin|new\b|poker|game|continue|call|check|show|yes\b)",
    Aim.EXCHANGE: _EXCHANGE.pattern.removeprefix("(?i)") + r"|\bdraw|\byes\b",
    Aim.STAND: _STANDING + "|continue",
    Aim.LEAVE: _QUITTING + r"|\bno\b",
}


@lru_cache(1024)
def _bare_words(text: str) -> str:
    return re.sub(r"[\W\d]+", " ", text.lower()).strip()


@lru_cache(1024)
def read_question(text: str) -> Question:
    """Classify the text that was printed since the last hand or the last typed line."""
    lines = [line.strip()[-LONGEST_LINE:] for line in text.splitlines() if re.search(r"\w", line)]
    lines = lines[-LINES_OF_A_MENU:]
    text = "\n".join(lines)
    line = lines[-1] if lines else ""
    options = _options_in(text)
    kind = _kind_of(line, options)
    if kind is Kind.YES_OR_NO:
        options = _yes_and_no(line)
    return Question(kind, text, line, options)


def _kind_of(line: str, options: tuple[Option, ...]) -> Kind:
    if _yes_and_no(line):
        return Kind.YES_OR_NO
    is_about_cards = bool(_EXCHANGE.search(line))
    options_on_line = _options_in(line)
    ends_with_menu = len(options) > 1 and bool(options_on_line)
    if _AMOUNT.search(line) and not (is_about_cards or ends_with_menu or _PAUSE.search(line)):
        return Kind.AMOUNT
    if _MINUS_ONE.search(line) or (_POSITIONS.search(line) and len(options) < 3):
        return Kind.CARD
    if is_about_cards and _END_WORD.search(line) and len(options) < 2:
        return Kind.CARD
    if _PAUSE.search(line) and len(options_on_line) < 2:
        return Kind.PAUSE
    if ends_with_menu:
        return Kind.MENU
    if is_about_cards:
        return Kind.UNKNOWN  # most likely for cards, even under a numbered list
    if _NAME.search(line):
        return Kind.NAME
    if len(options) > 1 or options_on_line:
        return Kind.MENU
    return Kind.UNKNOWN


def _options_in(text: str) -> tuple[Option, ...]:
    options = [Option(key, key + rest) for key, rest in _INITIAL_OPTION.findall(text)]
    for form in _OPTION_FORMS:
        found = [Option(_as_typed(match["key"]), match["label"]) for match in form.finditer(text)]
        if len(found) > len(options):
            options = found
    return tuple(options)


def _yes_and_no(line: str) -> tuple[Option, ...]:
    words = _YES_OR_NO.search(line)
    if not words or len(_options_in(line)) > 1:  # as in "1 for yes or 2 for no"
        return ()
    return Option(words[1], "yes"), Option(words[2], "no")


def _as_typed(key: str) -> str:
    return "" if key.lower() == "enter" else key


def fitting_answers(question: Question, aim: Aim) -> list[str]:
    """Return what the question asks for, the best answer first. Empty if that is not known."""
    labels = {option.label.lower() for option in question.options}
    if question.kind is Kind.YES_OR_NO or labels == {"yes", "no"}:
        wanted = "yes" if _means_yes(question, aim) else "no"
        options = sorted(question.options, key=lambda option: option.label.lower() != wanted)
        return [option.key for option in options]
    if question.kind is Kind.PAUSE:
        return [""]
    if question.kind is Kind.NAME:
        return ["Player"]
    if question.kind is Kind.AMOUNT:
        return _amounts(question)
    return _keys_for(aim, question.options)


def guesses(question: Question) -> list[str]:
    """Return what else might be accepted, the likeliest first."""
    if question.kind is Kind.PAUSE or not question.line:
        return ["", "", "1"]  # it may skip a line first, or skip all blank ones
    if question.kind is Kind.CARD:
        return [question.end_word]
    keys = [option.key for option in question.options]
    if _OPEN_YES_OR_NO.search(question.line):
        return [*keys, "y", "yes", "1", ""]
    if question.line.endswith((".", "!", "*")):
        return [*keys, "", "1", "y", "p"]
    return [*keys, "1", "", "y", "p"]


def _means_yes(question: Question, aim: Aim) -> bool:
    def mentions(pattern: str) -> bool:
        # Only the question itself counts, and not what it says about the answers.
        wording = question.line.rpartition("?")[0] or _YES_OR_NO.sub("", question.line)
        return bool(re.search(pattern, wording.lower()))

    if aim is Aim.LEAVE:
        return mentions(_QUITTING)
    if aim is Aim.PLAY:
        return not mentions(f"{_QUITTING}|{_SIDE_ISSUE}")
    asks_to_stand = mentions(r"\b(stand(?!ard)|stay|keep (?!\w+ing)|hold|done|finish)")
    return asks_to_stand == (aim is Aim.STAND)


def _keys_for(aim: Aim, options: tuple[Option, ...]) -> list[str]:
    keys = []
    for option in options:
        label = option.label.lower()
        is_astray = aim is Aim.PLAY and re.search(f"{_QUITTING}|{_SIDE_ISSUE}", label)
        if re.search(_LABELS_BY_AIM[aim], label) and not is_astray:
            keys.append(option.key)
    return keys


def _amounts(question: Question) -> list[str]:
    if re.search("(?i)how many (?!chips)|number of (?!chips)", question.line):
        return ["1", "2"]
    amounts = ["10", "1", "100", "50", "5"]
    least = _LEAST_AMOUNT.search(question.text)
    if least:
        amounts.insert(0, str(max(1, int(least[1] or least[2]))))
    return amounts
