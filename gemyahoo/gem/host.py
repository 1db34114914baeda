"""What GEM needs from the machine it runs on."""

from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

from gemyahoo.gem.aes.events import Event
from gemyahoo.gem.vdi.canvas import Pixels
from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.gem.vdi.modes import Mode
from gemyahoo.gem.vdi.pointer import Pointer


class Host(Protocol):
    def now(self) -> float:
        """Seconds, on a clock that never goes back."""

    def wait(self, deadline: float | None) -> Sequence[Event]:
        """Sleep until there is input, the deadline has come, or offloaded work has ended."""

    def offload(self, work: Callable[[], None]) -> None:
        """Run `work` beside the main loop, and end the current or next `wait` when it is done."""

    def set_mode(self, mode: Mode, palette: Pixels) -> None:
        """Show that mode from now on; `palette` has a row of red, green, blue per VDI colour."""

    def set_pointer(self, pointer: Pointer) -> None: ...

    def present(self, pixels: Pixels, painted: Sequence[Rect] = ()) -> None:
        """Show a whole frame of VDI colours. The array is drawn into again afterwards.

        Where `painted` names any parts, nothing else differs from the last frame.
        """


@runtime_checkable
class SpeakingHost(Protocol):
    """What a host adds if it can hand sentences to the player's screen reader."""

    @property
    def is_heard(self) -> bool:
        """Whether a reader listens now. A change ends the current or next `wait`."""

    def say(self, text: str) -> None:
        """It may cut the last sentence off. Never waits for the reader."""
