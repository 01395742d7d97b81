"""Checks the files that must be handed in."""
