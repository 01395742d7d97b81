"""Checks what a submission's source must not use, and what it must."""
