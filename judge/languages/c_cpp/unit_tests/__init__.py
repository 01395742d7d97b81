"""Builds and runs tests that are written for GoogleTest, Catch2 and doctest."""
