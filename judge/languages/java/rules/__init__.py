"""Reads Java for the `forbid` and `require` rules."""
