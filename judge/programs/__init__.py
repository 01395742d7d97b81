"""Finds a submission's programs, builds them, and chooses one for each part."""
