"""The adjectives that do more than become an attribute, or less."""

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
LINED = "lined"
BODY_PART_OF = {"haired": "hair", "eyed": "eye", "tailed": "tail"}
INVISIBLE = wordset("visible present ready close able")
OF_MOTION = wordset("high low fast")  # "flies high" is not tall
INTENSIFIERS = {"wide": "open"}  # "wide open" is not wide
OPPOSITE_STATES = {"open": "closed", "closed": "open"}
LARGE = "big"
PRONOUN_OF_SEX = {"female": "she", "male": "he"}
