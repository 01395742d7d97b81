"""Gives a stored class's code to `judge.similarity`, or exports it for other tools."""
