"""Reads a part's cases from YAML files and from folders."""
