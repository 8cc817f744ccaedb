"""Runs a Watten tournament on one laptop."""
