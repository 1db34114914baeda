"""A speaker for tests: it reads each sound's file at once, renders nothing, and notes what it was."""

from random import Random
from typing import NamedTuple

from gemyahoo.assets import SOUNDS
from gemyahoo.sound.mixer import Sound
from gemyahoo.sound.speaker import Channel


class Heard(NamedTuple):
    name: str
    """The file's name without its extension, such as "LANDING" or "GOOD3"."""
    channel: Channel


class RecordingSpeaker:
    """Every sound ends as it starts, so none is dropped or cut off."""

    def __init__(self):
        self.heard = []
        self.last_clip = None
        self.gain = 1.0
        self.hushes = 0
        self.closed = False

    def play(self, request):
        if clip := request.fetch():
            self.last_clip = clip
            self.heard.append(Heard(clip.name, request.channel))

    def set_gain(self, gain):
        self.gain = gain

    def hush(self):
        self.hushes += 1

    def close(self):
        self.closed = True

    def take(self):
        """What was heard since the last call, as (name, channel) pairs."""
        heard, self.heard = self.heard, []
        return heard

    def take_names(self):
        return [name for name, _ in self.take()]


def recorded_sound(user_folder, own_folder=SOUNDS, seed=0):
    """A `Sound` with the speaker that listens to it."""
    speaker = RecordingSpeaker()
    return Sound(speaker, own_folder, user_folder, Random(seed)), speaker
