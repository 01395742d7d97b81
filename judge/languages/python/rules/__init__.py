"""Reads Python for the `forbid` and `require` rules."""
