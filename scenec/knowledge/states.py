"""The looks that name a state of a thing, and the patterns that can be painted on."""

from typing import Literal

from scenec.knowledge.wordlists import wordmap

LIT, UNLIT, EMPTY, FULL = "lit", "unlit", "empty", "full"
# How far up a vessel is filled.
FULLNESS = {FULL: 0.96, "half full": 0.5}
USUAL_FULLNESS = 0.9

Pattern = Literal["stripes", "spots", "checks", "blotches", "grain", "speckle", "bricks"]
ON_ANIMALS = ("stripes", "spots")
PATTERNS: dict[str, Pattern] = {"striped": "stripes", "spotted": "spots", "checkered": "checks"}
# "A cup with red spots" has parts that are a pattern.
PATTERN_OF_PART = wordmap(striped="stripe pinstripe", spotted="spot dot polka_dot", checkered="check")
LIGHT_COLOURS = frozenset({"white", "yellow", "pink", "silver", "gold", "orange"})  # a marking on these is dark
LIGHT_MARKING, DARK_MARKING = "white", "black"
MARKING_ON_WHITE = {"stripes": "blue", "spots": "red", "checks": "red"}  # of a made thing
