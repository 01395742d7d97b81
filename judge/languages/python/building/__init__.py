"""Prepares Python programs."""
