"""`python -m watten_turnier`."""

import sys

from watten_turnier.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
