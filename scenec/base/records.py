"""Records are msgspec's structs, since a dataclass takes a millisecond to define and a compile loads two hundred.

A dataclass is kept for what a struct cannot do, such as leaving a field out of comparisons.
"""

import dataclasses
from typing import Any, TypeVar, cast

from msgspec import Struct, structs

_Record = TypeVar("_Record")


def replace(record: _Record, /, **changes: Any) -> _Record:
    """Return a struct or a dataclass with some fields changed, as `copy.replace` does from Python 3.13."""
    if isinstance(record, Struct):
        return structs.replace(record, **changes)
    return cast(_Record, dataclasses.replace(cast(Any, record), **changes))
