"""What one screen draws and sounds with, whatever is on its table."""

from dataclasses import dataclass

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.font import Font
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.sound.cues import Cue
from gemyahoo.sound.mixer import Sound
from gemyahoo.views.screen.preferences import Preferences
from gemyahoo.views.style.type_sizes import name_font


@dataclass(eq=False)
class Stage:
    app: Application
    fonts: FontLibrary
    speaker: Sound
    preferences: Preferences

    @property
    def gem(self) -> Gem:
        return self.app.gem

    def name_font(self, font: Font, names: tuple[str, ...], width: int) -> Font:
        """That font, or a narrower one if that keeps more of the names whole."""
        return name_font(self.fonts, font, names, width)

    def sound(self, cue: Cue) -> None:
        self.speaker.dma = self.gem.machine.dma
        self.speaker.play(cue, self.preferences.sound)
