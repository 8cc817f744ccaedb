"""Pages for the organiser and the helpers."""
