"""The slips of typing that belong to Java."""

import re

from judge.feedback.typos.ability import Typos
from judge.feedback.typos.idioms import borrowed, with_braces
from judge.feedback.typos.tokens import Token, Tokens
from judge.source.edit import Edit


class JavaTypos(Typos):
    idioms = (*borrowed({"and": "&&", "or": "||"}), *with_braces("converted to boolean"))

    def has_home(self, file: Tokens, name: str) -> bool:
        return bool(re.search(rf"import {self.homes[name]}\.(\*|{name};)", file.masked))

    def with_homes(self, file: Tokens, names: list[Token]) -> Edit:
        """The imports share a line with other code, so that every line keeps its number."""
        text = " ".join(sorted({f"import {self.homes[each.text]}.{each.text};" for each in names}))
        first = file.all[0]
        change = first.start, first.start, f"{text} "
        if first.text == "package":
            end = file.on_line(first.line)[-1].end
            change = end, end, f" {text}"
        return file.edit([change], f"'{text}' is missing", "home")
