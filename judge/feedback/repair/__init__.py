"""Finds the line of a mistake: the place of the smallest edit that makes a program right.

lines.py      one part's search from start to end, and the hints for its findings
evidence.py   says whether a patch is a repair, and how suspect an edit's place is
singly.py     tries the usual slips, one at a time and then on top of each other
towards.py    takes from a right program only what is needed
extent.py     says whether a repair is small enough to point at
wording.py    puts its place in words
"""
