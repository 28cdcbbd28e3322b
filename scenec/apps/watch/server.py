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
from importlib.resources import files
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from scenec.apps.watch.actions import Actions, MalformedAction
from scenec.apps.watch.choices import description, thumbnail
from scenec.apps.watch.watcher import Watcher
from scenec.base.diagnostics import SceneError
from scenec.syntax.editing.pins import CannotEdit

_PATIENCE_SECONDS = 25  # of a page's request for the next state
_MOST_BODY_BYTES = 16_384
_PAGE_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Reply(NamedTuple):
    body: bytes
    kind: str
    status: HTTPStatus = HTTPStatus.OK


def _json(value: object, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(value).encode(), "application/json", status)


def _refusal(status: HTTPStatus, message: str) -> Reply:
    return _json({"message": message}, status)


class PreviewServer(socketserver.ThreadingTCPServer):  # not HTTPServer, which looks its own name up in the DNS
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows it would let another program take the port
    request_queue_size = 32

    def __init__(self, watcher: Watcher, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.watcher, self.actions = watcher, Actions(watcher)
        self.secret = secrets.token_urlsafe(12)
        port = self.server_address[1]
        self.url = f"http://127.0.0.1:{port}/{self.secret}/"
        self.hosts = {name + f":{port}" * (port != 80) for name in ("127.0.0.1", "localhost")}
        self.page = {
            file.name: Reply(file.read_bytes(), f"{kind}; charset=utf-8")
            for file in files("scenec.apps.watch").joinpath("page").iterdir()
            if (kind := _PAGE_TYPES.get(file.name.rpartition(".")[2]))
        }

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    timeout = 60
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        route, _, query = self.path.partition("?")
        self._send(self._turned_away() or self._get(route.split("/", 2)[2], dict(parse_qsl(query))))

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
            return _refusal(HTTPStatus.FORBIDDEN, "this server answers only its own page")
        prefix = f"/{self.server.secret}/"
        if not secrets.compare_digest(self.path[: len(prefix)].encode(), prefix.encode()):
            return _refusal(HTTPStatus.FORBIDDEN, "open the whole address that scenec watch printed")
        return None

    def _get(self, route: str, query: dict[str, str]) -> Reply:
        watcher = self.server.watcher
        if page := self.server.page.get(route or "index.html"):
            return page
        if route == "state":
            after = query.get("after", "")
            version = int(after) if after.isdecimal() and len(after) < 16 else 0
            return _json(watcher.board.state_after(version, _PATIENCE_SECONDS))
        picture = watcher.picture
        if picture and route == f"{picture.digest}.png":
            return Reply(picture.png, "image/png")
        try:
            offered = picture.choices.offered_for(query.get("owner", "")) if picture else {}
            if route == "choices":
                return _json([{"name": name, "description": description(asset)} for name, asset in offered.items()])
            if route == "thumbnail" and (asset := offered.get(query.get("name", ""))):
                return Reply(thumbnail(asset), "image/webp")
        except SceneError as problem:
            return _refusal(HTTPStatus.CONFLICT, problem.diagnostics[0].message)
        return _refusal(HTTPStatus.NOT_FOUND, "there is nothing of that name")

    def _post(self) -> Reply:
        if self.path != f"/{self.server.secret}/action":
            return _refusal(HTTPStatus.NOT_FOUND, "there is nothing of that name")
        if self.headers.get_content_type() != "application/json":  # which no form can send
            return _refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "an action is JSON")
        try:
            length = int(self.headers.get("Content-Length", ""))
            if not 0 <= length <= _MOST_BODY_BYTES:
                return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "this is too long for an action")
            action = json.loads(self.rfile.read(length))
        except (ValueError, RecursionError):
            return _refusal(HTTPStatus.BAD_REQUEST, "an action is JSON, with its length given")
        try:
            message, status = self.server.actions.perform(action), HTTPStatus.OK
        except MalformedAction as problem:
            return _refusal(HTTPStatus.BAD_REQUEST, str(problem))
        except CannotEdit as problem:
            message, status = str(problem), HTTPStatus.CONFLICT
        return _json({"message": message, "state": self.server.watcher.board.state}, status)

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        keeping = "private, max-age=600" if reply.kind in ("image/png", "image/webp") else "no-store"
        own = {"Content-Type": reply.kind, "Content-Length": str(len(reply.body)), "Cache-Control": keeping}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)
