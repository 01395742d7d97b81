"""Builds and runs tests that are written for pytest and unittest."""
