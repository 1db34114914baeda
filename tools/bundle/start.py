"""What the bundle's program runs."""

import os

from gemyahoo.cli.main import main

# PyInstaller has put the bundle's libraries first, which would break the viewer and the desktop's tools.
os.environ.pop("LD_LIBRARY_PATH", None)
if players_own := os.environ.get("LD_LIBRARY_PATH_ORIG"):
    os.environ["LD_LIBRARY_PATH"] = players_own

raise SystemExit(main())
