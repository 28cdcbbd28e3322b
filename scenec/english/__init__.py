"""English to a scene, and back."""

from scenec.english.description import describe
from scenec.english.reader import PARSERS, parse

__all__ = ["PARSERS", "describe", "parse"]
