"""Pages for everyone in the hall."""
