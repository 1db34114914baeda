"""One of SDL's windows with its pixels: the only place where the two pygames differ."""

import warnings
from collections.abc import Sequence
from typing import Any, Protocol

import pygame

from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.host.sdl import update_window

HAS_REAL_PIXELS: bool = getattr(pygame, "IS_CE", False)


class Pane(Protocol):
    frame: Any
    """pygame's `Window`. It measures in points, of which each holds several pixels on a dense screen."""

    def surface(self) -> pygame.Surface: ...

    def update(self, areas: Sequence[Rect]) -> None: ...

    def close(self) -> None: ...


def open_pane(title: str, icon: pygame.Surface | None) -> Pane:
    """Hidden, and of one pixel. Raises `pygame.error`."""
    pane: Pane = (_SharpPane if HAS_REAL_PIXELS else _PlainPane)(title, icon)
    # SDL may make the window anew for its first surface, and would then forget the full screen.
    # So that one is made now, while it costs nothing.
    pane.surface()
    return pane


class _SharpPane:
    """pygame-ce's, which has all the pixels of a dense screen."""

    def __init__(self, title: str, icon: pygame.Surface | None) -> None:
        community_edition: Any = pygame
        self.frame = community_edition.Window(title, (1, 1), hidden=True, allow_high_dpi=True)
        if icon:
            self.frame.set_icon(icon)

    def surface(self) -> pygame.Surface:
        surface: pygame.Surface = self.frame.get_surface()
        return surface

    def update(self, areas: Sequence[Rect]) -> None:
        if not update_window(self.frame.id, areas):
            self.frame.flip()

    def close(self) -> None:
        self.frame.destroy()


class _PlainPane:
    """The original pygame's, which a dense screen enlarges."""

    def __init__(self, title: str, icon: pygame.Surface | None) -> None:
        from pygame._sdl2.video import Window

        pygame.display.set_caption(title)
        if icon:
            pygame.display.set_icon(icon)
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self.frame: Any = Window.from_display_module()

    def surface(self) -> pygame.Surface:
        return pygame.display.get_surface()

    def update(self, areas: Sequence[Rect]) -> None:
        pygame.display.update(areas)

    def close(self) -> None:
        """It goes with `pygame.display.quit`."""
