"""What a key types while the input method is off, and SDL sends no text."""

from string import digits

import pygame

_DIGITS = digits[1:] + digits[0]
_TOP_ROW = dict(enumerate(_DIGITS, pygame.KSCAN_1))
_KEYPAD = dict(enumerate(_DIGITS, pygame.KSCAN_KP_1))
_LAST_CHARACTER = 0x10FFFF


def plain_text(key: int, scancode: int, mod: int) -> str:
    """Letters, digits and unshifted signs: enough for typing ahead of a dialog."""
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
