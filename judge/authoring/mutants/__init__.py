"""Finds the gaps in an assignment's cases: edits that make the reference wrong, and still pass.

search.py      the whole search, for each of the reference's programs
edited.py      runs one program with its edits, on the cases and on new inputs
sanitized.py   builds it again, to tell a mistake from undefined behaviour
inputs.py      makes the new inputs, and says which are fair
literals.py    finds the reference's own numbers and words, at which they aim
closing.py     chooses a few small inputs that show every gap
offer.py       puts the gaps in words, and those inputs in a case file
"""
