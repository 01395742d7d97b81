"""Report -> text: a function for each format. These see only the model."""

NOT_CONTAINED = "Not contained (--no-sandbox): programs ran with your own rights."
