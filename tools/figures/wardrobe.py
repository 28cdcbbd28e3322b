"""The garments and styles of hair: their pieces, colours and words, and who wears them unasked."""

from __future__ import annotations

from typing import Any

from scenec.assets.figures.records import Garment, Hair, Paint

_RED, _ORANGE, _YELLOW, _GREEN = (214, 58, 54), (246, 138, 40), (250, 204, 58), (72, 160, 88)
_TEAL, _BLUE, _SKY, _PURPLE, _PINK = (44, 164, 168), (58, 112, 204), (150, 194, 238), (140, 92, 184), (240, 134, 170)
_WHITE, _GREY, _BLACK, _NAVY = (250, 250, 248), (124, 128, 136), (44, 44, 50), (44, 58, 104)
_DENIM, _KHAKI, _BROWN, _STRAW = (76, 112, 164), (186, 164, 122), (116, 76, 48), (232, 198, 118)
_BRIGHT = (_BLUE, _RED, _YELLOW, _GREEN, _TEAL, _ORANGE, _PURPLE)
_SOBER = (_NAVY, _GREY, _KHAKI, _BROWN)
_TOP, _BOTTOM, _BOTH = "top", "bottom", "top bottom"


def _garment(
    slots: str, pieces: str, colours: tuple[Paint, ...], words: str = "", worn_by: str = "", **more: Any
) -> Garment:
    return Garment(
        tuple(slots.split()), tuple(pieces.split()), colours, _listed(words), worn_by=_listed(worn_by), **more
    )


def _listed(words: str) -> tuple[str, ...]:
    return tuple(words.split(", ")) if words else ()


BASICS = ("t-shirt", "trousers", "shoes")
GARMENTS = {
    "t-shirt": _garment(_TOP, "t-shirt", _BRIGHT, "tee, tee shirt, tshirt, top", usual=(2, 4)),
    "shirt": _garment(_TOP, "shirt", (_SKY, _WHITE, _RED, _GREEN, _YELLOW), "blouse", usual=(0.5, 1.5)),
    "jumper": _garment(_TOP, "jumper", _BRIGHT, "sweater, pullover, sweatshirt, jersey", usual=(1, 2)),
    "dress": _garment(_BOTH, "bodice dress", (*_BRIGHT, _PINK), "frock, sundress", usual=(6, 0)),
    "gown": _garment(
        _BOTH, "bodice gown", (_PURPLE, _PINK, _SKY, _RED), "long dress, ball gown, nightgown, nightdress"
    ),
    "pyjamas": _garment(
        "top bottom feet", "shirt stripes trousers leg-stripes", (_SKY, _PINK, _BLUE), "pajamas, pyjama, pajama"
    ),
    "romper": _garment(
        "top bottom feet",
        "jumper trousers",
        (_SKY, _PINK, _YELLOW),
        "onesie, babygro, sleepsuit",
        usual=(1e3, 1e3),
        ages=(0, 1.5),
    ),
    "trousers": _garment(_BOTTOM, "trousers", _SOBER, "pants, trouser, slacks", usual=(0.5, 2)),
    "jeans": _garment(_BOTTOM, "jeans", (_DENIM,), "jean", usual=(1.5, 3)),
    "shorts": _garment(_BOTTOM, "shorts", (*_SOBER, _DENIM), usual=(0, 2), ages=(0, 16)),
    "skirt": _garment(_BOTTOM, "skirt", (_NAVY, _DENIM, _GREY, _BROWN), usual=(2, 0)),
    "overalls": _garment(
        "bottom bib",
        "trousers bib",
        (_DENIM,),
        "dungarees, overall",
        "farmer, gardener",
        brings=(("shirt", _RED), ("straw hat", None), ("boots", _GREEN)),
    ),
    "jacket": _garment("over", "jacket", (_BROWN, _GREEN, _NAVY, _RED), "blazer, cardigan, anorak"),
    "coat": _garment("over", "coat", (_KHAKI, _NAVY, _RED, _GREEN), "overcoat, raincoat"),
    "suit": _garment(
        "over bottom",
        "jacket trousers",
        (_NAVY, _BLACK, _GREY),
        "",
        "businessman, businesswoman",
        brings=(("shirt", _WHITE), ("tie", None), ("shoes", _BLACK)),
    ),
    "tie": _garment("neck", "tie", (_RED, _BLUE), "necktie", brings=(("shirt", _WHITE),)),
    "scarf": _garment("neck", "scarf", _BRIGHT),
    "apron": _garment("bib", "apron", (_WHITE,), "pinafore"),
    "shoes": _garment("feet", "shoes", (_BROWN, _BLACK), "shoe", usual=(1, 1)),
    "trainers": _garment("feet", "trainers", (_GREY, _NAVY, _WHITE), "trainer, sneakers, sneaker", usual=(1, 1)),
    "boots": _garment("feet", "boots", (_BROWN, _BLACK), "boot, wellies, wellingtons, rain boots"),
    "bare feet": _garment("feet", "", (_WHITE,), "barefoot"),
    "glasses": _garment("eyes", "glasses", (_BLACK,), "spectacles, eyeglasses"),
    "sunglasses": _garment("eyes", "sunglasses", (_BLACK,)),
    "beard": _garment("chin", "beard", (_BROWN,), "bearded"),
    "moustache": _garment("chin", "moustache", (_BROWN,), "mustache"),
    "hat": _garment("head", "hat", (_BROWN, _GREY, _KHAKI), "fedora"),
    "straw hat": _garment("head", "straw-hat", (_STRAW,), "sun hat, sunhat"),
    "top hat": _garment("head", "top-hat", (_BLACK,)),
    "cap": _garment("head", "cap", _BRIGHT, "baseball cap"),
    "woolly hat": _garment("head", "woolly-hat", _BRIGHT, "beanie, bobble hat, winter hat"),
    "helmet": _garment("head", "helmet", _BRIGHT),
    "hard hat": _garment("head", "hard-hat", (_YELLOW,)),
    "fire helmet": _garment("head", "fire-helmet", (_RED,)),
    "police cap": _garment("head", "police-cap", (_NAVY,), "police hat"),
    "chef's hat": _garment("head", "chef-hat", (_WHITE,), "chef hat, toque"),
    "nurse's cap": _garment("head", "nurse-cap", (_WHITE,)),
    "crown": _garment("head", "crown", ((250, 196, 50),), "tiara"),
    "royal robe": _garment(
        "over",
        "coat",
        ((176, 30, 48),),
        "",
        "king, prince",
        brings=(("crown", None), ("scarf", _WHITE), ("jumper", _YELLOW), ("trousers", _BLACK), ("boots", _BLACK)),
    ),
    "royal gown": _garment(
        _BOTH, "bodice gown", (_PURPLE, _PINK, _SKY), "", "queen, princess", brings=(("crown", None),)
    ),
    "stethoscope": _garment("neck", "stethoscope", (_BLACK,)),
    "lab coat": _garment(
        "over",
        "coat",
        (_WHITE,),
        "",
        "doctor, physician, vet, veterinarian",
        brings=(("stethoscope", None), ("shirt", _SKY), ("trousers", _NAVY)),
    ),
    "scrubs": _garment(
        _BOTH,
        "t-shirt trousers",
        ((96, 184, 204),),
        "",
        "nurse",
        brings=(("nurse's cap", None), ("stethoscope", None), ("trainers", _WHITE)),
    ),
    "chef's jacket": _garment(
        _TOP,
        "shirt",
        (_WHITE,),
        "",
        "cook, chef, baker",
        brings=(("chef's hat", None), ("apron", None), ("trousers", _BLACK)),
    ),
    "police uniform": _garment(
        _BOTH,
        "shirt badge trousers",
        (_NAVY,),
        "",
        "police officer, policeman, policewoman",
        brings=(("police cap", None), ("tie", _BLACK), ("shoes", _BLACK)),
    ),
    "fire suit": _garment(
        "over bottom",
        "jacket bands trousers",
        ((62, 62, 72),),
        "",
        "firefighter, fireman",
        brings=(("fire helmet", None), ("jumper", _BLACK), ("boots", _BLACK)),
    ),
    "safety vest": _garment(
        "bib",
        "vest",
        (_ORANGE,),
        "hi-vis vest",
        "builder, construction worker",
        brings=(("hard hat", None), ("t-shirt", _GREY), ("jeans", None), ("boots", _BROWN)),
    ),
}


def _hair(
    name: str, words: str, usual: tuple[float, float], ages: tuple[float, float] = (1.5, 1000)
) -> tuple[str, Hair]:
    return name, Hair(f"hair-{name}", f"hatted-{name}", _listed(words), usual, ages)


HAIRS = dict(
    [
        _hair("short", "", (0, 5)),
        _hair("slick", "parted", (0, 2), (13, 1000)),
        _hair("cropped", "shaved, crew cut", (0, 0.5), (13, 1000)),
        _hair("tuft", "wispy", (1, 1), (0, 1.5)),
        _hair("curly", "curls", (0, 1)),
        _hair("afro", "frizzy, bushy", (0, 0)),
        _hair("bob", "bobbed", (2, 0)),
        _hair("long", "straight", (4, 0), (4, 60)),
        _hair("ponytail", "pony tail", (1, 0), (4, 50)),
        _hair("bun", "", (2, 0), (35, 1000)),
        _hair("pigtails", "pigtail, bunches", (5, 0), (1.5, 12)),
    ]
)
