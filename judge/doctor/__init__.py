"""Tries what works on this machine, for the command `doctor`."""
