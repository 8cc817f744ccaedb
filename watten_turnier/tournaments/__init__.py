"""What is stored, how it is read, and every way to change it."""
