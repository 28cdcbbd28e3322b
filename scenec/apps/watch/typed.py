"""The words typed in the page, on their way into the file. Neither they nor an editor's are ever lost."""

from __future__ import annotations

import hashlib
from typing import Any

from scenec.apps.watch.board import Board
from scenec.apps.watch.files import WRITING, Files, back_up, replace_unchanged, shown
from scenec.base import limits
from scenec.base.diagnostics import SceneError
from scenec.syntax.editing.pins import CannotEdit
from scenec.syntax.editing.saved import SavedText


class Clash(CannotEdit):
    """The file was saved by something else since the page last saw it."""


class Typed:
    def __init__(self, files: Files, board: Board) -> None:
        self._files, self._board = files, board

    def post(self) -> None:
        """Tell the pages what the file holds now."""
        with WRITING:
            content = self._files.content(self._files.given)
            words: dict[str, Any] = {"text": shown(self._files.given, content).text, "stamp": _stamp(content)}
            if words != self._board.state.get("words"):
                self._board.post(words=words)

    def put(self, text: str, stamp: str) -> str:
        """Write the text over the version with that stamp, and return the new stamp. Raises CannotEdit."""
        path = self._files.given
        with WRITING:
            try:
                if (old := self._files.content(path)) is None:
                    raise CannotEdit(f"{path.name} cannot be read just now, so your words are not saved yet")
                if _stamp(old) != stamp and shown(path, old).text != text:
                    raise Clash(f"{path.name} was also changed outside this page.")
                new = self._retyped(old, text)
                if new != old:
                    replace_unchanged(path, old, new)
                return _stamp(new)
            finally:
                self.post()

    def settle(self, text: str, keeps_page: bool) -> str:
        """End a clash with the page's words or the file's, and return where the others are kept."""
        path = self._files.given
        with WRITING:
            old = self._files.content(path)
            if not keeps_page:
                return f"The words from this page are kept in {back_up(path, _encoded(text)).name}."
            backup = back_up(path, old or b"")
            self.put(text, _stamp(old))
            return f"The other version is kept in {backup.name}."

    def _retyped(self, old: bytes, text: str) -> bytes:
        path, plain = self._files.given, _encoded(text)
        try:
            new = SavedText.decode(str(path), old).retyped(plain.decode())
        except SceneError:
            new = plain
            if shown(path, old).text.encode() != old.replace(b"\r\n", b"\n"):  # the page did not show all of it
                back_up(path, old)
        if len(new) > limits.SOURCE_BYTES:
            raise CannotEdit(f"the text is over the limit of {limits.SOURCE_BYTES} bytes, so it is not saved")
        return new


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # a browser's text may hold half of a character


def _stamp(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()[:16]
