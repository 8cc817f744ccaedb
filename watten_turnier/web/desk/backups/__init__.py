"""What is kept: backups, restoring, the log, and erasing."""
