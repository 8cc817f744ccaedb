"""Drawing rounds, changing them by hand, and repairing them."""
