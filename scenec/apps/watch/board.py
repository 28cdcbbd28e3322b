"""The latest state of the preview, for pages to wait on."""

from __future__ import annotations

import threading
from typing import Any


class Board:
    def __init__(self) -> None:
        self._state: dict[str, Any] = {"version": 0}
        self._changed = threading.Condition()

    @property
    def state(self) -> dict[str, Any]:
        return self._state

    def post(self, **changes: Any) -> None:
        with self._changed:
            self._state = self._state | changes | {"version": self._state["version"] + 1}
            self._changed.notify_all()

    def state_after(self, version: int, patience: float) -> dict[str, Any]:
        """The first state that is newer, or the same one again after `patience` seconds."""
        with self._changed:
            self._changed.wait_for(lambda: self._state["version"] > version, patience)
            return self._state
