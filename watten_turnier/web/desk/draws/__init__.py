"""Drawing rounds, and changing them by hand."""
