"""Downloading over connections that drop, and reading one member of a remote zip without the rest of it."""

from __future__ import annotations

import http.client
import io
import shutil
import time
import urllib.error
import urllib.request
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from scenec.base.files import write_whole
from scenec.base.sources import file_error
from scenec.importers.names import slug

TRIES = 5  # in a row that bring no byte
PAUSE = 0.5  # seconds, doubled after each of them
BLOCK = 4 << 20
_TIMEOUT = 30

Count = Callable[[int], None]  # is told of the bytes as they arrive


class Missing(Exception):
    """The server has no such file."""


def download(url: str, path: Path, span: tuple[int, int] | None = None, count: Count = lambda _: None) -> None:
    """`span` is the first byte wanted and the one after the last. What has arrived waits in a .part file."""
    part = path.with_name(f"{path.name}.part")
    part.parent.mkdir(parents=True, exist_ok=True)
    part.touch()
    most, failures = part.stat().st_size, 0
    while not path.exists():
        try:
            _continue(url, part, span, count)
            part.replace(path)
        except _Dropped as problem:
            failures = 0 if part.stat().st_size > most else failures + 1
            most = max(most, part.stat().st_size)
            _wait_or_give_up(url, failures, problem)


class _Dropped(Exception):
    """The network failed, as against the disk."""


@contextmanager
def _network() -> Iterator[None]:
    try:
        yield
    except urllib.error.HTTPError as refusal:
        raise (Missing if refusal.code in (403, 404, 410) else _Dropped)(refusal) from None
    except (OSError, http.client.HTTPException, ValueError) as problem:
        raise _Dropped(getattr(problem, "reason", problem)) from None


def _wait_or_give_up(url: str, failures: int, problem: Exception) -> None:
    if failures >= TRIES:
        raise file_error(url, f"cannot download this: {problem}", "run the same command again to carry on")
    time.sleep(PAUSE * 2 ** (failures - 1) if failures else 0)


def _continue(url: str, part: Path, span: tuple[int, int] | None, count: Count) -> None:
    first, have = span[0] if span else 0, part.stat().st_size
    if span and have >= span[1] - first:
        return
    headers = {"Range": f"bytes={first + have}-{span[1] - 1 if span else ''}"} if span or have else {}
    with _network():
        reply = urllib.request.urlopen(urllib.request.Request(url, headers=headers), timeout=_TIMEOUT)
    with reply, part.open("ab") as file:
        if reply.status != 206:  # the whole file, from its start
            if first:
                raise _Dropped("the server does not send the part that was asked for")
            file.truncate(0)
        while True:
            with _network():
                chunk = reply.read1(1 << 16)
            if not chunk:
                break
            count(file.write(chunk))
        if reply.length:
            raise _Dropped("the connection was closed early")


class RemoteZip(io.RawIOBase):
    """A seekable file whose blocks are downloaded when first read, and kept in `folder`."""

    def __init__(self, url: str, folder: Path) -> None:
        self.url, self.count = url, lambda _: None
        headers = _head(url)
        self.size, self.in_parts = int(headers["Content-Length"] or 0), headers["Accept-Ranges"] == "bytes"
        self._block = BLOCK if self.in_parts else max(1, self.size)
        # Blocks of a file that has since changed are of no use.
        self._folder, self._position = folder / slug(self.size, self._block, headers["ETag"] or ""), 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        position = offset + (0, self._position, self.size)[whence]
        if position < 0:
            raise OSError("before the start of the file")
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        end, pieces = self.size if size < 0 else min(self.size, self._position + size), []
        while self._position < end:
            number, offset = divmod(self._position, self._block)
            span = number * self._block, min(self.size, (number + 1) * self._block)
            download(self.url, self._folder / str(number), span, self.count)
            with (self._folder / str(number)).open("rb") as file:
                file.seek(offset)
                pieces.append(file.read(min(end, span[1]) - self._position))
            if not pieces[-1]:
                raise EOFError
            self._position += len(pieces[-1])
        return b"".join(pieces)

    def cost(self, names: Sequence[str]) -> int:
        """About the bytes that these members take to download."""
        if not self.in_parts:
            return self.size
        return int(self._twice(lambda zipped: sum(i.compress_size for i in zipped.infolist() if i.filename in names)))

    def extract(self, names: Sequence[str], folder: Path) -> None:
        """Those of the members that it has. They are asked for by name, so none can say where it goes."""

        def copy(zipped: zipfile.ZipFile) -> None:
            for name in (name for name in names if name in zipped.namelist() and not (folder / name).exists()):
                with zipped.open(name) as member:
                    write_whole(folder / name, iter(lambda: member.read(1 << 20), b""))

        self._twice(copy)
        shutil.rmtree(self._folder, ignore_errors=True)

    def _twice(self, use: Callable[[zipfile.ZipFile], Any]) -> Any:
        """Bytes that were damaged on the way fail the zip's checksum, and are downloaded once more."""
        for _ in range(2):
            try:
                with zipfile.ZipFile(self) as zipped:
                    return use(zipped)
            except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
                shutil.rmtree(self._folder, ignore_errors=True)
        raise file_error(self.url, "this file arrived damaged twice", "try again later, or another server with --url")


def _head(url: str) -> http.client.HTTPMessage:
    failures = 0
    while True:
        try:
            with _network(), urllib.request.urlopen(urllib.request.Request(url, method="HEAD"), timeout=_TIMEOUT) as r:
                headers: http.client.HTTPMessage = r.headers
                return headers
        except _Dropped as problem:
            failures += 1
            _wait_or_give_up(url, failures, problem)
