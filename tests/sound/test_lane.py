import pytest

from gemyahoo.sound.lane import Lane
from gemyahoo.sound.speaker import Channel, Rank, Request

CLICK, EFFECT, VOICE = Rank


def starts(*asked):
    """When each (time, rank, patience, length) starts, or None, with a thread that wakes a little late."""
    lane, started = Lane(), [None] * len(asked)
    for now in (tick / 100 for tick in range(1000)):
        for number, (at, rank, patience, _) in enumerate(asked):
            if at == now:
                lane.ask(Request(Channel.DMA, rank, patience, lambda number=number: number), now)
        if now in [each[0] for each in asked] or now > lane.free_at + 0.005:
            while request := lane.take_due(now):
                started[request.fetch()] = now
                lane.started(request, now + asked[request.fetch()][3])
    assert not lane.has_waiting
    return started


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        pytest.param([(0, EFFECT, 0.25, 1), (0.5, EFFECT, 0.25, 1)], [0, 0.5], id="effect cuts effect"),
        pytest.param([(0, EFFECT, 0.25, 1), (0, VOICE, 1.2, 1)], [0, 1.01], id="voice waits for effect"),
        pytest.param([(0, EFFECT, 0.25, 5), (1, VOICE, 1.2, 1)], [0, 1], id="voice cuts a long effect"),
        pytest.param([(0, VOICE, 1.2, 1), (0, EFFECT, 0.25, 1)], [0, None], id="voice beats effect"),
        pytest.param([(0, VOICE, 1.2, 1), (0.9, EFFECT, 0.25, 1)], [0, 1.01], id="effect waits a moment"),
        pytest.param([(0, VOICE, 1.2, 2), (0.1, VOICE, 1.2, 1)], [0, None], id="stale voice is dropped"),
        pytest.param([(0, VOICE, 9, 1)] * 3, [0, 1.01, 2.02], id="greetings follow each other"),
        pytest.param([(0, VOICE, 1.2, 2), (0.5, EFFECT, 4, 5)], [0, 2.01], id="applause waits for voice"),
        pytest.param([(0, EFFECT, 4, 5), (1, CLICK, 0.25, 0.1)], [0, None], id="key click spares tune"),
        pytest.param(
            [(0, EFFECT, 0.25, 1), (0, VOICE, 1.2, 1), (0.9, EFFECT, 0.25, 1)],
            [0, 0.9, 0.9],
            id="more effects cannot starve a voice",
        ),
    ],
)
def test_turns(asked, expected):
    assert starts(*asked) == expected


def test_an_effect_is_dropped_if_the_device_took_too_long_to_open():
    lane = Lane()
    effect, voice = Request(Channel.DMA, EFFECT, 0.25, list), Request(Channel.DMA, VOICE, 1.2, list)
    lane.ask(effect, 0)
    lane.ask(voice, 0)
    assert (lane.take_due(0.5), lane.take_due(0.5)) == (voice, None)
