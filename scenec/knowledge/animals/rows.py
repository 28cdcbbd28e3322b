"""A row of the table of animals' actions. docs/animals.md describes each field."""

from __future__ import annotations

from typing import Literal

from scenec.knowledge.actions.rows import Amount, Degrees, Offset, Record

Angles = tuple[Degrees, Degrees, Degrees, Degrees]
Mark = Literal[
    "mouth", "nose", "crown", "head", "neck", "back", "chest", "belly", "paw", "heel", "tip", "ground", "front", "rear"
]
Side = Literal[
    "base", "centre", "top", "crown", "near", "far", "inside", "bite", "perch", "mouth", "flank", "far-flank", "face"
]
TOUCHED = ("flank", "far-flank", "face")  # points of the very surface, which the mark must meet


class Leg(Record, frozen=True):
    step: tuple[Amount, Amount] = (0, 0)  # the foot, forward and up from where it stands, in heights of the leg
    cannon: Degrees = 0  # the bone above the foot, swung forward from how it would lie
    paw: Degrees = 0  # toes down
    angles: Angles | None = None  # instead of all that: each bone's angle forward from straight down
    splay: Degrees = 0


class Body(Record, frozen=True):
    hips: Amount = 1  # their height: 0 on the ground, and 1 standing
    shoulders: Amount = 1
    rear: Degrees | None = None  # the trunk's slope, instead of `shoulders`
    arch: Degrees = 0
    curl: Degrees = 0  # of the spine, toward the camera
    pitch: Degrees = 0  # the whole body, nose down
    roll: Degrees = 0  # onto its far side
    rise: Amount = 0  # in heights of the hips
    neck: Degrees = 0  # lowered
    nod: Degrees = 0
    chin: Amount | None = None  # the mouth's height, in heights of the hips, which the neck then finds
    head_turn: Degrees = 0  # toward the camera
    head_tilt: Degrees = 0
    jaw: Degrees = 0
    ears: Degrees = 0  # laid back
    tail: Angles | None = None  # each bone's angle backward from straight down
    tail_curl: Degrees = 0  # toward the camera
    wings: Degrees = 0  # raised
    near_fore: Leg = Leg()
    far_fore: Leg = Leg()
    near_hind: Leg = Leg()
    far_hind: Leg = Leg()
    states: tuple[str, ...] = ()  # of the rig, such as asleep
    afloat: Amount | None = None  # the waterline's height, where the belly is 0 and the back is 1


class Other(Record, frozen=True):
    """Where the one that it acts on is: its point `put` goes to the animal's mark `at`."""

    at: Mark = "mouth"
    put: Side = "centre"
    by: Offset = (0, 0, 0)  # in lengths of the animal
    grounded: bool = True
    turn: Degrees = 0
    pitch: Degrees = 0  # its top tips toward its front
    opened: bool = False
    crosswise: bool = False  # a long thing lies across the animal, as a stick in a mouth does
    reach: bool = False  # the mouth goes to the height of `put`
    clear: bool = False  # the animal rises until it is over the thing
    hangs: bool = False  # the animal rises until its mark is at the height of `put`
    implied: str = ""  # the noun to bring when the scene names none
    alongside: bool = False  # it is moved to the far side until the two only just touch
    tall: Amount = 0  # the thing is made this share of the animal's height
    looms: bool = False  # a tree is made high enough for the animal to be on its trunk
    abreast: Amount = 0  # lengths of the animal from each of a group to the next, along it
    traces: bool = False  # it is harnessed to the animal


class Variant(Record, frozen=True):
    """Another row, to use when every condition that is given is met."""

    use: str  # empty if the action cannot be shown
    animals: tuple[str, ...] = ()  # the actor is one of these nouns, or has a rig of this kind
    nouns: tuple[str, ...] = ()  # the other is one of these nouns, or of this kind
    larger: float = 0  # the other's longest side over the actor's is at least this


class Row(Record, frozen=True):
    name: str
    body: Body = Body()
    what: Other | None = None
    words: tuple[str, ...] = ()
    undergoes: tuple[str, ...] = ()  # the verbs of others, done to an animal, for which it takes this pose
    shows: tuple[str, ...] = ()  # other rows that it is also a picture of, as sleeping is of lying
    travels: bool = False  # the members of a group all go one way
    rides: bool = False  # its rump is on the saddle of what it is on, and its paws are on the handlebars
    spouts: bool = False  # water comes from its foremost point
    headed: bool = False  # the head alone shows it, so that it can be done in any pose
    gear: tuple[str, ...] = ()  # states of the rig that come with it, whatever else is done: a saddle
    receiver: str = "present"  # the row that places whoever the thing is brought or thrown to
    view: Degrees = 60
    instead: tuple[Variant, ...] = ()
