import os
from pathlib import Path

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_addoption(parser):
    parser.addoption(
        "--renew-pictures", action="store_true", help="approve today's screens in tests/approved"
    )


@pytest.fixture(scope="session")
def shared():
    """The folder of reference pictures and real files beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("needs the reference data in ../shared")
    return SHARED


@pytest.fixture
def data(tmp_path):
    """The player's data folder; it does not exist yet."""
    return tmp_path / "data"


@pytest.fixture
def start(data):
    """Starts the program with command-line arguments, and gives its pilot. `pilot.speaker` records."""
    from tests.sound.fakes import RecordingSpeaker
    from tools.pilot import Pilot

    pilots = []

    def start(*arguments):
        speaker = RecordingSpeaker()
        pilots.append(pilot := Pilot(data, *arguments, speaker=speaker))
        pilot.speaker = speaker
        return pilot

    yield start
    for pilot in pilots:
        pilot.kill()
