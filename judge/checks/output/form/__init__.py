"""Tells an output that is wrong only in form from one that is wrong in substance.

1. profile.py learns from the expected answers what is frame, and what is the answer.
2. learn.py learns one rewrite of the program's outputs: what it adds, and what it calls things.
3. reading.py cuts an output down to its answer by that rewrite, and matching.py compares that.
4. slips.py names what the rewrite had to change, and restore.py rewrites outputs that are wrong.

Every step is linear in the output. docs/marks.md has the rules in words.
"""
