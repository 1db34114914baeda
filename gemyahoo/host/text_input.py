"""Typing through the host's input method, which is on only while there is a text cursor.

Left on, one for Chinese or Japanese would keep Space and the digits for itself.
"""

from string import digits

import pygame

from gemyahoo.gem.vdi.geometry import Rect

_DIGITS = digits[1:] + digits[0]
_TOP_ROW = dict(enumerate(_DIGITS, pygame.KSCAN_1))
_KEYPAD = dict(enumerate(_DIGITS, pygame.KSCAN_KP_1))
_LAST_CHARACTER = 0x10FFFF


def switch_input_method(cursor: Rect | None) -> None:
    """On, with its list of candidates beside that place in the window; or off."""
    if cursor is None:
        pygame.key.stop_text_input()
        return
    pygame.key.start_text_input()
    pygame.key.set_text_input_rect(pygame.Rect(cursor))


def plain_text(key: int, scancode: int, mod: int) -> str:
    """What a key types while the input method is off and SDL sends no text: ahead of a dialog, say."""
    shifted = bool(mod & pygame.KMOD_SHIFT)
    if scancode in _KEYPAD:
        return _KEYPAD[scancode]
    if not (0 < key <= _LAST_CHARACTER and chr(key).isprintable()):
        return ""
    character = chr(key)
    if scancode in _TOP_ROW and shifted:
        # As on a French keyboard.
        return "" if character in digits else _TOP_ROW[scancode]
    if character.isalpha():
        return character.upper() if shifted != bool(mod & pygame.KMOD_CAPS) else character
    return character if character == " " or not shifted else ""
