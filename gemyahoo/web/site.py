"""What is answered over plain HTTP: the page's own files, and a socket for that page alone."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from gemyahoo.language import Language, best_of, languages, speaking, worded
from gemyahoo.web.page_texts import LABELS, NOTICES

PAGE = Path(__file__).parent / "page"
_SCRIPTS = {f"/{path.name}": path for path in PAGE.glob("*.js")}
_SOCKET, _PROBE = "/socket", "/probe"
_CODED_LINK = re.compile(r"/%(?:25)*23([A-Za-z0-9]*)")
# Before 15.4, Safari does not count a socket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; media-src data:; "
    "connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_SECONDS_TO_START = 2


def answer(request: Request, public_url: str | None) -> Response | None:
    """None lets the request become a WebSocket."""
    path = request.path.partition("?")[0]
    if path == "/":
        return _response(HTTPStatus.OK, "text/html", _page(_language(request), plays=True))
    if path in _SCRIPTS:
        return _response(HTTPStatus.OK, "text/javascript", _script(path))
    if path == _PROBE:
        return _response(HTTPStatus.OK, "text/plain", b"The table is here.\n")
    if coded := _CODED_LINK.match(path):
        # A messenger has turned the link's # into %23. The way back is relative, for a proxy's sake.
        response = _response(HTTPStatus.FOUND, "text/plain", b"")
        response.headers["Location"] = f"./{'../' * (path.count('/') - 1)}#{coded[1]}"
        return response
    if path != _SOCKET:
        return _response(HTTPStatus.NOT_FOUND, "text/html", _page(_language(request), plays=False))
    if not _is_our_page(request.headers, public_url):
        return _response(HTTPStatus.FORBIDDEN, "text/plain", b"Only the game's own page may connect.\n")
    return None


def _language(request: Request) -> Language:
    """Browsers list the best liked first."""
    wishes = ",".join(request.headers.get_all("Accept-Language")).split(",")
    return best_of(wish.partition(";")[0] for wish in wishes)


def _is_our_page(headers: Headers, public_url: str | None) -> bool:
    ours = [f"{scheme}://{host}" for host in headers.get_all("Host") for scheme in ("http", "https")]
    if public_url:
        # A proxy may put its own target in Host.
        scheme, place, *_ = urlsplit(public_url)
        ours.append(f"{scheme}://{place.removesuffix(':443' if scheme == 'https' else ':80')}")
    origins = headers.get_all("Origin")
    return len(origins) == 1 and origins[0].lower() in map(str.lower, ours)


@cache
def _script(path: str) -> bytes:
    return _SCRIPTS[path].read_bytes()


@cache
def _page(language: Language, plays: bool) -> bytes:
    """The game's page; or the same without its script, which only says that the link is mistyped."""
    texts = _texts(language)
    unfit = texts["notices"]["unfit" if plays else "unknown"]
    shown = {**texts["labels"], "unfit_heading": unfit["heading"], "unfit_words": unfit["words"]}
    # The page has every language, so that it needs no table to speak the one that its guest has chosen.
    every = {code: _texts(each) for code, each in languages().items() if plays}
    page = Template((PAGE / "index.html").read_text("utf-8")).substitute(
        {name: escape(text) for name, text in shown.items()},
        code=language.code,
        texts=json.dumps(every).replace("<", "\\u003c"),
        video=b64encode((PAGE / "awake.mp4").read_bytes()).decode(),
        script='<script type="module" src="guest.js"></script>' * plays,
        unfit_after=_SECONDS_TO_START * plays,
    )
    return page.encode()


def _texts(language: Language) -> dict[str, Any]:
    def all_worded(texts: Mapping[str, str]) -> dict[str, str]:
        return {name: worded(text) for name, text in texts.items()}

    with speaking(language):
        notices = {name: all_worded(notice) for name, notice in NOTICES.items()}
        return {"name": language.name, "labels": all_worded(LABELS), "notices": notices}


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Vary": "Accept-Language",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
