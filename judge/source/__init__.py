"""Reads and edits source code, in the same terms for every language."""
