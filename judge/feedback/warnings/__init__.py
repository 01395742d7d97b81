"""Finds code that is often a mistake, and passes on only what a trial shows to matter."""
