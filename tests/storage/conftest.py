import pytest

from gemyahoo.apps.catalogue import FILES
from gemyahoo.storage.folder import DataFolder


@pytest.fixture
def home(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def launch(home):
    """Starts another copy of the program on the data folder."""
    copies = []

    def another():
        copies.append(DataFolder(home, FILES))
        return copies[-1]

    yield another
    for copy in copies:
        copy.close()


@pytest.fixture
def folder(launch):
    return launch()
