"""What a Mac, an input method or a dense screen sends, injected into the host."""

import ctypes
import os
import struct
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

from gemyahoo.gem.aes.events import Composing, Dropped, Key, Modifiers, Motion, Quit, Text
from gemyahoo.gem.vdi.geometry import Point, Rect
from gemyahoo.gem.vdi.modes import mode_named
from gemyahoo.host.sdl import sdl_library
from gemyahoo.host.window import Window
from tests.host.echo import PALETTE
from tests.systems import unix_only

COMMAND, CONTROL, OPTION, SHIFT = pygame.KMOD_LGUI, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LSHIFT


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, details))


def press(name, mod=0, key=None):
    scancode = getattr(pygame, f"KSCAN_{name.upper()}")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        post(kind, key=key or pygame.key.key_code(name), scancode=scancode, mod=mod)


def heard(host, *kinds):
    return [
        event for event in host.wait(0) if isinstance(event, kinds or object) and type(event) is not Modifiers
    ]


@pytest.fixture
def mac(host, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    return host


def test_control_click_is_the_macs_right_click(host):
    sdl_library().SDL_GetHint.restype = ctypes.c_char_p
    assert sdl_library().SDL_GetHint(b"SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK") == b"1"


@pytest.mark.parametrize("letter", "wq")
def test_a_command_key_is_ours_alone_though_sdls_menu_answers_it_with_quit(mac, letter):
    key = {"key": ord(letter), "scancode": getattr(pygame, f"KSCAN_{letter.upper()}"), "mod": COMMAND}
    post(pygame.KEYDOWN, **key)
    post(pygame.QUIT)
    assert [event.name for event in heard(mac)] == [letter]
    # The menu answers each repeat of a held key too.
    post(pygame.QUIT)
    post(pygame.KEYUP, **key)
    assert heard(mac) == []
    post(pygame.QUIT)
    assert heard(mac) == [Quit()]


def test_command_h_only_hides_and_control_h_is_still_ours(mac):
    press("h", COMMAND)
    assert heard(mac) == []
    press("h", CONTROL)
    assert [event.name for event in heard(mac)] == ["h"]


@pytest.mark.parametrize(
    ("name", "mod"), [("f", COMMAND | CONTROL), ("return", OPTION), ("return", pygame.KMOD_RALT)]
)
def test_other_keys_switch_the_full_screen_and_do_nothing_else(mac, window, name, mod):
    for windowed in (False, True):
        press(name, mod)
        assert heard(mac, Key, Text) == []
        assert window.placement.windowed == windowed


def test_option_types_on_a_mac(mac):
    press("o", OPTION)
    post(pygame.TEXTINPUT, text="ø")
    assert heard(mac, Text) == [Text("ø")]


def test_the_input_method_is_on_only_at_a_text_cursor_and_knows_its_place(host, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    host.set_text_cursor(None)
    assert not sdl_library().SDL_IsTextInputActive()
    host.set_text_cursor(Rect(10, 20, 1, 8))
    assert sdl_library().SDL_IsTextInputActive()
    assert places == [(20, 40, 2, 16)]


def test_keys_typed_ahead_of_a_field_still_type(host):
    host.set_text_cursor(None)
    for name, mod, key in [("a", SHIFT, None), ("z", 0, ord("я")), ("space", 0, None), ("2", 0, None)]:
        press(name, mod, key)
    press("1", SHIFT, ord("&"))
    press("s", CONTROL)
    press("return")
    assert "".join(event.text for event in heard(host, Text)) == "Aя 21"


def test_the_keys_that_compose_a_word_press_nothing(host):
    post(pygame.TEXTEDITING, text="ni", start=0, length=0)
    press("return")
    post(pygame.TEXTINPUT, text="你")
    press("return")
    assert heard(host) == [Composing("ni"), Composing(""), Text("你"), Key("return")]


def test_a_dense_screen_gets_every_pixel_and_the_mouse_counts_in_points(host, window, monkeypatch):
    monkeypatch.setattr(Window, "size", (320, 200))
    host.set_mode(mode_named("st-high"), PALETTE[:2])
    host.present(chequer := np.indices((400, 640), np.uint8).sum(0, np.uint8) % 2)
    assert np.array_equal(pygame.surfarray.array3d(window.surface).swapaxes(0, 1), PALETTE[chequer])
    post(pygame.MOUSEMOTION, pos=(100, 50))
    assert heard(host, Motion) == [Motion(Point(201, 101))]


@unix_only("file names that are not Unicode")
def test_a_drop_that_is_not_utf_8_loses_neither_its_name_nor_other_input(host):
    sdl = sdl_library()
    sdl.SDL_strdup.restype = ctypes.c_void_p
    press("space")
    for kind in (pygame.DROPTEXT, pygame.DROPFILE):
        sdl.SDL_PushEvent(struct.pack("IIP40x", kind, 0, sdl.SDL_strdup(b"/Zo\xeb.YAH")))
    assert heard(host) == [Key("space"), Dropped(Path(os.fsdecode(b"/Zo\xeb.YAH")))]
