"""The words that speak of the picture itself, and of the sides of it and of the things in it."""

from scenec.ir import OptionKey
from scenec.knowledge.wordlists import wordmap, wordset

PICTURES = wordset(
    "photo photograph picture image pic view scene shot snapshot close_up closeup portrait drawing painting sketch "
    "illustration render rendering cartoon frame canvas depiction camera viewer"
)
PHOTOS = wordset("photo photograph image")
ALWAYS_THE_PICTURE = wordset("scene view close_up closeup shot viewer")
EYES_OF_THE_PICTURE = wordset("camera")  # to look at one is to look out of the picture
OBJECTS_UNLESS_DEFINITE = wordset("camera frame canvas")  # "in the frame" is the picture's; "a frame" is a thing
ARTWORKS = wordset("painting drawing")  # things, unless they open the text with "of"
LIKENESSES = PICTURES | wordset("statue sculpture model")  # a statue of a horse is no horse
CLOSE_UP = "close up"
ANY_PICTURE_IS = wordset(
    "close_up closeup close up color colour colored coloured digital still single clear full distant"
)
# The settings that words before "photo" ask for, if all of them are there.
MANNERS: dict[frozenset[str], tuple[OptionKey, float]] = {
    **dict.fromkeys(map(wordset, ("black white", "black_and_white", "monochrome", "greyscale", "grayscale")),
                    ("greyscale", 100.0)),
    **dict.fromkeys(map(wordset, ("old", "older", "vintage", "antique", "old_fashioned", "old_time")),
                    ("greyscale", 100.0)),
    **dict.fromkeys(map(wordset, ("blurry", "blurred", "fuzzy")), ("blur", 3.0)),
    wordset("grainy"): ("noise", 14.0),
}  # fmt: skip
# They ask for a manner of picture, which a scene does not say.
STYLE_WORDS = wordset(
    "photorealistic realistic hyperrealistic cinematic detailed 4k 8k hd uhd hdr bokeh masterpiece trending artstation"
)
HEADINGS = wordset("scene setting object objects item items description prompt caption title subject")

SIDES = wordset(
    "left right top bottom front back rear side middle center centre edge corner end base surface tip underside "
    "background foreground distance midst"
)
SIDE_MODIFIERS = SIDES | wordset(
    "far upper lower hand very other opposite either left_hand right_hand extreme near immediate"
)
# "A white background" is the language's `background white`.
BACKDROP = "backdrop"
BACKDROPS = frozenset({"background", BACKDROP})
PLAIN_BACKDROPS = wordmap(white="white plain blank empty", none="transparent clear no")
PARTLY = wordset("half halfway")
DEGREES_OF_PLACE = wordset("deep high low far way straight") | PARTLY
# To be in one of these of a thing is to be so placed to the thing itself.
SPOTS = wordmap(under="shade shadow", on="branch bough limb")
ENDS_OF_A_ROW = {"front": True, "back": False, "end": False}  # whether it is the first place
BACKDROP_WORDINGS = {"white": "a white background", "none": "a transparent background"}
PLANES = wordset("background foreground")
# With nothing after them, these are sides of the owner: "a cake with a cherry on top".
OWNER_SIDES = wordset("top side front back bottom middle center end")
RIMS = wordset("side edge")
ENDS_OF_A_SURFACE = wordset("side corner edge end")
TOPS = wordset("top surface tip")
BACKS = wordset("back rear")
BOTTOMS = wordset("bottom base underside")
TOP, FRONT, SIDE, EDGE, END = "top", "front", "side", "edge", "end"
OTHER_END = {"top": "bottom", "bottom": "top", "front": "back", "back": "front"}
ANY_SIDE, BEHIND_THE_SUBJECT, OVERHEAD = "right", "background", "top"
FACING_OF_VIEW = wordmap(right="side profile", front="front frontal", back="back rear")  # "a side view of"

# From a word to a place of the language's frame: after a preposition, and before a noun.
PLACE_OF_SIDE = wordmap(
    left="left", right="right", top="top upper", bottom="bottom lower", center="middle center centre",
    foreground="front foreground", background="back rear background distance",
)  # fmt: skip
PLACE_OF_ADJECTIVE = wordmap(
    left="left leftmost", right="right rightmost", center="middle", background="background distant",
    foreground="foreground",
)  # fmt: skip
FAR = wordset("far extreme")
FACING_OF_WORD = wordmap(left="left", right="right", front="front forward camera viewer", back="back away")

# How a description words a facing and a place in the frame.
FACING_WORDINGS = {"left": "left", "right": "right", "front": "the viewer", "back": "away"}
PLACE_WORDINGS = {"center": "in the center", "top": "at the top", "bottom": "at the bottom",
           "foreground": "in the foreground", "background": "in the background"}  # fmt: skip
