"""What the server answers, once a request has passed its guards."""

from __future__ import annotations

import json
from http import HTTPStatus
from importlib.resources import files
from typing import NamedTuple

from scenec.apps.watch import downloads
from scenec.apps.watch.actions import Actions
from scenec.apps.watch.picture import Picture
from scenec.apps.watch.proposals import MalformedAction
from scenec.apps.watch.typed import Clash
from scenec.apps.watch.watcher import Watcher
from scenec.base.diagnostics import SceneError
from scenec.syntax.editing.pins import CannotEdit

_PATIENCE_SECONDS = 25  # of a page's request for the next state
_PAGE_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


class Reply(NamedTuple):
    body: bytes
    kind: str
    status: HTTPStatus = HTTPStatus.OK
    is_lasting: bool = False  # its address names its content, so a browser may keep it


def refusal(status: HTTPStatus, message: str) -> Reply:
    return _json({"message": message}, status)


def _json(value: object, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(value).encode(), "application/json", status)


NOT_FOUND = refusal(HTTPStatus.NOT_FOUND, "there is nothing of that name")


class Routes:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher, self._actions = watcher, Actions(watcher)
        self._page = {
            file.name: Reply(file.read_bytes(), f"{kind}; charset=utf-8")
            for file in files("scenec.apps.watch").joinpath("page").iterdir()
            if (kind := _PAGE_TYPES.get(file.name.rpartition(".")[2]))
        }

    def get(self, route: str, query: dict[str, str]) -> Reply:
        if page := self._page.get(route or "index.html"):
            return page
        if route == "state":
            after = query.get("after", "")
            version = int(after) if after.isdecimal() and len(after) < 16 else 0
            return _json(self._watcher.board.state_after(version, _PATIENCE_SECONDS))
        try:
            if route == "download" and (kind := query.get("kind", "")) in downloads.TYPES:
                return Reply(downloads.download(self._watcher, kind, "print" in query), downloads.TYPES[kind])
            digest, _, part = route.partition("/")
            pictures = (sheet.picture for sheet in (self._watcher.sheet, *self._watcher.sheets) if sheet.picture)
            picture = next((picture for picture in pictures if picture.digest == digest), None)
            return _of_picture(picture, part, query.get("owner", ""), query.get("name", "")) if picture else NOT_FOUND
        except SceneError as problem:
            return refusal(HTTPStatus.CONFLICT, problem.diagnostics[0].message)
        except CannotEdit as problem:
            return refusal(HTTPStatus.CONFLICT, str(problem))

    def post(self, action: object) -> Reply:
        try:
            answer, status = self._answer(action), HTTPStatus.OK
        except MalformedAction as problem:
            return refusal(HTTPStatus.BAD_REQUEST, str(problem))
        except CannotEdit as problem:
            answer, status = {"message": str(problem), "clash": isinstance(problem, Clash)}, HTTPStatus.CONFLICT
        return _json(answer | {"state": self._watcher.board.state}, status)

    def _answer(self, action: object) -> dict[str, object]:
        match action:
            case {"action": "type", "text": str(text), "stamp": str(stamp)}:
                return {"message": "", "stamp": self._watcher.typed.put(text, stamp)}
            case {"action": "settle", "text": str(text), "keep": "page" | "file" as keep}:
                return {"message": self._watcher.typed.settle(text, keep == "page")}
        return {"message": self._actions.perform(action)}


def _of_picture(picture: Picture, part: str, owner: str, name: str) -> Reply:
    match part:
        case "picture":
            return Reply(picture.png, "image/png", is_lasting=True)
        case "choices":
            offered = picture.choices.offered_for(owner).items()
            strip = [{"name": n, "pins": c.pins, "description": c.description, "drawn": c.is_drawn} for n, c in offered]
            return _json({"strip": strip, "words": picture.choices.words_for(owner)})
        case "thumbnail":
            image = picture.choices.thumbnail(owner, name)
        case "ghost" | "portrait":
            image = picture.only(owner, is_cropped=part == "portrait")
        case _:
            image = picture.small() if part == "small" else None
    return Reply(image, "image/webp", is_lasting=True) if image else NOT_FOUND
