"""Tells a screen reader what has changed in whatever has the keyboard."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from gemyahoo.gem.aes.screen import Layer
from gemyahoo.gem.aes.speech.parts import Part, joined
from gemyahoo.gem.host import SpeakingHost
from gemyahoo.language import worded

if TYPE_CHECKING:
    from gemyahoo.gem.aes.gem import Gem
    from gemyahoo.gem.aes.window import Window

_BREATH = 1.0
"""Seconds. A sentence that the program itself cuts off sooner has hardly begun, and is said again."""

_Heard = Mapping[Hashable, Part]


@runtime_checkable
class Spoken(Protocol):
    def spoken(self) -> Iterable[Part]:
        """What there is to say of it now, in that order."""


class _Utterance(NamedTuple):
    speaker: object
    heard_before: _Heard
    asides: Sequence[str]
    actions: int
    time: float


class Narrator:
    """While nobody listens, it describes nothing."""

    def __init__(self, gem: Gem) -> None:
        self._gem = gem
        self._host = gem.host if isinstance(gem.host, SpeakingHost) else None
        self._heard: dict[object, _Heard] = {}
        """By program, menu or dialog, from the bottom up."""
        self._asides: list[str] = []
        self._last: _Utterance | None = None
        self._window: Window | None = None
        """The one that was on top."""

    @property
    def is_heard(self) -> bool:
        return self._host is not None and self._host.is_heard

    def say(self, text: str) -> None:
        """Something that is no part of the screen, such as the answer to a key."""
        if text and self.is_heard:
            self._asides.append(worded(text))

    def start_afresh(self) -> None:
        """For a listener who has heard nothing yet."""
        self._heard, self._last = {}, None

    def tell(self) -> None:
        gem = self._gem
        if not (self._host and self._host.is_heard and gem.front):
            if self._heard:
                self.start_afresh()
            return
        *covered, speaker = self._speakers()
        before, parts = self._heard.get(speaker, {}), parts_of(speaker)
        if self._window and not self._window.is_open and not covered:
            before = _without_focus(before)
        if covered and gem.front not in self._heard:
            self._asides.insert(0, f"{worded(gem.front.name)}.")
        self._window = gem.top_window
        self._heard = {each: _without_focus(self._heard.get(each, {})) for each in covered}
        self._heard[speaker] = {part.name: part for part in parts}
        asides, self._asides = self._asides, []
        if not (asides or _news(parts, before)):
            return
        last, now = self._last, gem.now()
        if last and (last.speaker, last.actions) == (speaker, gem.actions) and now - last.time < _BREATH:
            before, asides = last.heard_before, [*last.asides, *asides]
        self._last = _Utterance(speaker, before, asides, gem.actions, now)
        self._host.say(joined([*asides, *_news(parts, before)]))

    def _speakers(self) -> list[Spoken | Layer]:
        """From the bottom up; the last has the keyboard."""
        gem = self._gem
        assert gem.front
        menu = [gem.front.menu_bar] if gem.front.menu_bar.is_dropped else []
        # Outlines and grow boxes have no words.
        wordy = [each for each in gem.overlays if isinstance(each, Spoken) or _news(parts_of(each), {})]
        return [gem.front, *menu, *wordy]


def parts_of(speaker: Spoken | Layer) -> list[Part]:
    """A layer that says nothing of itself is read as it is drawn."""
    if isinstance(speaker, Spoken):
        return list(speaker.spoken())
    from gemyahoo.gem.aes.speech.drawn import words_on

    return [Part("words", words_on(speaker.sheets()))]


def _news(parts: Iterable[Part], heard: _Heard) -> list[str]:
    def news(part: Part) -> str:
        if part.name not in heard:
            return part.text if part.opening is None else part.opening
        return "" if part.text == heard[part.name].text else part.text

    return list(filter(None, map(news, parts)))


def _without_focus(heard: _Heard) -> _Heard:
    return {name: part for name, part in heard.items() if not part.is_focus}
