"""Builds a C or C++ program with edits that can be switched on."""
