"""The poses that can be read off a photo, by the names that attributes use."""

from typing import Literal

from scenec.knowledge.lexicon import Noun

STANDING = "standing"
WALKING = "walking"
RUNNING = "running"
SITTING = "sitting"
SQUATTING = "squatting"
KNEELING = "kneeling"
BENDING = "bending"
LYING = "lying"
FLYING = "flying"
SWIMMING = "swimming"
WAITING = "waiting"

UPRIGHT = (STANDING, WALKING)

# What a thing's looks say of whether it is in the air, on the water or on land.
AT_THE_BRINK = frozenset({"fishing", "angling"})  # a step back, and the line would end on the bank
AFLOAT = frozenset({SWIMMING, "sailing", "surfing", "floating"})
GROUNDED = frozenset({"parked", STANDING, SITTING, WALKING, LYING, "perched"})
MEDIUM_OF_POSE: dict[str, Literal["air", "water"]] = {FLYING: "air", SWIMMING: "water"}

# Looks that come of how a thing is staged, whatever its asset shows.
LEANING, JUMPING, HIDING, OPEN, CLOSED = "leaning", "jumping", "hiding", "open", "closed"
SHOWN_BY_WATER = (SWIMMING, "floating", "wading")
PERCHED = ("perching", "perched")
CALM = "calm"  # the expression of one of whom nothing is said

POSES = frozenset({STANDING, WALKING, RUNNING, SITTING, LYING, SQUATTING, KNEELING, FLYING, SWIMMING, JUMPING})
# The next best thing, where no cut-out has the pose.
NEAR_POSES = {
    RUNNING: {WALKING},
    JUMPING: {RUNNING},
    WALKING: {RUNNING, STANDING},
    STANDING: {WALKING},
    SQUATTING: {KNEELING, SITTING},
    KNEELING: {SQUATTING, SITTING},
    SITTING: {SQUATTING, LYING},
    LYING: {SITTING},
}
# With no place named, these are not done on a pavement, and those not indoors.
AT_REST = frozenset({"sleeping", "lying", "kneeling", "crawling", "resting"})
BOISTEROUS = frozenset({"running", "jumping", "chasing", "kicking", "throwing", "catching", "skipping", "jogging"})


_PRONE, _ON_ALL_FOURS = "lying on front", "crawling"
_LOWEST_TABLE, _HIGHEST_TO_CRAWL_UNDER = 0.6, 1.3  # metres


def pose_beneath(roof: Noun) -> tuple[str, frozenset[str]]:
    """Return the pose of a person under it, or "" if they can stand, and the poses that it replaces."""
    if roof.kind not in ("furniture", "vehicle") or (
        roof.kind == "furniture" and roof.height > _HIGHEST_TO_CRAWL_UNDER
    ):
        return "", frozenset()
    if roof.kind == "furniture" and "seat" not in roof.traits and roof.height > _LOWEST_TABLE:
        return _ON_ALL_FOURS, frozenset({HIDING})
    return ("", frozenset()) if "flies" in roof.traits else (_PRONE, frozenset({HIDING, _ON_ALL_FOURS, LYING}))
