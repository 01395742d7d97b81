"""Builds and runs tests that are written for JUnit."""
