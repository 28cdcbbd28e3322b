"""A list of the files that scenec made in a folder, for those that cannot carry a seal themselves."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from scenec.base import files
from scenec.base.guard import Guard, Output, Permit

_TEXT_SUFFIXES = (".json", ".jsonl", ".tsv", ".txt", ".yaml", ".scene", ".lock")  # git may change their line ends
_DIGEST_LENGTH = 16


def digest_of(name: str, content: bytes) -> str:
    return _digest(name, [content])


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return _digest(path.name, iter(lambda: file.read(1 << 20) + file.readline(), b""))


class Ledger:
    """Each line is a digest and a name. A name may have several, so lines can be added and merged in any order."""

    def __init__(self, folder: Path, path: Path) -> None:
        self.folder, self.path = folder, path
        self._digests: dict[str, tuple[str, ...]] = {}
        for line in path.read_bytes().decode(errors="replace").splitlines() if path.is_file() else ():
            digest, tab, name = line.partition("\t")
            if tab and len(digest) == _DIGEST_LENGTH:
                self._digests[name] = (*self._digests.get(name, ()), digest)

    def __contains__(self, path: Path) -> bool:
        return self._name(path) in self._digests

    def made(self, path: Path) -> bool:
        """Whether this file is as scenec wrote it."""
        return path in self and path.is_file() and self.has(path, file_digest(path))

    def has(self, path: Path, digest: str) -> bool:
        return digest in self._digests.get(self._name(path), ())

    def enter(self, path: Path, digest: str | None = None) -> None:
        """Note what a file holds, in place of what it held. Nothing is kept until `save`."""
        self._digests[self._name(path)] = (digest or file_digest(path),)

    def forget(self, path: Path) -> None:
        self._digests.pop(self._name(path), None)

    def logged(self, path: Path, content: files.Content) -> Iterator[bytes]:
        """Yield the content, then note its digest on the disk, so that a crash never leaves a file unaccounted for."""
        digest = hashlib.sha256()
        for piece in [content] if isinstance(content, bytes) else content:
            digest.update(_plain(path.name, piece))
            yield piece
        name, short = self._name(path), digest.hexdigest()[:_DIGEST_LENGTH]
        self._digests[name] = (*self._digests.get(name, ()), short)
        files.append(self.path, f"\n{short}\t{name}".encode())

    def settle(self, path: Path) -> None:
        """Forget what a file held before its `logged` content, now that this is in place."""
        self.enter(path, self._digests[self._name(path)][-1])

    def save(self, guard: Guard) -> None:
        lines = (f"{digest}\t{name}\n".encode() for name in sorted(self._digests) for digest in self._digests[name])
        guard.write(Output(self.path, lines, Permit(lambda path: not path.is_symlink() and _is_ledger(path))))

    def _name(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()


def _is_ledger(path: Path) -> bool:
    with path.open("rb") as file:
        return any(line[_DIGEST_LENGTH : _DIGEST_LENGTH + 1] == b"\t" or not line.strip(b"\0\n") for line in file)


def _digest(name: str, pieces: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(_plain(name, piece))
    return digest.hexdigest()[:_DIGEST_LENGTH]


def _plain(name: str, piece: bytes) -> bytes:
    return piece.replace(b"\r\n", b"\n") if name.endswith(_TEXT_SUFFIXES) else piece
