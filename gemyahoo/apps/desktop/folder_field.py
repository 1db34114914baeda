"""A folder's items as things to pick from."""

from collections.abc import Callable, Mapping, Sequence

from gemyahoo.apps.desktop.folder_views import FolderView
from gemyahoo.apps.desktop.items import Item
from gemyahoo.apps.desktop.picking import PickField
from gemyahoo.gem.aes.events import ARROWS, Key, Mod
from gemyahoo.gem.aes.window import Window
from gemyahoo.gem.vdi.geometry import Rect


class FolderField(PickField):
    """An item's name is its path."""

    def __init__(self, window: Window, view: Callable[[], FolderView]) -> None:
        super().__init__()
        self._window, self._view = window, view
        self._chosen: tuple[object, object, list[int]] = None, None, []

    @property
    def area(self) -> Rect:
        return self._window.work

    @property
    def in_sight(self) -> range:
        top = self._window.offset.y
        return self._view().between(top, top + self.area.h)

    @property
    def chosen(self) -> list[Item]:
        """The selected items, in order. The info line asks with every frame, so their places are kept."""
        items = self._view().items
        if self._chosen[0] is not items or self._chosen[1] is not self.selected:
            self._chosen = (
                items,
                self.selected,
                [n for n, item in enumerate(items) if item.path in self.selected],
            )
        return [items[n] for n in self._chosen[2]]

    @property
    def cursor_index(self) -> int | None:
        return next((n for n, item in enumerate(self._view().items) if item.path == self.cursor), None)

    def shapes(self) -> Mapping[str, Sequence[Rect]]:
        view, (x, y, _, _), (left, top) = self._view(), self.area, self._window.offset
        return {
            view.items[n].path: [part.moved(x - left, y - top) for part in view.parts(n)]
            for n in self.in_sight
        }

    def go_to(self, index: int, since: int | None = None) -> None:
        """Put the cursor on the nearest item to that number, selecting all from `since` on the way."""
        view = self._view()
        if view.items:
            index = max(0, min(index, len(view.items) - 1))
            passed = () if since is None else view.items[min(since, index) : max(since, index) + 1]
            self.step_to(view.items[index].path, (item.path for item in passed))
            place = view.place(index).grown(0, view.top)
            self._window.reveal(place._replace(x=self._window.offset.x, w=1))

    def move_cursor(self, key: Key) -> bool:
        """Say whether the key is one that does. In a single column, Left and Right scroll."""
        view, here = self._view(), self.cursor_index
        page = max(1, self.area.h // view.cell.y) * view.columns
        steps = {name: way.x + way.y * view.columns for name, way in ARROWS.items()}
        steps |= {"page-up": -page, "page-down": page, "home": -len(view.items), "end": len(view.items)}
        if key.name not in steps:
            return False
        if key.name in ("left", "right") and view.columns == 1:
            self._window.scroll_by(steps[key.name] * self.area.w // 4, 0)
        elif here is None:
            self.go_to(self.in_sight.start + (0 if key.name in ARROWS else steps[key.name]))
        else:
            self.go_to(here + steps[key.name], here if Mod.SHIFT in key.mods else None)
        return True
