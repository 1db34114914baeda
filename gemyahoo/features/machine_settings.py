"""What NEWDESK.INF remembers for all games."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

from gemyahoo.errors import GemYahooError
from gemyahoo.gem.vdi.modes import MACHINES, MODES, Machine, Mode, mode_named
from gemyahoo.rules import fields
from gemyahoo.rules.card import Variant
from gemyahoo.rules.variants import FIRST_VARIANT, VARIANTS
from gemyahoo.sound.mixer import FULL_VOLUME
from gemyahoo.storage.settings.location import setting_passed_over

SCALINGS = ("fill", "integer", "4:3")
MONITOR_LOOKS = ("scanlines", "paper", "border")


class Picture(NamedTuple):
    """How the Atari's screen is laid on the host's."""

    scaling: str = SCALINGS[0]
    monitor: frozenset[str] = frozenset()


_READERS: dict[str, Callable[[object, str], Any]] = {
    "mode": lambda value, what: mode_named(fields.text(value, what)),
    "machine": lambda value, what: MACHINES[fields.word(value, what, MACHINES)],
    "game": lambda value, what: VARIANTS[fields.word(value, what, VARIANTS)],
    "scaling": lambda value, what: fields.word(value, what, SCALINGS),
    "monitor": lambda value, what: frozenset(
        fields.word(v, what, MONITOR_LOOKS) for v in fields.items(value, what)
    ),
    "volume": fields.integer,
    "muted": fields.flag,
    "language": fields.text,
}


class MachineSettings(NamedTuple):
    mode: Mode = MODES["falcon-256"]
    machine: Machine = MACHINES["falcon"]
    game: Variant = FIRST_VARIANT
    scaling: str = SCALINGS[0]
    monitor: frozenset[str] = frozenset()
    volume: int = FULL_VOLUME
    muted: bool = False
    language: str | None = None
    """None follows the system."""

    @classmethod
    def from_json(cls, found: fields.Json, complain: Callable[[str], None]) -> Self:
        """A setting that makes no sense is named, and takes its first value."""
        values = {}
        for name, read in _READERS.items():
            try:
                if found.get(name) is not None:
                    values[name] = read(found[name], f'"{name}"')
            except GemYahooError as error:
                complain(setting_passed_over(error))
        if "mode" in values:
            values.setdefault("machine", MACHINES[values["mode"].machine])
        return cls(**values)

    def with_video(self, mode: str | None, machine: str | None) -> Self:
        """A named mode brings its natural machine, unless one is named too. Raises `GemYahooError`."""
        chosen = mode_named(mode) if mode is not None else self.mode
        machine = machine or (chosen.machine if mode else self.machine.name)
        return self._replace(mode=chosen, machine=MACHINES[machine])
