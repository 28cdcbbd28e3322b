"""The garments and styles of hair: their pieces, colours and words, and who wears them unasked."""

from __future__ import annotations

from typing import Any

from scenec.assets.figures.records import Garment, Hair, Paint
from scenec.base.records import replace

_RED, _ORANGE, _YELLOW, _GREEN = (214, 58, 54), (246, 138, 40), (250, 204, 58), (72, 160, 88)
_TEAL, _BLUE, _SKY, _PURPLE, _PINK = (44, 164, 168), (58, 112, 204), (150, 194, 238), (140, 92, 184), (240, 134, 170)
_WHITE, _GREY, _BLACK, _NAVY = (250, 250, 248), (124, 128, 136), (44, 44, 50), (44, 58, 104)
_DENIM, _KHAKI, _BROWN, _STRAW = (76, 112, 164), (186, 164, 122), (116, 76, 48), (232, 198, 118)
_STEEL = (176, 182, 192)
_BRIGHT = (_BLUE, _RED, _YELLOW, _GREEN, _TEAL, _ORANGE, _PURPLE)
_STRIPED = (_NAVY, _BLUE, _RED, _TEAL)
_SOBER = (_NAVY, _GREY, _KHAKI, _BROWN)
_TOP, _BOTTOM, _BOTH = "top", "bottom", "top bottom"


def _garment(
    slots: str,
    pieces: str,
    colours: tuple[Paint, ...],
    words: str = "",
    worn_by: str = "",
    worn_for: str = "",
    **more: Any,
) -> Garment:
    wearers = {"worn_by": _listed(worn_by), "worn_for": _listed(worn_for), **more}
    return Garment(tuple(slots.split()), tuple(pieces.split()), colours, _listed(words), **wearers)


def _listed(words: str) -> tuple[str, ...]:
    return tuple(words.split(", ")) if words else ()


BASICS = ("t-shirt", "trousers", "shoes")
_EVERYDAY = {
    "t-shirt": _garment(
        _TOP, "t-shirt", _BRIGHT, "tee, tee shirt, tshirt, top, short-sleeved shirt, polo shirt", usual=(2, 4)
    ),
    "shirt": _garment(
        _TOP,
        "shirt",
        (_SKY, _WHITE, _RED, _GREEN, _YELLOW),
        "blouse, dress shirt, long-sleeved shirt, button-down shirt, button up shirt",
        usual=(0.5, 1.5),
    ),
    "jumper": _garment(_TOP, "jumper", _BRIGHT, "sweater, pullover, sweatshirt, fleece", usual=(1, 2)),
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
    "trousers": _garment(_BOTTOM, "trousers", _SOBER, "pants, trouser, slacks, leggings, sweatpants", usual=(0.5, 2)),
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
    "jacket": _garment(
        "over",
        "jacket",
        (_BROWN, _GREEN, _NAVY, _RED),
        "cardigan, anorak, windbreaker, ski jacket, leather jacket, denim jacket",
    ),
    "coat": _garment(
        "over",
        "coat",
        (_KHAKI, _NAVY, _RED, _GREEN),
        "overcoat, raincoat, rain coat, parka, winter coat, peacoat, trench coat",
    ),
    "suit": _garment(
        "over bottom",
        "blazer trousers",
        (_NAVY, _BLACK, _GREY),
        "business suit, business attire, tuxedo",
        "groom, bridegroom, businessman, businesswoman",
        brings=(("shirt", _WHITE), ("tie", None), ("shoes", _BLACK)),
    ),
    "tie": _garment("neck", "tie", (_RED, _BLUE), "necktie", brings=(("shirt", _WHITE),)),
    "scarf": _garment("neck", "scarf", _BRIGHT),
    "apron": _garment("bib", "apron", (_WHITE,), "pinafore"),
    "shoes": _garment("feet", "shoes", (_BROWN, _BLACK), "shoe", usual=(1, 1)),
    "trainers": _garment("feet", "trainers", (_GREY, _NAVY, _WHITE), "trainer, sneakers, sneaker", usual=(1, 1)),
    "boots": _garment("feet", "boots", (_BROWN, _BLACK), "boot, wellies, wellingtons, rain boots"),
    "bare feet": _garment("feet", "", (_WHITE,), "barefoot, barefooted"),
    "glasses": _garment("eyes", "glasses", (_BLACK,), "spectacles, eyeglasses"),
    "sunglasses": _garment("eyes", "sunglasses", (_BLACK,)),
    "beard": _garment("chin", "beard", (_BROWN,), "bearded"),
    "moustache": _garment("chin", "moustache", (_BROWN,), "mustache"),
    "hat": _garment("head", "hat", (_BROWN, _GREY, _KHAKI), "fedora"),
    "straw hat": _garment("head", "straw-hat", (_STRAW,), "sun hat, sunhat"),
    "top hat": _garment("head", "top-hat", (_BLACK,)),
    "cap": _garment("head", "cap", _BRIGHT, "baseball cap, baseball hat, ball cap"),
    "woolly hat": _garment(
        "head", "woolly-hat", _BRIGHT, "beanie, knitted cap, knit cap, knit hat, knitted hat, bobble hat, winter hat"
    ),
    "helmet": _garment(
        "head",
        "helmet",
        _BRIGHT,
        "bike helmet, biking helmet, bicycle helmet",
        "cyclist, bicyclist, motorcyclist, jockey",
    ),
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
        "doctor, physician, vet, veterinarian, dentist, scientist",
        brings=(("stethoscope", None), ("shirt", _SKY), ("trousers", _NAVY)),
    ),
    "scrubs": _garment(
        _BOTH,
        "t-shirt trousers",
        ((96, 184, 204),),
        "",
        "nurse, surgeon",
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
        "vest vest-bands",
        (_ORANGE,),
        "hi-vis vest, life jacket, life vest",
        "builder, construction worker",
        brings=(("hard hat", None), ("t-shirt", _GREY), ("jeans", None), ("boots", _BROWN)),
    ),
}
_BARE_FEET = (("bare feet", None),)
_PRINTS_AND_SPORTSWEAR = {
    "striped t-shirt": _garment(
        _TOP, "t-shirt t-shirt-stripes", _STRIPED, "striped shirt, striped top", usual=(0.6, 1)
    ),
    "striped jumper": _garment(_TOP, "jumper jumper-stripes", _STRIPED, "striped sweater", usual=(0.3, 0.4)),
    "checked shirt": _garment(
        _TOP,
        "checked-shirt",
        (_RED, _SKY, _GREEN),
        "plaid shirt, checkered shirt, flannel shirt",
        usual=(0.2, 1.5),
        ages=(4, 1000),
    ),
    "spotted shirt": _garment(_TOP, "shirt shirt-spots", _BRIGHT, "spotted top, spotted blouse"),
    "spotted dress": _garment(
        _BOTH, "bodice dress bodice-spots dress-spots", (_RED, _NAVY, _PINK, _TEAL), usual=(1.5, 0)
    ),
    "hoodie": _garment(
        _TOP,
        "jumper hood pouch",
        (_GREY, *_BRIGHT),
        "hoody, hooded sweatshirt, hooded top",
        usual=(0.3, 0.8),
        ages=(5, 35),
    ),
    "blazer": _garment("over", "blazer", _SOBER, "suit jacket, sports coat"),
    "hooded jacket": _garment("over", "jacket hood", _BRIGHT, "hooded coat"),
    "tank top": _garment(_TOP, "sleeveless", (_WHITE, *_BRIGHT), "tanktop, singlet, sleeveless shirt, sleeveless top"),
    "waistcoat": _garment("bib", "vest", (_BROWN, _BLACK, _NAVY), "vest"),
    "outfit": _garment(_BOTH, "jumper trousers", _SOBER, "clothes, clothing, tracksuit, jumpsuit, attire"),
    "uniform": _garment(_BOTH, "shirt badge trousers", (_NAVY, _KHAKI, _GREY), "", "guard, security guard"),
    "school uniform": _garment(
        "over", "blazer", (_NAVY,), brings=(("tie", None), ("shirt", _WHITE), ("shoes", _BLACK))
    ),
    "jersey": _garment(_TOP, "t-shirt number", _BRIGHT, "football shirt, soccer jersey"),
    "sports kit": _garment(
        _BOTH,
        "t-shirt number shorts",
        (_RED, _BLUE, _GREEN),
        "kit, sports uniform, soccer uniform, football uniform, basketball uniform, rugby uniform",
        "athlete, soccer player, football player, footballer, basketball player, rugby player, runner",
        brings=(("trainers", _WHITE),),
    ),
    "tennis whites": _garment(
        _BOTH, "t-shirt shorts", (_WHITE,), "tennis outfit", "tennis player", brings=(("trainers", _WHITE),)
    ),
    "baseball uniform": _garment(
        _BOTH,
        "t-shirt number trousers",
        (_GREY, _WHITE),
        "",
        "baseball player, batter, pitcher, catcher",
        brings=(("cap", None), ("trainers", _BLACK)),
    ),
    "swimsuit": _garment(
        _BOTH,
        "sleeveless shorts",
        _BRIGHT,
        "bathing suit, swimming costume, swim suit, swimming suit, swimwear",
        "swimmer",
        "swimming, bathing, bathtub, sunbathing",
        brings=_BARE_FEET,
    ),
    "wetsuit": _garment(
        _BOTH,
        "wetsuit-top wetsuit-legs",
        (_BLACK,),
        "wet suit",
        "surfer, diver",
        "surfing, surfboard",
        brings=_BARE_FEET,
    ),
    "snowsuit": _garment(
        "over",
        "jacket",
        (_RED, _BLUE, _ORANGE, _TEAL),
        "snow suit, ski suit, winter clothes, snow gear, ski gear",
        "skier, snowboarder",
        "skiing, snowboarding, sledding, ski, skis, snowboard, sled, snow, snowman, snowy",
        brings=(("woolly hat", None), ("jumper", _BLACK), ("trousers", _NAVY), ("gloves", None), ("boots", _BLACK)),
    ),
    "robe": _garment(
        "over bottom", "blazer robe trousers", (_WHITE, _BROWN, _NAVY), "bathrobe, dressing gown", "monk, priest, judge"
    ),
    "gloves": _garment("hands", "gloves", (_BLACK, _RED), "glove, mittens, mitten"),
    "backpack": _garment("back", "backpack", _BRIGHT, "rucksack, knapsack, schoolbag, school bag", "hiker, backpacker"),
    "cape": _garment("back", "cape", (_RED, _BLACK), "cloak"),
    "tutu": _garment("waist", "tutu", (_PINK, _WHITE), "", "ballerina", brings=(("swimsuit", _PINK), ("shoes", _PINK))),
    "bow tie": _garment("neck", "bow-tie", (_RED, _BLACK), "bowtie", "waiter", brings=(("shirt", _WHITE),)),
    "necklace": _garment("neck", "necklace", (_STRAW, _WHITE), "beads, bead, pearls"),
    "bandana": _garment("neck", "kerchief", (_RED,), "bandanna, neckerchief, bib"),
    "ruff": _garment("neck", "ruff", (_WHITE,)),
    "goggles": _garment("eyes", "goggles", (_BLACK,), "goggle, ski goggles"),
    "eye patch": _garment("eyes", "eye-patch", (_BLACK,), "eyepatch"),
    "face mask": _garment("nose", "mask", (_SKY, _WHITE), "mask, surgical mask"),
    "red nose": _garment("nose", "red-nose", (_RED,), "clown nose"),
    "headphones": _garment("ears", "headphones", (_BLACK, _WHITE), "headphone, headset, earmuffs"),
    "cowboy hat": _garment("head", "cowboy-hat", (_BROWN, _KHAKI), "stetson"),
    "bowler hat": _garment("head", "bowler", (_BLACK,), "bowler"),
    "pointed hat": _garment("head", "pointed-hat", (_BLACK,), "witch hat, wizard hat, witch's hat"),
    "party hat": _garment("brow", "party-hat", _BRIGHT, "birthday hat"),
    "clown wig": _garment("head", "clown-wig", (_GREEN,), "clown hat"),
    "santa hat": _garment("head", "santa-hat", (_RED,), "christmas hat"),
    "pirate hat": _garment("head", "pirate-hat", (_BLACK,)),
    "sailor cap": _garment("head", "sailor-cap", (_WHITE,), "sailor hat"),
    "peaked cap": _garment("head", "peaked-cap", (_NAVY, _WHITE), "captain's hat"),
    "veil": _garment("brow", "veil", (_WHITE,)),
    "space helmet": _garment("head", "space-helmet", (_WHITE,)),
    "headband": _garment("brow", "headband", _BRIGHT, "head band, sweatband"),
    "headscarf": _garment("head", "headscarf", _BRIGHT, "head scarf"),
}


def _costume(slots: str, pieces: str, colour: Paint, worn_by: str, words: str = "", **brings: Paint | None) -> Garment:
    others = tuple((name.replace("_", " "), paint) for name, paint in brings.items())
    return _garment(slots, pieces, (colour,), words, worn_by, brings=others)


_COSTUMES = {
    "clown suit": _costume(
        _BOTH,
        "shirt shirt-spots trousers leg-spots",
        _BLUE,
        "clown, jester",
        "clown costume, clown outfit",
        clown_wig=None,
        red_nose=None,
        ruff=_YELLOW,
        shoes=_RED,
    ),
    "cowboy outfit": _costume(
        _TOP,
        "checked-shirt",
        _SKY,
        "cowboy, cowgirl, sheriff",
        "cowboy costume",
        cowboy_hat=None,
        waistcoat=_BROWN,
        bandana=None,
        jeans=None,
        boots=_BROWN,
    ),
    "postal uniform": _costume(
        _TOP,
        "shirt mailbag",
        _SKY,
        "mail carrier, mailman, postman, postwoman, postal worker",
        peaked_cap=_NAVY,
        trousers=_NAVY,
        shoes=_BLACK,
    ),
    "wedding dress": _costume(
        _BOTH, "bodice gown", _WHITE, "bride", "wedding gown, bridal gown", veil=None, shoes=_WHITE
    ),
    "camouflage": _costume(
        _BOTH,
        "camouflage-shirt camouflage-trousers",
        (126, 134, 88),
        "soldier",
        "military uniform, army uniform, fatigues",
        helmet=(88, 98, 62),
        boots=_BLACK,
    ),
    "pilot's uniform": _costume(
        "over bottom",
        "blazer trousers",
        _NAVY,
        "pilot, captain, conductor",
        peaked_cap=_NAVY,
        tie=_BLACK,
        shirt=_WHITE,
        shoes=_BLACK,
    ),
    "sailor suit": _costume(
        _TOP, "jumper jumper-stripes", _NAVY, "sailor", sailor_cap=None, bandana=_RED, trousers=_WHITE
    ),
    "pirate costume": _costume(
        _TOP,
        "t-shirt t-shirt-stripes",
        _RED,
        "pirate",
        pirate_hat=None,
        eye_patch=None,
        waistcoat=_BLACK,
        trousers=_BROWN,
        boots=_BLACK,
    ),
    "witch costume": _costume(_BOTH, "jumper gown", _BLACK, "witch", pointed_hat=_BLACK, cape=_PURPLE, shoes=_BLACK),
    "wizard's robe": _costume(
        "over", "blazer robe", _BLUE, "wizard, sorcerer", pointed_hat=_BLUE, jumper=_BLUE, trousers=_NAVY
    ),
    "santa suit": _costume(
        "over bottom",
        "jacket trousers belt",
        _RED,
        "santa, santa claus, father christmas",
        "santa costume",
        santa_hat=None,
        beard=None,
        jumper=_WHITE,
        boots=_BLACK,
    ),
    "spacesuit": _costume(
        "over bottom",
        "jacket trousers",
        _WHITE,
        "astronaut, spaceman",
        "space suit",
        space_helmet=None,
        jumper=_GREY,
        backpack=_GREY,
        gloves=_GREY,
        boots=_GREY,
    ),
    "magician's suit": _costume(
        "over bottom",
        "blazer trousers",
        _BLACK,
        "magician, conjurer, ringmaster",
        top_hat=None,
        cape=_RED,
        bow_tie=_RED,
        shirt=_WHITE,
        gloves=_WHITE,
        shoes=_BLACK,
    ),
    "mail hood": _garment("head", "headscarf helmet", (_STEEL,)),
    "armour": _costume(
        _BOTH,
        "jumper trousers belt",
        _STEEL,
        "knight",
        "armor, suit of armour, suit of armor",
        mail_hood=None,
        waistcoat=_RED,
        cape=_RED,
        gloves=_GREY,
        boots=_GREY,
    ),
    "superhero costume": _costume(_BOTH, "wetsuit-top wetsuit-legs", _BLUE, "superhero", cape=_RED, boots=_RED),
}
# Real cloth is seldom as bright as a drawing's. A dull orange would look like skin, so wine takes its place.
_DYES = {
    _RED: (166, 52, 50), _ORANGE: (118, 48, 66), _YELLOW: (212, 174, 84), _GREEN: (78, 116, 84), _TEAL: (58, 118, 126),
    _BLUE: (66, 98, 152), _PURPLE: (112, 84, 132), _PINK: (216, 146, 158), _SKY: (158, 184, 214), _DENIM: (70, 92, 126),
    _NAVY: (44, 52, 80), _WHITE: (238, 236, 230),
}  # fmt: skip


def garments(is_drawn: bool) -> dict[str, Garment]:
    """What the lifelike figure wears unasked is in duller dyes. A uniform or a costume is as bright in both styles."""

    def dulled(garment: Garment) -> Garment:
        return replace(garment, colours=tuple(_DYES.get(colour, colour) for colour in garment.colours))

    every = _EVERYDAY | _PRINTS_AND_SPORTSWEAR | _COSTUMES
    return {name: dulled(each) if any(each.usual) and not is_drawn else each for name, each in every.items()}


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
