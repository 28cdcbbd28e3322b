"""The rooms of a home."""

from __future__ import annotations

from scenec.base.records import replace
from tools.places.dressing import furniture as f
from tools.places.dressing import rooms as r
from tools.places.dressing.pictures import BRIGHTS, alphabet
from tools.places.dressing.rooms import BLACK, DARK_FLOOR, OAK, OAK_FLOOR, PAINT, STEEL, WALNUT
from tools.places.recipes import place
from tools.places.site import Site
from tools.places.views import FLOOR, ROOM, TABLE

PLANT = "potted plant"


@place(
    "living room, lounge, room, home, house, apartment", ROOM, FLOOR, TABLE, looks="wooden", is_usual=True, light="room"
)
def _living_room(site: Site) -> None:
    r.room(site, "#d9d0bf/fdecc8 plaster", OAK_FLOOR)
    r.window(site, (-2.2, -1.2))
    r.curtains(site, "#8a9c94/f58c90", (-2.2, -1.2))
    site.put("cc0/radiator", -1.7, 0.1, "radiator", 0.14, height=0.55)
    with site.thing("sofa"):
        site.put("sofa-1", 0.45, 0.52, paint="#66798a/6aaee8")
        f.cushion(site, "#c9963c", -0.1, 0.55, 0.45, 15)
        f.cushion(site, "#d9d2c2", 1.0, 0.55, 0.45, -15)
    r.hung(site, "landscape", (-0.3, 0.5), (1.4, 2.0), mount=0.06, edge=BLACK)
    r.hung(site, "abstract", (0.7, 1.1), (1.45, 1.95), mount=0.05)
    f.table_lamp(site, 1.72, 0.3, 0, 1.35, 0.19)
    f.shelving(site, (2.02, 2.85), 2.0, 5, f.books, "book", PAINT)
    site.put("cc0/plant", -2.5, 0.75, PLANT, height=1.25)
    r.socket(site, -0.68)


@place("kitchen, room, home, house", ROOM, FLOOR, replace(TABLE, x=-0.4), looks="tiled", is_usual=True, light="room")
def _kitchen(site: Site) -> None:
    units = "#8fa69a/7fd0b4 satin"
    r.room(site, "#e6e0d2/fff3d6 plaster", "#c4b8a4/f0dfd0 tiles satin tile=2")
    site.box("#eeeeea/ffffff metro gloss", (-2.9, 0.95), (0.9, 1.5), (0, 0.006), 0)
    f.counter(site, units, OAK, (-2.88, -0.19), (-1.25, -0.22))
    f.counter(site, units, OAK, (0.49, 0.95))
    with site.at(-0.4):
        r.window(site, (-1.95, -0.95), (1.2, 2.2))
        with site.thing("sink, faucet"):
            site.box(STEEL, (-1.85, -1.05), (0.89, 0.908), (0.12, 0.55))
            site.box("#55585c metal", (-1.8, -1.3), (0.89, 0.91), (0.17, 0.5))
            site.wire(STEEL, [(-1.5, 0.9, 0.2), (-1.5, 1.17, 0.2), (-1.44, 1.24, 0.26), (-1.36, 1.17, 0.36)], 0.018)
    with site.at(0.15):
        with site.thing("stove, oven"):
            site.put("oven-1", 0, 0.33)
            site.put("saucepan-1", -0.12, 0.35, "pan", 0.92, 70)
        hood = [(-0.32, 1.62), (0.32, 1.62), (0.32, 1.68), (0.13, 1.9), (-0.13, 1.9), (-0.32, 1.68)]
        site.prism(STEEL, hood, (0, 0.45))
        site.box(STEEL, (-0.13, 0.13), (1.9, 2.8), (0, 0.28))
        site.put("ccby/kitchenTools", 0, 0.06, "utensil", 1.18)
    for span, doors in (((-1.2, -0.22), 2), ((0.52, 0.95), 1)):
        with site.thing("cabinet", "fixed"):
            f.cupboards(site, PAINT, span, (1.5, 2.25), 0.34, doors)
    site.put("refrigerator-1", 1.37, 0.38, "refrigerator")
    site.put("trash-can-1", 2.02, 0.3, "trash can", height=0.55)
    f.shelving(site, (2.32, 2.86), 1.5, 4, f.jars, "jar", OAK, nouns="rack, shelf")
    r.clock(site, 2.3, 1.95)
    with site.thing("jar", "plenty"):
        f.jars(site, (-2.82, -2.45), 0.9, 0.22)
    site.put("ccby/utensilsPot", -2.36, 0.16, "utensil", 0.9, height=0.33)
    site.put("scopia/toaster", 0.72, 0.25, "toaster", 0.9, 80)
    site.put("cc0/littlePlant", -1.36, 0.3, PLANT, 0.9)
    with site.thing("towel"):
        r.drape(site, "#b8503c stripes tile=0.15", (-1.7, -1.45), (0.42, 0.84), 0.66)


@place("bedroom, hotel room, room, home, house", ROOM, FLOOR, looks="carpeted", is_usual=True, light="room")
def _bedroom(site: Site) -> None:
    r.room(site, "#b4c2cc/dcd4fa plaster", "#b8ab9a/e8d2bc carpet")
    r.window(site, (1.3, 2.25))
    r.curtains(site, "#d9cfb8/7fb0f4", (1.3, 2.25))
    with site.thing("bed, pillow, blanket"):
        site.put("bed-1", -0.42, 0.6, turn=90, paint="#b8624c/f58c90")
    with site.thing("nightstand"):
        site.put("nightstand-1", -1.76, 0.28)
        f.table_lamp(site, -1.76, 0.24, 0.55, 0.22)
    with site.thing("wardrobe"):
        f.cupboards(site, PAINT, (-2.88, -2.1), (0.03, 2.05), 0.55, 2)
    with site.thing("dresser"):
        f.cupboards(site, OAK, (1.3, 2.25), (0.04, 0.76), 0.48, 1, 3)
    r.hung(site, "abstract", (-1.25, -0.7), (1.5, 1.95), mount=0.05, edge=PAINT)
    r.shelf(site, (-0.4, 0.6), 1.55, clear=(0.08, 0.6))
    with site.thing("book", "plenty"):
        f.books(site, (-0.36, 0.08), 1.55, 0.2)
    site.put("scopia/clothes-basket", 2.58, 0.75, "laundry basket", height=0.55)


@place("bathroom, restroom, washroom", replace(ROOM, z=5.5), FLOOR, looks="tiled", light="room")
def _bathroom(site: Site) -> None:
    r.room(
        site,
        "#e9e8e2/eafaff plaster",
        "#a9adb0/c4d4f0 tiles satin tile=1.3",
        2.5,
        2.6,
        "#a9c8cc/9fe0e4 metro gloss",
        1.3,
    )
    site.put("bathtub-1", -1.35, 0.45, "bathtub")
    r.window(site, (-1.75, -0.95), (1.5, 2.2))
    with site.thing("shower curtain", "plenty"):
        r.drape(site, "#e4ecee stripes tile=0.3", (-2.48, -2.05), (0.62, 2.15), 0.9)
    site.rod(STEEL, (-2.5, 2.3, 0.9), (-2.0, 2.3, 0.9), 0.012)
    site.put("sink-1", 0.0, 0.28, "sink, faucet")
    with site.thing("mirror"):
        r.frame(site, OAK, (-0.3, 0.3), (1.38, 2.05), 0.035, (0, 0.04))
        site.box("#c4d0d4/d4f0ff gloss metal=0.6", (-0.3, 0.3), (1.38, 2.05), (0, 0.025))
    site.lamp((0, 2.2, 0.3), 0.1)
    site.put("toilet-1", 1.45, 0.38, "toilet")
    with site.thing("towel"):
        site.rod(STEEL, (0.5, 1.15, 0.08), (1.0, 1.15, 0.08), 0.01)
        r.drape(site, "#d9a04c carpet", (0.56, 0.94), (0.55, 1.17), 0.1, 0.16)
    with site.thing("toilet paper"):
        site.rod("#f4f2ee", (1.82, 0.72, 0.08), (1.93, 0.72, 0.08), 0.055)
    r.shelf(site, (1.1, 1.85), 1.6, clear=(1.45, 1.85))
    with site.thing("jar", "plenty"):
        f.jars(site, (1.1, 1.45), 1.6, 0.2)
    f.shelving(site, (2.05, 2.46), 1.5, 4, f.linen, "towel", nouns="shelf")
    r.rug(site, "#6f94a8 #8fb0c0", (-1.7, -0.8), (1.0, 1.55))


@place("dining room, room, home, house", ROOM, TABLE, looks="wooden", light="room", is_usual=True)
def _dining_room(site: Site) -> None:
    r.room(site, "#c4c9b0/d4efc4 plaster", DARK_FLOOR, dado=PAINT, dado_height=0.9)
    r.window(site, (1.25, 2.25), (1.0, 2.2))
    r.curtains(site, "#b8865c/f8b060", (1.25, 2.25))
    with site.thing("sideboard, cabinet"):
        f.cupboards(site, WALNUT, (-2.75, -1.45), (0.05, 0.9), 0.45, 3)
        with site.thing("vase"):
            f.vases(site, (-2.65, -2.2), 0.9, 0.35)
        f.table_lamp(site, -1.7, 0.22, 0.9)
    with site.thing("dining table, chair"):
        f.table(site, -0.35, 0.95, (1.6, 0.76, 0.85), nouns="")  # clear of the curtain, on which its shade would stay
        for x in (-0.75, 0.05):
            site.put("chair-1", x, 0.4)
        site.put("ccby/tulips", -0.35, 0.95, "vase, flower", 0.76)
    r.pendant(site, -0.35, 0.95, 1.95, "#c9a050 metal", 0.22)
    r.hung(site, "landscape", (-2.55, -1.75), (1.5, 2.1), edge=WALNUT)
    r.clock(site, 0.55, 1.9)


@place("hallway, hall, corridor, entrance, lobby, room, home, house", ROOM, looks="wooden", light="room", is_usual=True)
def _hallway(site: Site) -> None:
    r.room(site, "#dfd6c4/e4f2cc stripes", OAK_FLOOR, 2.7, 2.9)
    r.door(site, -0.1, "#3c5c6c/e89858 satin", glazed=True)
    r.rug(site, "#5c4630 #a88850", (-0.55, 0.35), (0.1, 0.65))
    with site.thing("stairs"):
        for step in range(8):
            left, top = 0.95 + 0.24 * step, 0.19 * (step + 1)
            site.box(PAINT, (left, 2.7), (top - 0.19, top - 0.03), (0, 0.85), 0)
            site.box(OAK, (left - 0.03, left + 0.25), (top - 0.03, top), (0, 0.88))
            for post in (0.05, 0.17):
                site.rod(PAINT, (left + post, top, 0.82), (left + post, top + 0.8 + 0.8 * post, 0.82), 0.014)
        site.rod(WALNUT, (0.95, 1.0, 0.82), (2.9, 2.54, 0.82), 0.032)
        site.box(PAINT, (0.89, 0.98), (0, 1.12), (0.78, 0.87))
    site.box(OAK, (-2.45, -1.4), (1.62, 1.72), (0, 0.03))
    with site.thing("coat"):
        for x, colour in ((-2.25, "#a8402e"), (-1.92, "#2c4460"), (-1.6, "#c9a040")):
            with site.at(x, 0.1, 0.8, scale=(1, 1, 0.45)):
                site.lathe(
                    f"{colour} carpet",
                    (0, 0, 0),
                    (0.17, 0),
                    (0.15, 0.45),
                    (0.16, 0.68),
                    (0.06, 0.8),
                    (0.01, 0.88),
                    is_smooth=True,
                )
                for side in (-1, 1):
                    site.rod(f"{colour} carpet", (0.13 * side, 0.68, 0.1), (0.16 * side, 0.15, 0.2), 0.05, 0.04)
    with site.thing("shoe rack"):
        f.table(site, -1.92, 0.2, (1.1, 0.42, 0.34), nouns="")
        site.put("scopia/sneakers", -2.1, 0.25, "shoe")
    r.hung(site, "abstract", (1.3, 1.75), (1.95, 2.4), mount=0.04, edge=BLACK)
    r.socket(site, 0.6, 1.15)


@place("playroom, nursery, kindergarten, room", ROOM, looks="wooden", light="room", suits="teddy bear, toy")
def _playroom(site: Site) -> None:
    r.room(site, "#f0e2ac/fff2b8 plaster", OAK_FLOOR, dado="#a9ccd4/b4e8f0 plaster", dado_height=0.8)
    r.window(site, (1.3, 2.3), (1.0, 2.15))
    r.curtains(site, "#d9785c", (1.3, 2.3), (0.85, 2.32))
    f.shelving(site, (-2.7, -1.1), 0.95, 3, f.tubs, "tub", PAINT, 0.36, 2, "shelf", "fixed")
    site.put("cc0/teddyBear", -2.35, 0.2, "teddy bear, toy", 0.95, height=0.34)
    site.put("ccby/toyTrain", -1.55, 0.2, "toy train, toy", 0.95, height=0.17)
    site.put("scopia/doll-house", -0.5, 0.25, "dollhouse, toy")
    site.put("cc0/caballito", 0.55, 0.5, "rocking horse, toy", turn=15, height=0.62)
    site.put("toy-box-1", 1.8, 0.4, "toy box, toy")
    with site.thing("block, toy"):
        for number, (x, y) in enumerate(((2.45, 0), (2.58, 0), (2.51, 0.11), (2.35, 0))):
            site.box(BRIGHTS[number], (x, x + 0.11), (y, y + 0.11), (0.9, 1.01), 0.008)
    r.bunting(site, (-2.8, 0.8), 2.55)
    site.panel(alphabet(8), (-2.6, -1.2), (1.6, 1.8), 0.01)
    for x in (-0.75, -0.15):
        r.hung(site, "drawing", (x, x + 0.45), (1.35, 1.7), "drawing, picture", "")


@place(
    "laundry room, laundry, utility room, basement",
    replace(ROOM, z=5.6),
    looks="tiled",
    light="room",
    suits="washing machine",
)
def _laundry(site: Site) -> None:
    r.room(site, "#dfe2dc/e0f4f0 plaster", "#b9b6ac/d8dcec chequer satin", 2.6, 2.6)
    site.put("washing-machine-1", -1.3, 0.35, "washing machine")
    site.put("scopia/dryer_machine", -0.6, 0.35, "dryer")
    r.shelf(site, (-1.7, -0.2), 1.45)
    with site.thing("bottle, box", "plenty"):
        f.groceries(site, (-1.7, -0.2), 1.45, 0.21)
    f.shelving(site, (-2.55, -1.8), 1.9, 5, f.linen, "towel", PAINT, nouns="shelf")
    r.window(site, (0.5, 1.5), (1.35, 2.15))
    site.put("scopia/clothes-horse", 1.0, 0.5, "clothes horse")
    site.put("scopia/clothes-basket", 2.1, 0.5, "laundry basket")
    site.put("mop-1", 0.05, 0.2, "mop")


@place("workshop, garage, shed", ROOM, light="room", suits="tool, hammer, saw, drill")
def _workshop(site: Site) -> None:
    r.room(site, "#cfc8b8/f0dcc0 brick", "#9c9890/d0ccd4 concrete", trim="")
    with site.thing("workbench, counter", "fixed"):
        site.box("#a8824e wood", (-1.6, 0.9), (0.84, 0.91), (0, 0.7))
        site.surface((-0.9, 0.3), (0.91, 1.4), (0.1, 0.7))
        site.box("#8c6c44 wood", (-1.55, 0.85), (0.18, 0.22), (0, 0.62))
        for x in (-1.55, 0.77):
            site.box("#8c6c44 wood", (x, x + 0.08), (0, 0.84), (0.56, 0.64))
        f.tubs(site, (-1.4, 0.0), 0.22, 0.55)
        site.box("#2c4c7c satin", (0.55, 0.78), (0.91, 1.05), (0.52, 0.72), 0.02)
    site.box("#b89868 plaster", (-1.6, 0.9), (1.1, 2.1), (0, 0.02))
    with site.thing("tool, hammer, saw, wrench, screwdriver", "plenty"):
        for number in range(7):
            x, tall = -1.45 + 0.1 * number, 0.18 + 0.025 * number
            site.rod(STEEL, (x, 1.95, 0.04), (x, 1.95 - tall, 0.04), 0.011)
            site.ball(STEEL, (x, 1.96, 0.04), (0.028, 0.028, 0.01))
            site.rod(BRIGHTS[number % 3], (x, 1.45, 0.04), (x, 1.35, 0.04), 0.017)
            site.rod(STEEL, (x, 1.35, 0.04), (x, 1.2, 0.04), 0.005)
        for x in (-0.55, -0.3):
            site.rod(OAK, (x, 1.5, 0.04), (x, 1.9, 0.04), 0.016)
            site.box(BLACK, (x - 0.08, x + 0.07), (1.88, 1.93), (0.02, 0.07))
        for y in (1.8, 1.45):
            site.prism(STEEL, [(0.1, y), (0.75, y + 0.08), (0.75, y + 0.14), (0.1, y + 0.15)], (0.03, 0.035))
            r.frame(site, "#b8402e", (0.0, 0.07), (y + 0.03, y + 0.12), 0.03, (0.02, 0.05))
    site.put("toolbox-1", -1.25, 0.35, "toolbox", 0.91)
    f.shelving(site, (-2.85, -1.85), 2.0, 5, f.jars, "can", "#7c848c metal", nouns="shelf", stay="fixed")
    r.window(site, (1.3, 2.2), (1.3, 2.1))
    site.put("scopia/step-ladder-wood", 2.55, 0.6, "ladder", turn=30, height=1.5)
    site.put("scopia/cardboard-box", 1.6, 0.4, "box", turn=12, height=0.45)
    r.pendant(site, -0.35, 0.7, 2.25, "#3c6c50 satin")
