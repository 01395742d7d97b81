"""Judges a part's cases with a checker or an interactor, as Kattis calls them.

load.py reads the keys. cases.py runs the cases, and protocol.py calls the validator and reads its
answer. programs.py builds it. For packages, default.py is the comparison and timing.py the limit.
"""
