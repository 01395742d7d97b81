"""Report -> text. There is a module for each format, and none of them works out a mark."""

NOT_CONTAINED = "Not contained (--no-sandbox): programs ran with your own rights."
