"""A folder, an archive or one file -> Submission."""
