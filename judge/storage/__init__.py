"""Files on disk: atomic writes, YAML, the cache, and an assignment's Python hooks."""
