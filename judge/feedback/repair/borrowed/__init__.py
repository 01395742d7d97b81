"""Proposes edits that bring a program closer to one that is known to be right."""
