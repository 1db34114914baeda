"""One of SDL's windows with its pixels: the only place where the two pygames differ."""

import warnings
from collections.abc import Sequence
from typing import Any, Protocol

import pygame

from gemyahoo.gem.vdi.geometry import Rect
from gemyahoo.host.layout import Size
from gemyahoo.host.sdl import update_window


class Pane(Protocol):
    frame: Any
    """pygame's `Window`. It measures in points, of which each holds several pixels on a dense screen."""

    def surface(self) -> pygame.Surface: ...

    def update(self, areas: Sequence[Rect]) -> None: ...

    def close(self) -> None: ...


def open_pane(title: str, icon: pygame.Surface | None, size: Size) -> Pane:
    """Hidden at first. Raises `pygame.error`."""
    return (_SharpPane if getattr(pygame, "IS_CE", False) else _PlainPane)(title, icon, size)


class _SharpPane:
    """pygame-ce's, which has all the pixels of a dense screen."""

    def __init__(self, title: str, icon: pygame.Surface | None, size: Size) -> None:
        community_edition: Any = pygame
        self.frame = community_edition.Window(title, size, hidden=True, allow_high_dpi=True)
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

    def __init__(self, title: str, icon: pygame.Surface | None, size: Size) -> None:
        from pygame._sdl2.video import Window

        pygame.display.set_caption(title)
        if icon:
            pygame.display.set_icon(icon)
        # Small at first, since pygame clears it, and SDL discards the pixels of a window that changes size.
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self.frame: Any = Window.from_display_module()
        self.frame.size = size

    def surface(self) -> pygame.Surface:
        return pygame.display.get_surface()

    def update(self, areas: Sequence[Rect]) -> None:
        pygame.display.update(areas)

    def close(self) -> None:
        """It goes with `pygame.display.quit`."""
