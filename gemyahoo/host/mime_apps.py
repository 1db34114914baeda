"""Editing one default in a mimeapps.list, leaving every other byte of the player's file alone."""

_HEADING = b"[Default Applications]"


def with_default(content: bytes, mime_type: bytes, launcher: bytes) -> bytes:
    """Ours goes first. The player's earlier choice stays behind it, and counts again once ours is gone."""
    lines = without_default(content, mime_type, launcher).splitlines(keepends=True)
    heading, entry = _find(lines, mime_type)
    if entry is not None:
        key, _, others = lines[entry].partition(b"=")
        lines[entry] = key + b"=" + launcher + b";" + others
        return b"".join(lines)
    if heading is None or not lines[heading].endswith(b"\n"):
        if lines and not lines[-1].endswith(b"\n"):
            lines[-1] += b"\n"
        if heading is None:
            heading = len(lines)
            lines.append(_HEADING + b"\n")
    lines.insert(heading + 1, mime_type + b"=" + launcher + b";\n")
    return b"".join(lines)


def without_default(content: bytes, mime_type: bytes, launcher: bytes) -> bytes:
    lines = content.splitlines(keepends=True)
    heading, entry = _find(lines, mime_type)
    if entry is None:
        return content
    line = lines[entry].rstrip()
    key, _, names = line.partition(b"=")
    others = b";".join(name for name in names.split(b";") if name.strip() != launcher)
    if others == names:
        return content
    if others.strip(b"; "):
        lines[entry] = key + b"=" + others + lines[entry][len(line) :]
    else:
        del lines[entry]
        if heading == len(lines) - 1:
            del lines[-1]
    return b"".join(lines)


def _find(lines: list[bytes], mime_type: bytes) -> tuple[int | None, int | None]:
    """Which line heads the defaults, and which of them is for that type."""
    heading, inside = None, False
    for number, line in enumerate(lines):
        if line.lstrip().startswith(b"["):
            inside = line.strip() == _HEADING
            heading = number if inside else heading
        elif inside and line.partition(b"=")[0].strip() == mime_type:
            return heading, number
    return heading, None
