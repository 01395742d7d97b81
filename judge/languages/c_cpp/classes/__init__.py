"""Checks the shape, the use and the behaviour of C++ classes."""
