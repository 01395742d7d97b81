"""Works out the marks."""
