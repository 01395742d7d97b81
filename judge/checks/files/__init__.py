"""Checks the files that must be handed in: that they are there, long enough, or filled in."""
