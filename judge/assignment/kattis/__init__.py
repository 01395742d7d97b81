"""Reads a Kattis problem package. docs/kattis.md says what is read, and what is refused."""
