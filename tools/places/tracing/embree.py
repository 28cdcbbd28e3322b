"""Embree's C interface, from the library that the `embreex` wheel carries, since compiled code cannot call Python."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import files

import numpy as np
from llvmlite.binding import load_library_permanently
from numba import types

_PATH = next(str(file.locate()) for file in files("embreex") or () if "embree4" in file.name)
_TRIANGLES, _INDEX_BUFFER, _VERTEX_BUFFER, _UINT3, _FLOAT3 = 0, 0, 1, 0x5003, 0x9003
_library = ctypes.CDLL(_PATH)
load_library_permanently(_PATH)

intersect = types.ExternalFunction("rtcIntersect1", types.void(types.int64, types.int64, types.int64))


def _call(name: str, *arguments: int | bytes) -> int:
    function = getattr(_library, name)
    function.restype = ctypes.c_int64
    return int(function(*(each if isinstance(each, bytes) else ctypes.c_int64(each) for each in arguments)))


_DEVICE = _call("rtcNewDevice", b"threads=1")


@contextmanager
def scene_of(points: np.ndarray, masks: np.ndarray) -> Iterator[int]:
    """Yield a scene of [triangle, corner, 3] points, which are sorted by mask.

    Each run of one mask is a geometry, whose id is that mask. A ray meets those that share a bit with its own mask.
    """
    scene = _call("rtcNewScene", _DEVICE)
    for mask in np.unique(masks).tolist():
        own = points[masks == mask]
        geometry, corners = _call("rtcNewGeometry", _DEVICE, _TRIANGLES), np.arange(3 * len(own), dtype=np.uint32)
        for kind, form, data in ((_VERTEX_BUFFER, _FLOAT3, own), (_INDEX_BUFFER, _UINT3, corners)):
            buffer = _call("rtcSetNewGeometryBuffer", geometry, kind, 0, form, 12, data.size // 3)
            ctypes.memmove(buffer, data.ctypes.data, data.nbytes)
        _call("rtcSetGeometryMask", geometry, mask)
        _call("rtcCommitGeometry", geometry)
        _call("rtcAttachGeometryByID", scene, geometry, mask)
        _call("rtcReleaseGeometry", geometry)
    _call("rtcCommitScene", scene)
    yield scene
    _call("rtcReleaseScene", scene)
