"""Pages for the players' phones."""
