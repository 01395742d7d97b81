"""Parts with `forbid` or `require`.

`program_files.py` finds a program's files, and `reader.py` outlines each through its language's
query. `calls.py` joins the outlines, `search.py` finds a rule's uses, and `verdicts.py` rules.
"""
