"""`python3 -m tools.play [ARGUMENTS]`: runs gemyahoo from the checkout, setting up first if need be."""

import sys

from tools.bootstrap import run

if __name__ == "__main__":
    run("gemyahoo", sys.argv[1:], dev=False)
