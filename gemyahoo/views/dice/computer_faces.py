"""The face of the computer on turn, which shows what it thinks of its dice."""

from enum import Enum

from gemyahoo.gem.aes import marks
from gemyahoo.gem.aes.marks import Mark, Snapshot
from gemyahoo.gem.aes.objects import Kind
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.sound.cues import Remark
from gemyahoo.views.screen import commentary
from gemyahoo.views.screen.table_view import TableView
from gemyahoo.views.style.program_files import own_resource

FILE, TREE = "FACES.RSC", "faces"
SIZES = Point(16, 16), Point(32, 16), Point(16, 32), Point(32, 32), Point(48, 48), Point(64, 64)
"""From the smallest up. The two that are not square are for pixels that are not."""


class Mood(Enum):
    CALM = "calm"
    GLAD = "glad"
    GLUM = "glum"


def face_name(level: str, mood: Mood, size: Point) -> str:
    return f"{level}.{mood.value}.{size.x}x{size.y}"


def face_marks(view: TableView, room: Rect) -> tuple[Mark, ...]:
    """As large as fits, at the room's right edge; nothing on a person's turn."""
    table, look = view.table, view.gem.look
    player = table.game.player
    if not (table.computers_turn and (level := player.computer or player.stand_in)):
        return ()
    across, down = look.mode.shape
    fitting = (size for size in reversed(SIZES) if size.x <= room.w and size.y <= room.h)
    size = next((size for size in fitting if size.x * across == size.y * down), SIZES[0])
    icon = own_resource(FILE).spec(TREE, face_name(level, _mood(view), size))
    place = room.centred(*size)._replace(x=room.right - size.x)
    return (marks.object_mark(look, Snapshot(Kind.CICON, 0, 0, icon), place),)


def _mood(view: TableView) -> Mood:
    table = view.table
    if table.intended and not table.game.entry(table.intended).points:
        return Mood.GLUM
    _, remark = (None, None) if view.tumble else commentary.after_throw(table.game)
    return Mood.CALM if remark is None else Mood.GLUM if remark is Remark.BAD_THROW else Mood.GLAD
