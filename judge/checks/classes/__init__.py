"""Checks the classes that an assignment requires: their shape, their use and their behaviour."""
