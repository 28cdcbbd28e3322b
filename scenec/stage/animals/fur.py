"""Tufts of hair on a posed mesh. Each is one thin triangle, with the colour and nearly the light of its root."""

from __future__ import annotations

import numpy as np

from scenec.assets.mesh import Mesh

_WIDTH, _WIDEST = 0.085, 0.005  # half of a tuft's root: as a share of its length, and of the animal's
_LIFT, _STRAY = 0.3, 0.2  # of its length: off the skin, and any way
_GLINT = 0.4  # how far its normal strays
_SHADE_AT_ROOT = 0.72
_STRIDES = np.sqrt([2, 3, 5, 7, 11, 13, 17]) % 1  # of a Kronecker sequence, which needs no random generator


def with_fur(mesh: Mesh, fur: np.ndarray, rest: np.ndarray, count: int) -> Mesh:
    """`fur` is the hair at each vertex. Roots are spread by area at `rest`, so a change of pose does not move them."""
    a, b, c = rest[mesh.triangles.T]
    lengths = np.linalg.norm(fur, axis=1)
    shares = np.cumsum(np.linalg.norm(np.cross(b - a, c - a), axis=1) * (lengths[mesh.triangles].min(axis=1) > 0))
    if not count or not shares[-1]:
        return mesh
    roots = np.searchsorted(shares, (np.arange(count) + 0.5) / count * shares[-1])
    luck = (np.arange(count)[:, None] * _STRIDES % 1).astype(np.float32)
    u, v = np.sqrt(luck[:, 0]), luck[:, 1]
    values = np.hstack([mesh.points, mesh.normals, fur, mesh.uvs, mesh.openness.T])[mesh.triangles[roots]]
    values = np.einsum("tc,tcv->tv", np.stack([1 - u, u * (1 - v), u * v], axis=1), values)
    root, normal, hair, uv, openness = np.split(values, [3, 6, 9, 11], axis=1)
    hair = hair * (0.6 + 0.8 * luck[:, 2:3])
    length, stray = np.linalg.norm(hair, axis=1, keepdims=True) + np.float32(1e-9), 2 * luck[:, 3:6] - 1
    half = np.minimum(_WIDTH * length, _WIDEST * np.ptp(rest, axis=0).max())
    across = (np.cross(normal, hair / length) + normal * stray[:, :1] * 0.6) * half
    tip = root + hair + (normal * _LIFT * (0.5 + luck[:, 6:]) + stray * _STRAY * 0.5) * length
    root = root + normal * half * 0.4
    return Mesh(
        np.concatenate([mesh.points, root - across, root + across, tip]),
        np.concatenate([mesh.normals, normal, normal, normal + stray * _GLINT]),
        np.concatenate([mesh.uvs, uv, uv, uv]),
        np.concatenate([mesh.openness.T, *[openness * _SHADE_AT_ROOT] * 2, np.minimum(openness * 1.1, 1)]).T,
        np.concatenate([mesh.triangles, len(mesh.points) + np.arange(3 * count, dtype=np.int32).reshape(3, -1).T]),
        np.concatenate([mesh.parts, mesh.parts[roots]]),
    )
