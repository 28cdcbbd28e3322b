"""Downloading a file, or a part of one, over connections that drop."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from pathlib import Path

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry
from urllib3.exceptions import HTTPError as TransferError

from scenec.base import files
from scenec.base.sources import file_error

# Four more tries in a row that bring no byte, after pauses that double. A server's Retry-After is obeyed.
RETRIES = Retry(total=4, backoff_factor=0.5, status_forcelist=(408, 429, 500, 502, 503, 504))
_TIMEOUT = 30  # seconds
_CHUNK = 1 << 16
_ABSENT = HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.GONE  # a bucket that cannot be listed says 403

Count = Callable[[int], None]  # is told of the bytes as they arrive
Span = tuple[int, int]  # the first byte wanted, and the one after the last


class Missing(Exception):
    """The server has no such file."""


def headers_of(url: str) -> Mapping[str, str]:
    with _reported(url), _request("HEAD", url, {}) as reply:
        reply.raise_for_status()
        return reply.headers


def download(url: str, path: Path, span: Span | None = None, count: Count = lambda _: None) -> None:
    """Fetch the file or a span of it to `path`. What has arrived waits in a .part file, for the next try or run."""
    if path.exists():
        return
    part = path.with_name(f"{path.name}.part")
    files.append(part, b"")
    most, retries = part.stat().st_size, RETRIES
    with _reported(url):
        while True:
            try:
                _continue(url, part, span, count)
                break
            except TransferError as dropped:  # in the body, where the session's own retries do not reach
                retries = (RETRIES if part.stat().st_size > most else retries).increment("GET", url, error=dropped)
                most = max(most, part.stat().st_size)
                retries.sleep()
    files.move(part, path)


def _continue(url: str, part: Path, span: Span | None, count: Count) -> None:
    first, have = span[0] if span else 0, part.stat().st_size
    if span and have >= span[1] - first:
        return
    headers = {"Range": f"bytes={first + have}-{span[1] - 1 if span else ''}"} if span or have else {}
    with _request("GET", url, headers) as reply:
        if reply.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE and have and not span:
            return  # nothing follows what we have: an earlier run ended between the last byte and the rename
        reply.raise_for_status()
        is_whole = reply.status_code != HTTPStatus.PARTIAL_CONTENT
        if is_whole and first:
            raise requests.RequestException("the server does not send the part that was asked for")
        if is_whole:
            files.discard(part)
        files.append(part, _chunks(reply, count))


def _chunks(reply: requests.Response, count: Count) -> Iterator[bytes]:
    while chunk := reply.raw.read1(_CHUNK):  # unlike iter_content, this loses no byte when the line drops
        yield chunk
        count(len(chunk))


def _request(method: str, url: str, headers: dict[str, str]) -> requests.Response:
    as_stored = {"Accept-Encoding": "identity"}  # ranges and sizes count the bytes of the file itself
    reply = _session(RETRIES).request(method, url, headers=headers | as_stored, stream=True, timeout=_TIMEOUT)
    if reply.status_code in _ABSENT:
        reply.close()
        raise Missing(f"{reply.status_code} {reply.reason}")
    return reply


@cache
def _session(retries: Retry) -> requests.Session:
    """Return the session that keeps connections open, so that each photo does not cost a TLS handshake."""
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retries))
    return session


@contextmanager
def _reported(url: str) -> Iterator[None]:
    try:
        yield
    except (requests.RequestException, TransferError) as problem:
        cause = problem.args[0] if isinstance(problem, requests.RequestException) and problem.args else problem
        message = f"cannot download this: {getattr(cause, 'reason', cause)}"
        raise file_error(url, message, "run the same command again to carry on") from None
