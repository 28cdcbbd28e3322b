"""Luck that depends only on its arguments, so that one choice never disturbs another."""

import hashlib


def lucky_number(*keys: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(keys).encode()).digest()[:6])


def chance(*keys: object) -> float:
    """A number from 0 to 1."""
    return lucky_number(*keys) / 2**48
