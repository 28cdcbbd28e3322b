"""Things that the furniture libraries lack, modelled in code. Each is a function that adds to a `Mesh`."""

from __future__ import annotations

from typing import Any

from tools.starter.models.shapes import food, household, luggage, sports, street, transport
from tools.starter.models.shapes.mesh import Mesh


def make(name: str) -> Any:
    for module in (food, household, luggage, sports, street, transport):
        if hasattr(module, name):
            mesh = Mesh()
            getattr(module, name)(mesh)
            return mesh.finish(name)
    raise ValueError(f"no shape is called {name}")
