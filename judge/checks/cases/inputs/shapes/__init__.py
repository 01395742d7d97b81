"""Learns the shape of a part's input from its visible cases, to shrink and to vary inputs.

`search` finds the `layout` that all the inputs have, and `reading` takes an input apart by it.
`values`, `sizes` and `rules` say what else they all keep to, and `shape` puts these together.
`shrink` and `vary` propose edits, and keep only those that the shape allows. No program runs here.
"""
