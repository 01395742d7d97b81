"""Checks a program's output against cases."""
