"""Requests in, pages out. No part of a request is ever used as a file's name."""

import json
import re
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any

from pnp.preview.live_game import LiveGame
from pnp.problems import PnpError, Problem, RefusedError
from pnp.resources import TEMPLATES

LOOPBACK = "127.0.0.1"
_SVG = "image/svg+xml"
_TEXT = "text/plain; charset=utf-8"
_FIXED = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/preview.css": ("preview.css", "text/css; charset=utf-8"),
    "/preview.js": ("preview.js", "text/javascript; charset=utf-8"),
}
_PAGE = re.compile(r"/svg/([a-z]+)-([0-9]{1,5})\.svg")
# A browser takes several times as long to draw a busy page from SVG.
_PICTURE = re.compile(r"/png/([1-9][0-9]{1,3})/([a-z]+)-([0-9]{1,5})\.png")
_LAYOUT = re.compile(r"/layouts/([0-9]{1,9})(-routes)?\.svg")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self' data: blob:; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PreviewServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, game: LiveGame, port: int) -> None:
        self.game = game
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            message = f"Port {port} cannot be used ({error.strerror})."
            mend = "Give another --port, or --port 0 for any free one."
            raise RefusedError(Problem("port", message, mend)) from None

    def server_bind(self) -> None:
        """Without the name lookup that the base class makes."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"

    def accepts_host(self, host: str) -> bool:
        """Whether a Host header names this server. Any other may be DNS rebinding."""
        port = self.server_port
        endings = (f":{port}", "") if port == 80 else (f":{port}",)
        return host.lower() in [name + end for name in (LOOPBACK, "localhost") for end in endings]


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    timeout = 30

    def do_GET(self) -> None:
        hosts = self.headers.get_all("Host") or []
        if len(hosts) != 1 or not self.server.accepts_host(hosts[0]):
            self._send(HTTPStatus.FORBIDDEN, _TEXT, f"Open {self.server.url} instead.".encode())
            return
        try:
            kind, body = self._content(*self.path.partition("?")[::2])
        except PnpError as error:
            self._send(HTTPStatus.UNPROCESSABLE_ENTITY, _TEXT, str(error).encode())
            return
        if body is None:
            self._send(HTTPStatus.NOT_FOUND, _TEXT, b"There is no such page.")
        else:
            self._send(HTTPStatus.OK, kind, body)

    def _content(self, path: str, query: str) -> tuple[str, bytes | None]:
        game = self.server.game
        if path in _FIXED:
            name, kind = _FIXED[path]
            return kind, (TEMPLATES / "preview" / name).read_bytes()
        if path == "/state":
            return "application/json", json.dumps(_state(game, query.split(","))).encode()
        if page := _PAGE.fullmatch(path):
            return _SVG, game.page(page[1], int(page[2]))
        if picture := _PICTURE.fullmatch(path):
            return "image/png", game.page(picture[2], int(picture[3]), int(picture[1]))
        if layout := _LAYOUT.fullmatch(path):
            return _SVG, game.layout(int(layout[1]), routes=bool(layout[2]))
        return _TEXT, None

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        with suppress(ConnectionError):  # the browser drops what it no longer needs
            self.send_response(status)
            for name, value in {**_HEADERS, "Content-Type": kind}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Several requests a second would bury anything worth reading."""


def _state(live: LiveGame, in_view: list[str]) -> dict[str, object]:
    now = live.current(in_view)
    return {
        "versions": now.versions,
        "title": now.game.title if now.game else live.path.name,
        "errors": now.errors,
        "warnings": now.warnings,
        "hasLayouts": bool(now.game and now.game.has_layouts),
        "documents": {
            name: [[page.width, page.height] for page in document.pages]
            for name, document in now.documents.items()
        },
    }
