""".scene text to IR and back."""

from scenec.syntax.formatter import format_source
from scenec.syntax.parser import parse, parse_leniently
from scenec.syntax.printer import print_scene, print_statement

__all__ = ["format_source", "parse", "parse_leniently", "print_scene", "print_statement"]
