"""What one screen draws and sounds with, whatever is on its table."""

from dataclasses import dataclass

from gemyahoo.gem.aes.application import Application
from gemyahoo.gem.aes.gem import Gem
from gemyahoo.gem.vdi.font_library import FontLibrary
from gemyahoo.sound.cues import Cue
from gemyahoo.sound.mixer import Sound
from gemyahoo.views.screen.preferences import Preferences


@dataclass(eq=False)
class Stage:
    app: Application
    fonts: FontLibrary
    speaker: Sound
    preferences: Preferences

    @property
    def gem(self) -> Gem:
        return self.app.gem

    def sound(self, cue: Cue) -> None:
        self.speaker.dma = self.gem.machine.dma
        self.speaker.play(cue, self.preferences.sound)
