"""YAML -> Assignment. What is particular to one kind of check is read by that kind."""
