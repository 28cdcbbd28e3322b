"""What a noun names: its category, kind, real size and usual places."""

import zlib
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from scenec.base.records import replace
from scenec.knowledge.lexicon.tables import checksum, row, word_classes

REGIONS = (
    "sky", "grass", "road", "pavement", "dirt", "sand", "snow", "sea", "lake", "river", "floor", "wall", "forest",
    "playing field", "ground",
)  # fmt: skip
COCO_CLASSES = (
    "person", "bicycle", "car", "motorcycle", "airplane", "bus", "train", "truck", "boat", "traffic light",
    "fire hydrant", "stop sign", "parking meter", "bench", "bird", "cat", "dog", "horse", "sheep", "cow", "elephant",
    "bear", "zebra", "giraffe", "backpack", "umbrella", "handbag", "tie", "suitcase", "frisbee", "skis", "snowboard",
    "sports ball", "kite", "baseball bat", "baseball glove", "skateboard", "surfboard", "tennis racket", "bottle",
    "wine glass", "cup", "fork", "knife", "spoon", "bowl", "banana", "apple", "sandwich", "orange", "broccoli",
    "carrot", "hot dog", "pizza", "donut", "cake", "chair", "couch", "potted plant", "bed", "dining table", "toilet",
    "tv", "laptop", "mouse", "remote", "keyboard", "cell phone", "microwave", "oven", "toaster", "sink",
    "refrigerator", "book", "clock", "vase", "scissors", "teddy bear", "hair drier", "toothbrush",
)  # fmt: skip
# The classes that one stands on to ride, and the name of doing so.
BOARDS = {"skis": "skiing", "snowboard": "snowboarding", "surfboard": "surfing", "skateboard": "skateboarding"}

_BUILDING = 6.0, 10.0  # height and width in metres
_LONGEST_HEAD = 3  # words
_SHORTEST_PART, _LONGEST_WORD = 3, 24  # letters
# A "dirt field" is dirt, whatever a field usually is.
_GROUND_STUFFS = ("dirt", "sand", "snow", "grass")
_STRETCHES = ("field", "area", "ground", "patch", "path")
# Things of their own, except after the name of a vehicle: "car window".
VEHICLE_PARTS = frozenset({"window", "door", "mirror", "tire", "tyre", "seat", "light", "rack", "basket"})
SAME_AS_TABLED = "alias"  # the trait of a word that WordNet has for the very sense of its first broader noun
_MINIATURES, _A_MINIATURE, _MINIATURE_LENGTH = ("toy", "model"), "toy", 0.28  # metres


class Noun(Struct, frozen=True):
    """One picture-worthy sense of a word."""

    word: str
    known: bool  # False: not in the lexicon, and all else is a default
    category: str  # the COCO class or region that covers it, else the word again
    # person, animal, plant, vehicle, furniture, food, clothing, body part, part, structure, thing, region, setting,
    # scenery or abstract
    kind: str = "thing"
    synonyms: tuple[str, ...] = ()
    broader: tuple[str, ...] = ()  # nearest first
    implies: tuple[str, ...] = ()  # attributes in the word: a puppy is young
    height: float = 0.5  # metres, seen from the side in the usual pose
    width: float = 0.5
    places: tuple[str, ...] = ("ground",)  # usual regions, best first; of a setting, the regions it has
    settings: tuple[str, ...] = ()  # usual settings; of a setting, the nearest other kinds
    traits: frozenset[str] = frozenset()

    @property
    def is_animate(self) -> bool:
        return self.kind in ("person", "animal")

    @property
    def is_place(self) -> bool:
        return self.kind in ("region", "setting")

    @property
    def is_attached(self) -> bool:
        """Whether it is usually worn by something else, or part of it."""
        return self.kind in ("clothing", "body part", "part")

    @property
    def is_traffic(self) -> bool:
        """Whether it can travel."""
        return self.is_animate or self.kind == "vehicle"

    @property
    def size(self) -> float:
        """Its longer side, in metres."""
        return max(self.height, self.width)


@lru_cache(maxsize=65536)
def noun(word: str) -> Noun:
    """The entry for a singular noun. A compound that is not listed is a kind of its last words: a "pasta bowl"."""
    parts = word.lower().replace("_", " ").replace("-", " ").split()
    if listed := _listed(" ".join(parts), word):
        return listed
    if respaced := next(filter(is_everyday, _respacings(parts)), None):
        same = noun(respaced)
        return replace(same, word=word, synonyms=(respaced, *same.synonyms))
    for start in range(max(1, len(parts) - _LONGEST_HEAD), len(parts)):
        tail = " ".join(parts[start:])
        if head := _listed(tail, tail):
            if tail in VEHICLE_PARTS and _has_its_own(noun(parts[start - 1]), tail):
                return replace(head, word=word, category=word, kind="part", synonyms=(), broader=(), traits=frozenset())
            if tail in _STRETCHES and parts[start - 1] in _GROUND_STUFFS:
                return replace(noun(parts[start - 1]), word=word, synonyms=(), broader=(tail,))
            if parts[start - 1] in _MINIATURES and head.kind == "vehicle":
                return _miniature(word, head)
            covered = head.category in (*COCO_CLASSES, *REGIONS, "water")
            broader = (tail, *head.synonyms, *head.broader)
            return replace(head, word=word, category=head.category if covered else word, synonyms=(), broader=broader)
    return Noun(word, known=False, category=word)


def _has_its_own(whole: Noun, part: str) -> bool:
    """Whether such a part of it is no thing by itself: a car's window, or the door of a fridge."""
    return whole.kind == "vehicle" or (part == "door" and {"container", "indoor"} <= whole.traits)


def edition() -> int:
    """A checksum that changes whenever an answer of `noun` may."""
    return zlib.crc32(Path(__file__).read_bytes(), checksum("words", "senses"))


def is_miniature(noun: Noun) -> bool:
    """Whether it is a toy in the shape of its first broader noun."""
    return noun.broader[1:2] == (_A_MINIATURE,) and noun.word.endswith(f" {noun.broader[0]}")


def is_listed(word: str) -> bool:
    """Whether exactly this noun, or this whole compound, is in the tables."""
    return "n" in word_classes(word)


def is_everyday(word: str) -> bool:
    """Whether the noun is one of those whose size and places are tabled, not inherited."""
    return "e" in word_classes(word)


def _respacings(parts: list[str]) -> list[str]:
    """A word of two parts is written either way: "chalk board", "streetlamp"."""
    if len(parts) != 1:
        return ["".join(parts)] * (len(parts) == 2)
    word = parts[0][:_LONGEST_WORD]
    return [f"{word[:cut]} {word[cut:]}" for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)]


def _miniature(word: str, real: Noun) -> Noun:
    scale = _MINIATURE_LENGTH / real.size
    toy = replace(noun(_A_MINIATURE), height=real.height * scale, width=real.width * scale)
    return replace(toy, word=word, category=real.category, synonyms=(), broader=(real.word, _A_MINIATURE))


def _listed(key: str, word: str) -> Noun | None:
    fields = row("words", key)
    sense = row("senses", fields[1]) if fields and len(fields) > 1 else None
    if fields is None or sense is None:
        return None
    category, kind, names, broader, implies, height, width, places, settings, traits = sense
    return Noun(
        word=word,
        known=True,
        category=category or word,
        kind=kind,
        synonyms=tuple(name for name in _items(names) if name != key),
        broader=tuple(name for name in _items(broader) if name != key),
        implies=_items(implies),
        height=float(height) or _BUILDING[0],  # a place has no size until it is made an object
        width=float(width) or _BUILDING[1],
        places=_items(places) or ("ground",),
        settings=_items(settings),
        traits=frozenset(_items(traits)),
    )


def _items(field: str) -> tuple[str, ...]:
    return tuple(field.split(",")) if field else ()
