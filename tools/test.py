"""`python3 -m tools.test [PYTEST ARGUMENTS]`: runs the tests on every core, setting up first if need be."""

import sys

from tools.bootstrap import run

if __name__ == "__main__":
    # The last -n counts, so `-n 0` among the arguments gives a single process.
    run("pytest", ["-n", "auto", "--dist", "worksteal", *sys.argv[1:]], dev=True)
