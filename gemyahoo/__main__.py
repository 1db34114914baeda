"""`python -m gemyahoo`."""

from gemyahoo.cli.main import main

raise SystemExit(main())
