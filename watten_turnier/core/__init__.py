"""The rules as plain values and functions: no Django, no files, no clock."""
