"""The desktop."""

from gemyahoo.gem.aes.backdrop import Backdrop
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.table.system import System


class Desktop(Backdrop):
    def __init__(self, gem: Gem, system: System) -> None:
        super().__init__(gem)
