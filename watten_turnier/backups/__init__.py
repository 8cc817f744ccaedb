"""Backup files, and the snapshots that are taken by themselves. docs/backups.md describes both."""
