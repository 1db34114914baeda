import pytest

from tools.monkey import rampage


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.slow
def test_random_input_breaks_nothing(seed):
    assert sum(rampage(seed, 2400, events_a_start=300)) >= 2400
