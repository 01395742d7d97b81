"""Finds the pairs of submissions that are alike enough for a person to look at.

code.py           which files are compared
engine.py         their fingerprints
index.py          who shares how much, once given and widely shared code is left out
wrong_answers.py  who gives the same rare wrong answers
choice.py         which of those pairs are worth a look
"""
