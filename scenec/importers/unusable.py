"""Why an import leaves something out."""

from __future__ import annotations


class Unusable(Exception):
    """One photo or record cannot be used. The message is the reason under which it is counted."""
