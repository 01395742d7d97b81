"""Holds source code to a short list of a linter's rules."""
