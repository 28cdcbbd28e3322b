"""What a pack says about its assets. docs/packs.md describes each field."""

from __future__ import annotations

import math
import re
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct, field

FORMAT_VERSION = 2
ASSET_ID = re.compile(r"[a-z0-9][a-z0-9-]*")
GUESSED = "guessed"  # an attribute of a background whose regions nobody has labelled
DIRECT = "direct-photo"  # the id of a photo that a .scene names by its path
SHADE_OF = 128  # in a map of dressing, this plus the number of a piece marks its shade
FACINGS = ("left", "right", "front", "back", "none")

Point = tuple[float, float]
Rect = tuple[float, float, float, float]  # left, top, right, bottom
Triple = tuple[float, float, float]
Json = dict[str, Any]
Side = Literal["left", "top", "right", "bottom"]


class Credit(Struct, frozen=True):
    author: str
    licence: str
    source: str


class Anchors(Struct, frozen=True):
    footprint: Rect | None = None
    surface: Rect | None = None
    opening: Rect | None = None
    clearance: Rect | None = None
    face: Rect | None = None
    seat: Point | None = None
    hand: Point | None = None
    head: Point | None = None
    grip: Point | None = None
    waterline: float | None = None


class Part(Struct, frozen=True):
    noun: str
    relation: str
    box: Rect


class Light(Struct, frozen=True):
    azimuth: float = -40.0
    elevation: float = 50.0
    hardness: float = 0.3
    color: tuple[float, float, float] = (0.95, 0.95, 0.95)


class Origin(Struct, frozen=True):
    """The photo that an asset was cut from, so that a data set can keep its splits apart."""

    photo: str  # the same for a photo and its augmented copies
    split: Literal["train", "val"] | None = None  # that its own data set put it in


class Inner(Struct, frozen=True):
    """Another labelled thing that shows within a cut-out."""

    label: str
    outlines: tuple[tuple[float, ...], ...]  # x, y, x, y and so on

    def __post_init__(self) -> None:
        _require(all(ring and len(ring) % 2 == 0 for ring in self.outlines), "an outline is pairs of numbers")


class Cutout(Struct, frozen=True):
    id: str
    noun: str
    size: tuple[int, int]
    height: float
    credit: Credit
    also: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    facing: str = "none"
    mirror: bool = True
    view: float = 10.0
    quality: float = 0.5
    anchors: Anchors = Anchors()
    parts: tuple[Part, ...] = ()
    body: Rect | None = None
    wears: tuple[str, ...] = ()
    shadow: Rect | None = None
    light: Light | None = None  # of the photo that it was cut from
    recolor: bool = True
    rendered: bool = False  # from a model or a drawing of our own, which a solid of the same thing surpasses
    retired: bool = False  # a mended one has taken its place, and it is kept for the locks and pins that name it
    patch: tuple[float, ...] = ()  # the colours that a patch embedding of format 1 reads
    surroundings: tuple[float, ...] = ()
    label: str | None = None  # the name of its class in the data set that it came from
    origin: Origin | None = None
    cut: tuple[Side, ...] = ()  # where the frame of its photo cut it off
    hidden: tuple[Point, ...] = ()  # around the stretch where something stood before it
    inner: tuple[Inner, ...] = ()
    share: Annotated[float, msgspec.Meta(gt=0)] | None = None  # its height over the root of its photo's area
    point: tuple[float, ...] = ()  # in the patch embedding
    home_point: tuple[float, ...] = ()  # and that of the place that it was cut from

    @property
    def is_whole(self) -> bool:
        return not (self.cut or self.hidden)

    def __post_init__(self) -> None:
        _require(ASSET_ID.fullmatch(self.id), "an id holds only a-z, 0-9 and -")
        _require(self.facing in FACINGS, f"facing must be one of {', '.join(FACINGS)}")
        _require(self.height > 0 and min(self.size) > 0, "height and size must be above 0")

    @classmethod
    def from_json(cls, record: Json) -> Cutout:
        return msgspec.convert(finite(record), cls)


class SolidPart(Struct, frozen=True):
    """The triangles of a solid that share one material."""

    name: str
    color: Triple = (0.8, 0.8, 0.8)  # sRGB, 0 to 1; it multiplies the texture
    texture: int | None = None  # n for solids/ID.n.webp
    roughness: float = 0.7  # 0 is a mirror's finish and 1 is chalk's
    metallic: float = 0.0
    opacity: float = 1.0  # less for glass
    recolor: bool = False  # whether it takes an asked colour
    only_when: Literal["open", "shut"] | None = None  # a lid or door is there twice, once for each state
    use: Literal["text", "dial", "lamp", "flame", "screen", "signal"] | None = None  # what a state does to it
    glow: float = 0.0  # how much it shines by its own light

    def __post_init__(self) -> None:
        shares = (*self.color, self.roughness, self.metallic, self.opacity, self.glow)
        _require(all(0 <= share <= 1 for share in shares), "a part's colour and finish are from 0 to 1")


class Space(Struct, frozen=True):
    """A box of free space in or about a solid, in the solid's own frame. Things rest on its floor."""

    kind: Literal["surface", "hollow", "clearance", "passage"]
    low: Triple
    high: Triple  # its y is the headroom of a surface or clearance, and the rim or roof of a hollow
    name: str = ""
    round: bool = False  # it is the upright cylinder within the box
    seen: Literal["top", "front", "glass", "leaves", "covers"] = "top"  # how one sees into a hollow
    only_when: Literal["open", "shut"] | None = None

    def __post_init__(self) -> None:
        _require(all(a <= b for a, b in zip(self.low, self.high, strict=True)), "a space's low is past its high")


class Bone(Struct, frozen=True):
    name: str
    parent: int  # -1 for the first; a parent comes before its children
    head: Triple
    radius: float  # of the flesh about its head


class Coat(Struct, frozen=True):
    name: str
    texture: int  # it takes the place of every part's
    words: tuple[str, ...] = ()  # the looks that it shows
    usual: float = 1.0  # how often it is worn unasked
    young: bool = False  # only the young wear it
    is_pied: bool = False  # it has patches or spots, so a plain coat is preferred for one of its colours


class Change(Struct, frozen=True):
    """The parts, by name, that come and go with a state such as sleep."""

    shows: tuple[str, ...] = ()
    hides: tuple[str, ...] = ()


class Rig(Struct, frozen=True):
    """What lets an animal's solid be posed. Its skin weights are in solids/ID.rig.npz."""

    kind: Literal["quadruped", "bird"]
    bones: tuple[Bone, ...]
    marks: dict[str, tuple[int, Triple]]  # a bone, and a point at rest that moves with it
    coats: tuple[Coat, ...]
    states: dict[str, Change] = field(default_factory=dict)
    dyed: int | None = None  # the texture of a white coat, which takes any other colour
    hairs: Annotated[int, msgspec.Meta(ge=0, le=20_000)] = 0  # how many tufts are grown on it when it is posed
    gape: float = 1.0  # the share of what a row asks by which its jaw opens

    def __post_init__(self) -> None:
        parents, count = [bone.parent for bone in self.bones], len(self.bones)
        is_tree = parents[:1] == [-1] and all(0 <= parent < i for i, parent in enumerate(parents) if i)
        _require(is_tree and count < 256, "a rig has under 256 bones, each after its parent")
        _require(all(0 <= bone < count for bone, _ in self.marks.values()), "a mark names a bone that is not there")
        _require(any(not coat.young for coat in self.coats), "a rig needs a coat for the grown animal")
        _require(all(ASSET_ID.fullmatch(coat.name) for coat in self.coats), "a coat's name holds only a-z, 0-9 and -")

    @property
    def textures(self) -> set[int]:
        return {coat.texture for coat in self.coats} | ({self.dyed} if self.dyed is not None else set())


class Solid(Struct, frozen=True):
    """Its frame is the mesh's, with the origin at the middle of its base."""

    id: str
    noun: str
    size: Triple  # width, height and depth in metres, in its usual state
    credit: Credit
    parts: tuple[SolidPart, ...]
    also: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    quality: float = 0.5
    has_front: bool = True  # whether it can face something
    turn: float = 25.0  # the degrees, either way, from which it is told best
    scales: tuple[float, float] = (1.0, 1.0)  # the sizes that such things are made in, as multiples of this one
    usually_open: bool = False
    spaces: tuple[Space, ...] = ()  # of each kind, the most usual first
    grips: tuple[Triple, ...] = ()
    waterline: float | None = None  # the y at which it floats
    rig: Rig | None = None

    def __post_init__(self) -> None:
        _require(ASSET_ID.fullmatch(self.id), "an id holds only a-z, 0-9 and -")
        _require(min(self.size) > 0 and self.parts, "a solid needs a size above 0 and a part")
        _require(0 < self.scales[0] <= 1 <= self.scales[1], "scales must be above 0 and hold 1 between them")

    def __hash__(self) -> int:
        return hash(self.id)  # a rig holds dicts

    @property
    def recolor(self) -> bool:
        return any(part.recolor for part in self.parts)

    @classmethod
    def from_json(cls, record: Json) -> Solid:
        return msgspec.convert(finite(record), cls)


class Furniture(Struct, frozen=True):
    """A thing in a background, on the stage of the background's own camera: x right, y up, z away, in metres."""

    noun: str
    low: Triple
    high: Triple
    surface: tuple[Triple, Triple] | None = None  # the low and high corner of its clear top, with the headroom
    dressing: int | None = None  # the number of the piece of dressing that it is


class Dressing(Struct, frozen=True):
    """Something in a background that can be left out of it. The pieces are numbered from 1."""

    shows: tuple[str, ...]
    takes: tuple[int, ...] = ()  # the pieces that go when it does, since they are on or in it
    plenty: bool = False  # there are so many that one more spoils nothing: the books of a library


class Way(Struct, frozen=True):
    """A straight line in a background that things go along, on the same stage as its furniture."""

    noun: str  # road, track, or crossing for where a bridge would be
    through: Triple
    turn: float  # of a solid that goes along it toward the right


class Background(Struct, frozen=True):
    id: str
    size: tuple[int, int]
    regions: tuple[str, ...]
    horizon: float
    camera_height: float
    camera_range: tuple[float, float]
    focal: float
    credit: Credit
    settings: tuple[str, ...] = ()
    attributes: tuple[str, ...] = ()
    areas: tuple[float, ...] = ()
    shows: tuple[str, ...] = ()
    suits: tuple[str, ...] = ()
    quality: float = 0.5
    light: Light = field(default_factory=Light)
    window: Rect | None = None
    focus: Point | None = None  # the metres within which it is sharp, and the deviation in pixels of its farthest blur
    depth: bool = False  # whether backgrounds/ID.depth.png is there
    wall: float | None = None  # metres to the wall that faces the camera
    furniture: tuple[Furniture, ...] = ()
    origin: Origin | None = None
    square: bool = False  # the camera faces that wall squarely. Furniture with a surface implies it
    encoding: Literal["jpg", "avif"] = "jpg"
    dressing: tuple[Dressing, ...] = ()
    special: bool = False  # it would be a surprise, unless the scene names it or has something that belongs there
    retired: bool = False  # a better one has taken its place, and it is kept for the locks that name it
    photograph: bool = False  # a built-in one that was made from photographs, and so suits a cast of them
    point: tuple[float, ...] = ()  # in the patch embedding
    ways: tuple[Way, ...] = ()  # of each noun, the best first

    def __post_init__(self) -> None:
        _require(ASSET_ID.fullmatch(self.id), "an id holds only a-z, 0-9 and -")
        low, high = self.camera_range
        _require(0 < low <= self.camera_height <= high, "camera_height must be above 0 and within camera_range")
        _require(self.focal > 0 and min(self.size) > 0, "focal and size must be above 0")
        taken = (number for piece in self.dressing for number in piece.takes)
        _require(len(self.dressing) < SHADE_OF, f"there must be fewer than {SHADE_OF} pieces of dressing")
        _require(all(0 < number <= len(self.dressing) for number in taken), "dressing takes a piece that is not there")

    @classmethod
    def from_json(cls, record: Json) -> Background:
        return msgspec.convert(finite(record), cls)


def finite(value: Any) -> Any:
    """Return a value read from JSON or TOML. Raises ValueError if NaN or an infinity is anywhere in it."""
    if isinstance(value, float):
        _require(math.isfinite(value), f"it holds {value}, which is not a finite number")
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            finite(item)
    return value


def _require(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)
