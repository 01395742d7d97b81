"""Carries the staff's work over from the results folders of earlier releases."""
