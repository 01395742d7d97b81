"""Parts that are `played`: the assignment's own player holds dialogues with the program."""

from judge.checks.play.table import Table

__all__ = ["Table"]
