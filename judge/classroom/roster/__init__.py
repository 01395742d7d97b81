"""Turns a download into its students, and opens the work of each.

download.py  reads a class's folder or zip
students.py  finds whose each entry of it is, and attempts.py which of them to judge
work.py      opens one student's files
starter.py   finds the starter code among them, with git_history.py
"""
