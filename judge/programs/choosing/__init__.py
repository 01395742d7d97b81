"""Decides which of a submission's programs answers which part."""
