import pytest

from tests.gem.program import SamplePilot


@pytest.fixture
def pilot():
    """On the sample program, in the ST's high resolution."""
    yield (pilot := SamplePilot())
    pilot.gem.shut_down()
