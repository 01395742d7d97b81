"""A folder, a zip or one file -> Submission."""
