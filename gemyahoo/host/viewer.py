"""Handing a document to the host's own viewer."""

import os
import subprocess
import sys
import threading
from pathlib import Path


def open_document(path: Path) -> bool:
    """Whether a viewer could be asked. It runs on its own: we neither wait for it nor hear from it."""
    # An absolute path cannot be taken for an option or an address. It is the real one, since the Microsoft
    # Store's Python sees an AppData folder that other programs don't.
    document = os.path.realpath(path)
    try:
        if sys.platform == "win32":
            os.startfile(document)
        else:
            viewer = subprocess.Popen(
                ["open" if sys.platform == "darwin" else "xdg-open", document],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            threading.Thread(target=viewer.wait, daemon=True).start()  # Leaves no zombie.
    except OSError:
        return False
    return True
