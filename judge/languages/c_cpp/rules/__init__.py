"""Reads C and C++ for the `forbid` and `require` rules."""
