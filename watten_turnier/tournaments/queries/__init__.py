"""What follows from a state: standings, prizes, the next step. Always computed, never stored."""
