"""Submission -> Programs: finds what could be run (discover.py), and builds it (builder.py)."""
