"""English to a scene, and back."""

from scenec.english.describe.sentences import to_text
from scenec.english.reader import PARSERS, to_scene

__all__ = ["PARSERS", "to_scene", "to_text"]
