"""Proposes the edits that undo the usual slips. Nothing here builds or runs a program.

`proposals.py` lists them. Those that belong to one language are in its folder, behind `ability.py`.
"""
