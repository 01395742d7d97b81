"""Fails a case of a C or C++ program for a memory error or a leak."""
