"""Turns people's files into teams and results."""
