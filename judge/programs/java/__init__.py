"""Builds Java programs."""
