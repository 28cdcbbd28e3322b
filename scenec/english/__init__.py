"""English to a scene, and back."""

from scenec.english.reader import PARSERS, to_scene
from scenec.ir import Scene

__all__ = ["PARSERS", "to_scene", "to_text"]


def to_text(scene: Scene, reads_back: bool = True) -> str:
    """Return the scene as plain English. Without `reads_back` it is quicker, but may compile to other facts."""
    from scenec.english import reading_back  # a plain compile needs neither
    from scenec.english.describe import sentences

    return reading_back.faithful_text(scene) if reads_back else sentences.to_text(scene)
