"""What the host must offer for sound to be heard."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, IntEnum
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from gemyahoo.sound.dosound import Script
    from gemyahoo.sound.samples import Sample

RATE = 48000
"""Of everything that reaches the host, in frames a second."""


class Channel(Enum):
    """The Atari's two sources of sound. Each plays one thing at a time."""

    CHIP = 0
    DMA = 1


class Rank(IntEnum):
    """Nothing cuts off a sound of a higher rank, and nothing at all cuts off a voice."""

    CLICK = 0
    EFFECT = 1
    VOICE = 2


class Clip(NamedTuple):
    """A sound as read from its file, not yet rendered."""

    name: str
    source: Sample | Script


class Request(NamedTuple):
    channel: Channel
    rank: Rank
    patience: float
    """How many seconds late the sound may still start."""
    fetch: Callable[[], Clip | None]
    """Reads files, so it is called off the main thread, and only when the sound is about to start."""


class Speaker(Protocol):
    """Every method but `close` returns at once."""

    def play(self, request: Request) -> None: ...

    def set_gain(self, gain: float) -> None:
        """Scale what plays now and later, from 0 to 1."""

    def hush(self) -> None:
        """Stop whatever plays or waits."""

    def close(self) -> None: ...
