"""Reading --listen and --public-url."""

import re
from argparse import ArgumentTypeError

from gemyahoo.rules.fields import shown

PORT = 1994
EVERY_INTERFACE = "0.0.0.0"

_HOST = r"\[[0-9a-f:.]+\]|[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*"


def listen_address(typed: str) -> tuple[str, int]:
    """HOST:PORT, where either may be left out.

    >>> listen_address("[::1]:0"), listen_address("8080"), listen_address("localhost")
    (('::1', 0), ('0.0.0.0', 8080), ('localhost', 1994))
    """
    text = typed.strip().lower()
    found = re.fullmatch(rf"({_HOST})?(?::([0-9]{{1,5}}))?", f":{text}" if text.isdecimal() else text)
    if not (text and found and int(found[2] or 0) <= 65535):
        raise ArgumentTypeError(f"{shown(typed)} is not HOST:PORT, such as 192.168.1.5:{PORT}")
    return (found[1] or EVERY_INTERFACE).strip("[]"), int(found[2] or PORT)


def public_url(typed: str) -> str:
    """With a slash at its end, since the page finds its script beside itself.

    >>> public_url("https://dice.example.org/table")
    'https://dice.example.org/table/'
    """
    if not re.fullmatch(rf"https?://({_HOST})(:[0-9]{{1,5}})?(/[\w.~%/-]*)?", typed.strip(), re.I | re.A):
        raise ArgumentTypeError(f"{shown(typed)} is not an address such as https://dice.example.org")
    return typed.strip().rstrip("/") + "/"
