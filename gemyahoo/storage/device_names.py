"""The names that Windows keeps for devices, whatever their extension."""

import re

_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def is_device_name(name: str) -> bool:
    """
    >>> [is_device_name(name) for name in ("Con", "com1.YAH", "CONNIE.YAH")]
    [True, True, False]
    """
    return bool(_DEVICE.match(name))
