"""Results -> Findings. A finding never changes a verdict."""
