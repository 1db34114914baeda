import os
from pathlib import Path
from random import Random, SystemRandom

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# For the real program, which follows the system.
os.environ["LANGUAGE"] = "en"

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_addoption(parser):
    parser.addoption(
        "--renew-pictures", action="store_true", help="approve today's screens in tests/approved"
    )
    parser.addoption("--luck", type=int, default=0, metavar="N", help="other dice for games without a seed")


@pytest.fixture(autouse=True)
def repeatable_luck(request, monkeypatch):
    """The system's entropy follows from the test's name, so games without a seed go alike in every run."""
    luck = Random(f"{request.node.nodeid} {request.config.getoption('luck')}")
    monkeypatch.setattr(SystemRandom, "random", staticmethod(luck.random))
    monkeypatch.setattr(SystemRandom, "getrandbits", staticmethod(luck.getrandbits))
    monkeypatch.setattr(os, "urandom", luck.randbytes)


@pytest.fixture(scope="session")
def shared():
    """The folder of reference pictures and real files beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("needs the reference data in ../shared")
    return SHARED


@pytest.fixture
def made_up(monkeypatch):
    """The made-up language. It is among the known ones meanwhile, as "xx", and its longer form as "xl"."""
    from gemyahoo.language import languages
    from tests.made_up_language import LONGER, MADE_UP

    for language in (MADE_UP, LONGER):
        monkeypatch.setitem(languages(), language.code, language)
    return MADE_UP


@pytest.fixture
def data(tmp_path):
    """The player's data folder; it does not exist yet."""
    return tmp_path / "data"


@pytest.fixture
def start(data):
    """Starts the program with command-line arguments, and gives its pilot. `pilot.speaker` records.

    Where the first screen would come up, Triple Yahoo does, unless `first_screen` is set.
    """
    from gemyahoo.cli.arguments import parse
    from gemyahoo.cli.boot import is_first_start
    from tests.sound.fakes import RecordingSpeaker
    from tools.pilot import Pilot

    pilots = []

    def start(*arguments, first_screen=False):
        if not first_screen and is_first_start(parse(["--data-dir", str(data), *map(str, arguments)])):
            arguments = "--game", "triple", *arguments
        speaker = RecordingSpeaker()
        pilots.append(pilot := Pilot(data, *arguments, speaker=speaker))
        pilot.speaker = speaker
        return pilot

    yield start
    for pilot in pilots:
        pilot.kill()
