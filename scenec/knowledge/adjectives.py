"""The adjectives that do more than become an attribute, or less."""

from scenec.knowledge.lexicon import attribute_key
from scenec.knowledge.wordlists import wordset

# They take a noun before them: "snow covered hills", "a heart shaped box".
AFTER_A_NOUN = wordset(
    "covered filled shaped colored coloured lined topped capped drawn themed powered framed sized coated frosted "
    "glazed stained striped patterned looking style"
)
# They make one attribute with whatever word is before them.
SUFFIXES = wordset("colored coloured looking shaped haired sleeved sized")
COLOURED = wordset("colored coloured")  # "red coloured" is red
# "Snow covered" says that snow is there and covers it.
COVERING_OF = {"covered": "covering", "capped": "covering", "lined": "lining"}
LINED, LOOKING = "lined", "looking"
BODY_PART_OF = {"haired": "hair", "eyed": "eye", "tailed": "tail"}
OF_MOTION = wordset("high low fast")  # "flies high" is not tall
INTENSIFIERS = {"wide": "open"}  # "wide open" is not wide
OPPOSITE_STATES = {"open": "closed", "closed": "open"}
OPEN = "open"
WHEN_DENIED = OPPOSITE_STATES | {"lit": "unlit"}
_PAIRS = "open:closed full:empty wet:dry clean:dirty lit:unlit fat:thin big:small tall:short"
OPPOSITES = {a: b for pair in _PAIRS.split() for a, b in (pair.split(":"), pair.split(":")[::-1])}
NEVER_BOTH = (("big", "small"), ("adult", "young"))  # said of one noun, they tell of two
STATE_OF_PARTICLE = {"on": "lit", "off": "unlit", "out": "unlit"}  # "the lamp is on"
OUT_OF_DOORS = {"outdoor": "outdoors", "indoor": "indoors"}
LARGE, DARK = "big", "dark"
SHOWN_BY_DOING = {"cold": "shivering", "hot": "sweating", "strong": "flexing"}  # of a person who does nothing else
# In "a red hat and scarf", looks of these keys reach the second noun, if both are of one of these kinds.
SHARED_KEYS, SHARING_KINDS = wordset("color age size"), wordset("person animal clothing")
PRONOUN_OF_SEX = {"female": "she", "male": "he"}


def expression_of(adverb: str) -> str:
    """The expression of one who does something so: happy for "happily"; "" for any other word."""
    stem = adverb.removesuffix("ily") + "y" if adverb.endswith("ily") else adverb.removesuffix("ly")
    return stem if stem != adverb and attribute_key(stem) == "expression" else ""
