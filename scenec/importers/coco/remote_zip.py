"""Reading some members of a remote zip without the rest of it."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from scenec.base.files import discard, write_whole
from scenec.base.sources import file_error
from scenec.importers.coco.download import download, headers_of
from scenec.importers.names import slug

BLOCK = 4 << 20


class RemoteZip(io.RawIOBase):
    """A seekable file whose blocks are downloaded when first read, and kept in `folder`."""

    def __init__(self, url: str, folder: Path) -> None:
        self.url, self.count = url, lambda _: None
        headers = headers_of(url)
        self.size, self.in_parts = int(headers.get("Content-Length", 0)), headers.get("Accept-Ranges") == "bytes"
        self._block = BLOCK if self.in_parts else max(1, self.size)
        # Blocks of a file that has since changed are of no use.
        self._folder, self._position = folder / slug(self.size, self._block, headers.get("ETag", "")), 0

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
        """Return about how many bytes these members take to download."""
        if not self.in_parts:
            return self.size
        return int(
            self._with_one_retry(lambda zipped: sum(i.compress_size for i in zipped.infolist() if i.filename in names))
        )

    def extract(self, names: Sequence[str], folder: Path) -> None:
        """Write those of the named members that exist. They are asked for by name, so none can say where it goes."""

        def copy(zipped: zipfile.ZipFile) -> None:
            for name in (name for name in names if name in zipped.namelist() and not (folder / name).exists()):
                with zipped.open(name) as member:
                    write_whole(folder / name, iter(lambda: member.read(1 << 20), b""))

        self._with_one_retry(copy)
        discard(self._folder)

    def _with_one_retry(self, use: Callable[[zipfile.ZipFile], Any]) -> Any:
        """Return `use` of the zip. Bytes that fail its checksum are downloaded once more."""
        for _ in range(2):
            try:
                with zipfile.ZipFile(self) as zipped:
                    return use(zipped)
            except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
                discard(self._folder)
        raise file_error(self.url, "this file arrived damaged twice", "try again later, or another server with --url")
