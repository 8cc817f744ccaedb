"""What the hall sees, and the end of the evening: prizes, ties and the reveal."""
