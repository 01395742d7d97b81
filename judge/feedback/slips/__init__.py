"""Proposes small edits to a program that builds. Nothing here builds or runs one.

code.py, statements.py, variables.py   read a source file, in any of the languages
edit.py, wording.py                    what an edit is, and how to point at its place
slips.py and the *_slips.py files      edits that undo the usual slips
borrowed.py, renaming.py               edits that make it more like a right program
"""
