"""Mends the slips of typing that keep a program from compiling."""
