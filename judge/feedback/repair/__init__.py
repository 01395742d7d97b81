"""Repairs a program one fault at a time. A repair shows a mistake's line, and what is its doing.

lines.py      one part's search from start to end: by the usual slips, and then by borrowed edits
facts.py      names the wrong facts of a run, and holds what a repair puts right
suspects.py   says how near each statement is to a wrong line of output
singly.py     takes one failing case after another, and tries the edits on it
towards.py    takes from a right program only what is needed
evidence.py   says whether a patch is a repair
extent.py     says whether a repair is small enough to point at
wording.py    puts its place in words
"""
