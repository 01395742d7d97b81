"""Makes further inputs for a part, and has the reference answer them."""
