"""Says why cases fail. It looks only at visible cases, and never changes a verdict."""
