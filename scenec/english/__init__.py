"""English to a scene, and back."""

from scenec.english.reader import PARSERS, parse

__all__ = ["PARSERS", "parse"]
