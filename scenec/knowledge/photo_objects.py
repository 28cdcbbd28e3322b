"""What the importers know of COCO's classes, in order to read them off a photo."""

from scenec.knowledge.wordlists import wordset

# Outlines.
OPEN_TOPPED = {"cup", "bowl", "vase", "wine glass"}
# Where the seat or mattress lies, as shares of the height.
SEATS = {
    "laptop": (0.72, 0.92),
    "chair": (0.45, 0.62),
    "bench": (0.42, 0.62),
    "couch": (0.48, 0.62),
    "bed": (0.3, 0.5),
    "toilet": (0.48, 0.6),
}
SEAT_IS_WIDEST = {"chair", "bench"}  # within those bounds, the seat is the widest row
NO_ROOM_BENEATH = {"bed"}  # its outline shows none, though there is some
FINNED = {"airplane"}  # its highest part is its tail, and its length tells its size
AFLOAT = {"boat"}
HELD_BY_THE_FOOT = {"umbrella"}
WHEELED = {"car", "bus", "truck", "train"}
SCREENED = frozenset({"tv", "laptop", "cell phone"})  # the vivid colour in them is only what the screen shows
FURRED = frozenset({"bear", "cat", "cow", "dog", "elephant", "giraffe", "horse", "sheep", "zebra"})
FEATHERED = {"bird"}  # its colours are named as paint is, and its outline tells no pose
ORNAMENTS = {"book", "vase"}  # they belong in a room, as furniture does
# Things that stand on the ground at a known height, and the spread of its logarithm.
YARDSTICKS = {
    **dict.fromkeys(("person", "car", "bus", "fire hydrant", "refrigerator"), 0.18),
    **dict.fromkeys(("horse", "cow", "sheep", "zebra", "giraffe", "elephant", "bicycle", "motorcycle"), 0.25),
    **dict.fromkeys(("truck", "bench", "chair", "couch", "toilet", "oven", "dog"), 0.35),
}

# Gear, and those who use it.
MOUNTS = {"horse", "bicycle", "motorcycle", "elephant"}
WORN = {"backpack", "tie", "handbag"}
BULKY_GEAR = {"umbrella", "surfboard", "kite"}  # it may be larger than whoever holds it
HELD_OVERHEAD = {"umbrella"}  # its outline leaves out the handle, so it is far from the wrists
PLAYERS = {
    "skis": "skier",
    "snowboard": "snowboarder",
    "surfboard": "surfer",
    "skateboard": "skateboarder",
    "bicycle": "cyclist",
    "motorcycle": "motorcyclist",
    "horse": "rider",
    "tennis racket": "tennis player",
    "baseball bat": "batter",
    "baseball glove": "baseball player",
}

# Clothes and colours.
TOPS = {"shirt", "t-shirt", "jacket", "coat", "sweater", "dress", "suit", "wetsuit", "wet suit", "uniform", "jersey"}
SKIN_COLOURS = {"brown", "pink", "orange"}
LOOKS_LIKE = {"white": "gray", "orange": "brown", "silver": "gray"}  # in shade

# Captions.
PLAIN_PEOPLE = ("man", "woman", "boy", "girl", "child", "baby")
UNLETTERED_KINDS = ("animal", "plant")
NAMES_OF_DEVICES = (
    "mouse",
    "crane",
    "bat",
    "ram",
    "seal",
    "tick",
    "pig",
    "jack",
    "bug",
    "plant",
)  # as often made as grown
LIVING_KINDS = ("person", "animal")  # a background must not show one that has no mask
WORN_KINDS = ("clothing", "body part")
BODILESS_KINDS = ("abstract", "part", "region", *WORN_KINDS)  # they are no separate thing in a photo
# Verbs that say nothing of how the cut-out looks, or that only its gear or surroundings could show.
IDLE_VERBS = wordset("being going looking posing waiting getting holding riding wearing doing parked")
# Labels that PASCAL VOC writes as one word.
RUN_TOGETHER = {"tvmonitor": "tv", "diningtable": "dining table", "pottedplant": "potted plant"}


def likely_top(ridden: list[str]) -> str:
    """The garment on the trunk of someone who rides these, where no caption names one."""
    return "jacket" if {"skis", "snowboard"} & set(ridden) else "shirt"
