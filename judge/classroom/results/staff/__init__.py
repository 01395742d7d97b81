"""Reads and edits the staff's two files. An edit keeps the rest as a person wrote it."""
