"""Makes every file in fonts/."""

from gemyahoo.gem.vdi.font_file import font_bytes
from tools.fonts.system import HEADERS, system_font


def build() -> dict[str, bytes]:
    """The content of each file, by its path in the checkout."""
    return {f"fonts/SYS{size.upper()}.FNT": font_bytes(system_font(size)) for size in HEADERS}
