import os
from unittest import mock

import pytest

from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.host.pygame_host import PygameHost
from gemyahoo.host.window import Window
from tests.host.echo import PALETTE


@pytest.fixture
def window():
    """One that nobody sees."""
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"), Window("Test", windowed=True) as window:
        yield window


@pytest.fixture
def host(window):
    """A host in this process, showing st-low in a window of 640 by 400."""
    with PygameHost(window) as host:
        host.set_mode(mode_named("st-low"), PALETTE)
        host.wait(0)
        yield host
