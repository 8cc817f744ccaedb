"""Backup files, and the snapshots that are taken by themselves. docs/backups.md describes both."""

from .snapshots import after_result, before_migration, snapshot
from .timer import keep_watch

__all__ = ["after_result", "before_migration", "keep_watch", "snapshot"]
