"""Builds a Java program with edits that can be switched on."""
