"""Says what is wrong with a submission, and where. It never changes a verdict."""
