"""The tree of Color Dice, which both games' resource files hold."""

from gemyahoo.gem.aes.objects import Obj
from gemyahoo.views.die_picture import COLOR_DICE_TREE, color_die_name
from gemyahoo.views.die_shape import SPINS
from tools.art.shaded_die import shaded_die
from tools.art.specs import colour_icon, shelf


def dice_tree() -> Obj:
    poses = [(face, 0) for face in range(7)] + [(0, spin) for spin in range(1, SPINS)]
    icons = {
        color_die_name(width, face, spin): colour_icon(shaded_die((width, 48), face, spin), depths=(4, 8))
        for width in (48, 24)
        for face, spin in poses
    }
    return shelf(COLOR_DICE_TREE, icons)
