"""Furnishings and household things from ready-made models."""

from __future__ import annotations

from tools.solids.containers.forms import BLUE, GREEN, RED, TAN, disc
from tools.solids.home.ready_made import held_at, inside, level, ready_made
from tools.solids.home.things import PHOTO, ROUND, SIDE_ON, bounds
from tools.solids.kit import Kit

_QUARTER = (0, 90, 0)


def _porthole(kit: Kit) -> None:
    """The dryer's own door is blank."""
    disc(kit, "window #2c3440 gloss", (0, 0.44, bounds(kit)[1][2] - 0.02), 0.165, 0.024, 32)


# Furniture
ready_made("cradle", "cc0/babyRockingBed", "white", inside(0.15, 0.3, 0.6), triangles=5000, large=True, turn=60)
ready_made("bunk-bed", "ccby/bunkBed", "white", level("top", 0.35, 0.7), triangles=5000, large=True, turn=65)
ready_made("beanbag", "scopia/puff", "green", large=True)
ready_made("filing-cabinet", "kator/filing-cabinet", "beige", level("top", 0.17, 0.24), large=True, scale=1.2)
ready_made("safe", "ccby/sef-kasa", "gray", level("top", 0.22, 0.22), large=True, body="#6d747c satin")
ready_made(
    "fireplace",
    "scopia/fireplace1",
    "white lit",
    level("shelf", 0.5, 0.1),
    large=True,
    turn=12,
)
ready_made("radiator", "cc0/radiator", "white", triangles=5000, large=True, turn=15, scale=(0.75, 1, 0.8))
ready_made("stepladder", "scopia/step-ladder-metal", "silver", large=True, turn=40)
ready_made("sleeping-bag", "scopia/sleepingBag", "green", large=True, turn=65, scale=(1, 2, 1))
ready_made("blind", "kator/window-blinds", "white", large=True, turn=5)
ready_made("doormat", "scopia/doormat", "brown", level("top", 0.33, 0.17), large=True, turn=8, scale=1.3, body=None)

# Bathroom
ready_made("urinal", "cc0/urinal", "white", large=True)
ready_made("towel", "cc0/towel3", "blue hanging mounted", number=2, body=("#3f79b8 matte", f"{BLUE} matte"), turn=10)
ready_made("hairbrush", "scopia/com_bath2_cepillo", "white", held_at(0.5, 0.4, 0.2), turned=_QUARTER, **SIDE_ON)
ready_made("spray-bottle", "kator/spray-bottle", "green", triangles=1500, **SIDE_ON)

# Kitchen and laundry
ready_made(
    "clothes-dryer", "scopia/dryer_machine", "white", _porthole, level("top", 0.26, 0.25), large=True, triangles=4000
)
ready_made("blender", "ccby/kitchenblender", "white", triangles=3500)
ready_made(
    "mixer", "cc0/kitchenaid", "red", triangles=4000, body=("#b3202a gloss", f"{RED} satin"), turn=60, only=PHOTO
)
ready_made(
    "coffee-maker", "kator/coffee-maker", "black", body=("#2a2a2d gloss", f"{RED} satin"), clipart="red", turn=35
)
ready_made("kitchen-scale", "ccby/kitchenScale", "green", turn=15)
ready_made("cutting-board", "ccby/choppingBoard", "brown wooden", level("top", 0.16, 0.1), turn=15, **ROUND)
ready_made(
    "ladle",
    "scopia/kitchen_tool2",
    "silver",
    held_at(0.5, 0.5, 0.2),
    body="#c3c7cc metal",
    scale=0.75,
    triangles=1000,
    **SIDE_ON,
)
ready_made("spatula", "scopia/kitchen_tool3", "black", held_at(0.5, 0.5, 0.2), scale=0.75, triangles=1200, **SIDE_ON)
ready_made("paper-towel", "scopia/paperTowelHolder", "white", triangles=1000, **ROUND)
ready_made(
    "hanger", "kator/clothes-hanger", "brown wooden", triangles=1200, turn=10, body=("#b98a55 satin", f"{TAN} satin")
)

# Devices
ready_made("fan", "cc0/tableFan", "white", triangles=6000)
ready_made("radio", "ccby/radio", "beige", only=PHOTO, turn=20, triangles=4000)
ready_made("stereo", "scopia/mini_stereo", "silver", turn=15)
ready_made("speaker", "cc0/speaker3", "black", scale=0.8)
ready_made("headphones", "cc0/headphones", "black", only=PHOTO, turned=(90, 0, 0), turn=20)
ready_made("printer", "scopia/inkjet_and_scanner_printer", "black", only=PHOTO)
ready_made("game-controller", "scopia/ps4-joystick", "black", turned=(40, 0, 0), turn=15)
ready_made("game-console", "scopia/playstation4", "black", triangles=1200)
ready_made(
    "flashlight",
    "kator/flashlight",
    "orange",
    only=PHOTO,
    scale=1.3,
    choices={"paint": {"*[Gg][Ll][Aa][Ss][Ss]": "lens #f4f1e4 gloss use:lamp"}},
    **SIDE_ON,
)
ready_made(
    "lantern",
    "ccby/campingLamp",
    "green",
    held_at(0.5, 0.97, 0.5),
    body=("#2c5a3a satin", f"{GREEN} satin"),
    choices={"paint": {"[Ff]rosted": "glass #f4f1e4 satin use:lamp"}},
)
ready_made("fire-extinguisher", "cc0/fireExtinguisher", "red", only=PHOTO, turn=10)
ready_made(
    "candlestick",
    "scopia/candle",
    "gold",
    body="#d4ab4f metal",
    scale=0.8,
    triangles=1500,
    choices={"paint": {"[Ff]lame": "flame #ffc23a matte use:flame"}},
    **ROUND,
)
ready_made("picture-frame", "scopia/frame1", "brown wooden", turn=15, body=None)
ready_made("outlet", "ccby/wallSocket", "white", triangles=800, turn=8)
