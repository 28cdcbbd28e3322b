"""Reading Qt's binary resource files, in which GCompris keeps its photographs."""

from __future__ import annotations

import struct
import zlib
from pathlib import Path

_COMPRESSED, _FOLDER = 1, 2


def read_resource(archive: Path, name: str) -> bytes:
    """The file with this name, in whichever folder of the archive it is."""
    blob = archive.read_bytes()
    version, tree, data, names = struct.unpack_from(">4I", blob, 4)
    node_size = 22 if version >= 2 else 14
    pending = [0]
    while pending:
        name_at, flags, count, start = struct.unpack_from(">IHII", blob, tree + pending.pop() * node_size)
        if flags & _FOLDER:
            pending.extend(range(start, start + count))
            continue
        (letters,) = struct.unpack_from(">H", blob, names + name_at)
        if blob[names + name_at + 6 : names + name_at + 6 + 2 * letters].decode("utf-16-be") == name:
            (length,) = struct.unpack_from(">I", blob, data + start)
            content = blob[data + start + 4 : data + start + 4 + length]
            return zlib.decompress(content[4:]) if flags & _COMPRESSED else content
    raise FileNotFoundError(f"{archive} holds no {name}")
