"""Opens the audio device without a word on the terminal or a pause in the game."""

import ctypes
import struct
from contextlib import suppress

import pygame

from gemyahoo.host.sdl import quiet_stderr, sdl_library
from gemyahoo.sound.speaker import RATE

_BUFFER_FRAMES = 512
_INIT_AUDIO, _SIGNED_16 = 0x10, 0x8010
_AUDIO_SPEC = "iHBBHHIPP"


def open_mixer(doubtful: bool) -> bool:
    """Whether pygame's mixer is now open, as 16-bit stereo at `RATE`.

    pygame keeps every other thread waiting while it tries, and failing can take a tenth of a second. So a
    `doubtful` device is first tried through ctypes, which lets them run.
    """
    with quiet_stderr():
        sdl = sdl_library() if doubtful else None
        if sdl is not None:
            _silence_complaints(sdl)
            if not _can_open(sdl):
                return False
        try:
            pygame.mixer.init(RATE, -16, 2, _BUFFER_FRAMES, allowedchanges=0)
        except pygame.error:
            return False
    return True


def _can_open(sdl: ctypes.CDLL) -> bool:
    if sdl.SDL_InitSubSystem(_INIT_AUDIO) != 0:
        return False
    wanted = struct.pack(_AUDIO_SPEC, RATE, _SIGNED_16, 2, 0, _BUFFER_FRAMES, 0, 0, 0, 0)
    device = sdl.SDL_OpenAudioDevice(None, 0, wanted, None, 0)
    if device:
        sdl.SDL_CloseAudioDevice(device)
    sdl.SDL_QuitSubSystem(_INIT_AUDIO)
    return bool(device)


def _silence_complaints(sdl: ctypes.CDLL) -> None:
    """Those that ALSA would print later, when the device falls behind or is unplugged."""
    with suppress(OSError):
        alsa = sdl if hasattr(sdl, "snd_lib_error_set_handler") else ctypes.CDLL("libasound.so.2")
        # Any harmless C function will do. One in Python would make the audio thread wait for ours.
        alsa.snd_lib_error_set_handler(sdl.SDL_GetTicks)
