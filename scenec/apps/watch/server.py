"""The page's web server. It can change the user's files, so it answers that user's own page and nobody else.

Binding to loopback keeps other machines out, the Host and Origin checks other web sites, and a secret in the address
the other users of this machine. No request names a file: everything served is in memory.
"""

from __future__ import annotations

import json
import os
import secrets
import socketserver
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl

from scenec.apps.watch.routes import NOT_FOUND, Reply, Routes, refusal
from scenec.apps.watch.watcher import Watcher
from scenec.base import limits

_MOST_BODY_BYTES = 6 * limits.SOURCE_BYTES + 1024  # JSON may take six bytes for one of a typed text
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PreviewServer(socketserver.ThreadingTCPServer):  # not HTTPServer, which looks its own name up in the DNS
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows it would let another program take the port
    request_queue_size = 32

    def __init__(self, watcher: Watcher, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.watcher, self.routes = watcher, Routes(watcher)
        self.secret = secrets.token_urlsafe(12)
        port = self.server_address[1]
        self.url = f"http://127.0.0.1:{port}/{self.secret}/"
        self.hosts = {name + f":{port}" * (port != 80) for name in ("127.0.0.1", "localhost")}

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    timeout = 60
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        route, _, query = self.path.partition("?")
        self._send(self._turned_away() or self.server.routes.get(route.split("/", 2)[2], dict(parse_qsl(query))))

    def do_POST(self) -> None:
        self._send(self._turned_away() or self._post())

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for diagnostics."""

    def _turned_away(self) -> Reply | None:
        host = self.headers.get("Host", "")
        own_page = self.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        # A link to the page may be followed from anywhere, such as a terminal that is itself a web page.
        followed_link = self.command == "GET" and self.headers.get("Sec-Fetch-Dest") == "document"
        own_origin = self.headers.get("Origin", f"http://{host}") == f"http://{host}"
        if host not in self.server.hosts or not own_origin or not (own_page or followed_link):
            return refusal(HTTPStatus.FORBIDDEN, "this server answers only its own page")
        prefix = f"/{self.server.secret}/"
        if not secrets.compare_digest(self.path[: len(prefix)].encode(), prefix.encode()):
            return refusal(HTTPStatus.FORBIDDEN, "open the whole address that scenec watch printed")
        return None

    def _post(self) -> Reply:
        if self.path != f"/{self.server.secret}/action":
            return NOT_FOUND
        if self.headers.get_content_type() != "application/json":  # which no form can send
            return refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "an action is JSON")
        try:
            length = int(self.headers.get("Content-Length", ""))
            if not 0 <= length <= _MOST_BODY_BYTES:
                return refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "this is too long for an action")
            action = json.loads(self.rfile.read(length))
        except (ValueError, RecursionError):
            return refusal(HTTPStatus.BAD_REQUEST, "an action is JSON, with its length given")
        return self.server.routes.post(action)

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        keeping = "private, max-age=600" if reply.is_lasting else "no-store"
        own = {"Content-Type": reply.kind, "Content-Length": str(len(reply.body)), "Cache-Control": keeping}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)
