"""What is answered over plain HTTP: the page's own files, and a socket for that page alone."""

from functools import cache
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

PAGE = Path(__file__).parent / "page"
_FILES = {"/": ("index.html", "text/html"), "/guest.js": ("guest.js", "text/javascript")}
_SOCKET = "/socket"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def answer(request: Request, public_url: str | None) -> Response | None:
    """None lets the request become a WebSocket."""
    path = request.path.partition("?")[0]
    if path in _FILES:
        name, kind = _FILES[path]
        return _response(HTTPStatus.OK, kind, _content(name))
    if path != _SOCKET:
        return _response(HTTPStatus.NOT_FOUND, "text/plain", b"There is no such page.\n")
    if not _is_our_page(request.headers, public_url):
        return _response(HTTPStatus.FORBIDDEN, "text/plain", b"Only the game's own page may connect.\n")
    return None


def _is_our_page(headers: Headers, public_url: str | None) -> bool:
    ours = [f"{scheme}://{host}" for host in headers.get_all("Host") for scheme in ("http", "https")]
    if public_url:
        # A proxy may put its own target in Host.
        scheme, place, *_ = urlsplit(public_url)
        ours.append(f"{scheme}://{place.removesuffix(':443' if scheme == 'https' else ':80')}")
    origins = headers.get_all("Origin")
    return len(origins) == 1 and origins[0].lower() in map(str.lower, ours)


@cache
def _content(name: str) -> bytes:
    return (PAGE / name).read_bytes()


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
