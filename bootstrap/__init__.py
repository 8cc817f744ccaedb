"""Sets up a checkout for `run`, `run.bat` and `check`, with nothing but Python's standard library."""
