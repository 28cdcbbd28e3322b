"""A compiler for pictures.

import scenec
scenec.compile(text="A cat on a chair.").save("cat.png")
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from scenec.base.diagnostics import Diagnostic, SceneError
    from scenec.driver.api import compile
    from scenec.driver.compiler import Compilation
    from scenec.ir import Absence, Attribute, Lettering, Object, Option, Place, Ref, Relation, Scene

__all__ = [
    "Absence",
    "Attribute",
    "Compilation",
    "Diagnostic",
    "Lettering",
    "Object",
    "Option",
    "Place",
    "Ref",
    "Relation",
    "Scene",
    "SceneError",
    "compile",
]
_HOMES = {
    "compile": "driver.api",
    "Compilation": "driver.compiler",
    "Diagnostic": "base.diagnostics",
    "SceneError": "base.diagnostics",
}


def __getattr__(name: str) -> Any:
    """Names load on first use, so that importing one small module does not bring in the compiler."""
    if name not in __all__:
        raise AttributeError(f"module 'scenec' has no attribute '{name}'")
    return getattr(import_module(f"scenec.{_HOMES.get(name, 'ir')}"), name)
