"""Finds the line of a mistake: the place of the smallest edit that makes a program right.

lines.py     one part's search from start to end, and the hints for its findings
trials.py    runs the edited program, within a budget
tester.py    says whether a choice of edits is right, and whether to trust it
singly.py    tries the usual slips, one at a time and then on top of each other
towards.py   takes from a right program only what is needed
"""
