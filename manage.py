#!/usr/bin/env python
"""The commands of `watten-turnier`, and Django's own."""

import sys

from watten_turnier.cli.main import manage

if __name__ == "__main__":
    sys.exit(manage(sys.argv[1:]))
