"""The kinds of check that a part can have. Each has one home, with its keys, loading and running.

To add one, write a `kind.CheckKind` in a new folder and list it in `kinds.py`.
"""
