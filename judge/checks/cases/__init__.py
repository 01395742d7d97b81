"""Checks a program's output against cases.

kind.py is the way in. casefile.py and tree.py read the cases, cases.py runs them, verdict.py judges
each run, and explain/ says why those that fail do. memory/ runs them again with the sanitizers.
"""
