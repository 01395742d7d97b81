"""Repairs a program that fails to build for a slip of typing, where that leaves no choice.

search.py     takes one error at a time, and keeps an edit if it alone gets past that error
copies.py     the subject whose probe is a build
ability.py    what a language tells of its words, its messages and its own slips
tokens.py     the code around an error, and edits of it
signs.py, braces.py, spelling.py, idioms.py   propose the edits
trees.py      drops those that leave bad syntax, or code that nobody means
"""
