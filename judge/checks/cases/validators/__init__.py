"""Judges a part's cases with a checker or an interactor. Kattis calls both validators.

load.py reads the keys, running.py runs the cases, and protocol.py calls the validator and reads its
answer. For a Kattis package, contest.py adds its limits and default.py its comparison.
"""
