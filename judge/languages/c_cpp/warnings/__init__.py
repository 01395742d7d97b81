"""Finds C and C++ code that is often a mistake."""
