"""English to a scene, and back."""

from scenec.english.reader import PARSERS, to_scene
from scenec.ir import Scene

__all__ = ["PARSERS", "to_scene", "to_text"]


def to_text(scene: Scene) -> str:
    """Return the scene as plain English. The describer loads here, since a plain compile does not need it."""
    from scenec.english.describe import sentences

    return sentences.to_text(scene)
