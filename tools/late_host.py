"""A machine whose second thread is as slow and as disorderly as a test likes."""

from collections.abc import Callable

from tools.pilot import VirtualHost


class LateHost(VirtualHost):
    """Offloaded work waits until it is asked for, in any order."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting: list[Callable[[], None]] = []

    def offload(self, work: Callable[[], None]) -> None:
        self.waiting.append(work)

    def finish(self, number: int = 0) -> None:
        """Do one piece of the work that waits. The program learns of it when the pilot next posts."""
        self.waiting.pop(number)()
