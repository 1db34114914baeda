"""Makes every file in fonts/."""

from gemyahoo.gem.vdi.font_faces import OWN_OUTLINE, own_file
from tools.fonts.families import FAMILIES
from tools.fonts.outline import outline_bytes
from tools.fonts.proportional import proportional_font
from tools.fonts.system import HEADERS, system_font
from tools.fonts.writer import font_bytes


def build() -> dict[str, bytes]:
    """The content of each file, by its path in the checkout."""
    files = {f"SYS{size.upper()}.FNT": font_bytes(system_font(size)) for size in HEADERS}
    for family in FAMILIES:
        for design in family.designs:
            files[own_file(family.name, design.points)] = font_bytes(proportional_font(family, design))
    files[OWN_OUTLINE.file] = outline_bytes(OWN_OUTLINE.name)
    return {f"fonts/{name}": content for name, content in files.items()}
