"""Checks the style of C++ source."""
