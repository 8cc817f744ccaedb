"""What an organiser keeps across tournaments: the register of people, and series."""
