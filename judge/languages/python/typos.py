"""The slips of typing that belong to Python."""

from judge.feedback.typos.ability import Typos
from judge.feedback.typos.idioms import REVERSED, Idiom, borrowed, equals_after


class PythonTypos(Typos):
    idioms = (
        *borrowed({"&&": " and ", "||": " or ", "elseif": "elif", "elsif": "elif"} | REVERSED),
        Idiom(r"^\s*(else +if)\b", ("elif",)),
        # Not with a last comma, which keeps Python 2 from ending the line.
        Idiom(
            r'(?:^|:)\s*print( +|(?="|\s*$))(?![ (]|>>)(?:[^;]*?[^\s,;])?()\s*$',
            ("(", ")"),
            "'print' needs brackets",
            error="call to 'print'",
            is_everywhere=True,
        ),
        equals_after(r"^\s*(?:if|elif|while)\b *\(?", "SyntaxError"),
    )
