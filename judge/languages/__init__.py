"""Each folder here is one language. language.py is the interface that they all have."""
