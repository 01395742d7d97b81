"""Builds C and C++ programs."""
