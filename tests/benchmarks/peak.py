"""Runs a command, then prints its seconds and the kilobytes of its largest process.

A script of its own, because a child's peak starts at its parent's.
"""

import resource
import subprocess
import sys
from time import perf_counter

if __name__ == "__main__":
    started = perf_counter()
    subprocess.run(sys.argv[1:], check=True)
    print(perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
