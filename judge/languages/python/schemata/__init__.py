"""Runs a Python program with edits that can be switched on."""
