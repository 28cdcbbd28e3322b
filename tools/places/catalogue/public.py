"""Schools, offices, hospitals and other public rooms."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.places.dressing import furniture as f
from tools.places.dressing import rooms as r
from tools.places.dressing.pictures import alphabet, picture
from tools.places.dressing.rooms import BLACK, DARK_FLOOR, OAK, OAK_FLOOR, PAINT, STEEL, WALNUT
from tools.places.recipes import place
from tools.places.site import Site
from tools.places.views import FLOOR, HALL, ROOM, TABLE

_PLANT, _LINO = "potted plant", "#b4bcb8/d0e4e4 tiles satin tile=2.4"
_LARGE = replace(ROOM, z=7.0)


@place(
    "classroom, school, schoolroom",
    _LARGE,
    FLOOR,
    replace(TABLE, horizon=0.3),
    light="room",
    suits="blackboard, pencil, crayon",
)
def _classroom(site: Site) -> None:
    r.room(
        site, "#e6dfc0/fdf2c4 plaster", "#b8a888/ecd0a4 tiles satin tile=2", 3.4, 3.0, "#9cb89c/a8dcb0 plaster", 0.85
    )
    r.hung(site, "sums", (-1.25, 1.25), (1.0, 2.2), "blackboard, chalkboard")
    site.panel(alphabet(16), (-1.4, 1.4), (2.38, 2.58), 0.01)
    r.hung(site, "map", (1.6, 2.6), (1.35, 2.05), "map", PAINT)
    r.clock(site, 2.1, 2.45)
    r.window(site, (-3.2, -2.3), (1.0, 2.4))
    for y in (1.3, 1.75):
        r.hung(site, "drawing", (-2.0, -1.52), (y, y + 0.36), "drawing, picture", "")
    f.shelving(site, (1.55, 3.3), 0.95, 2, f.books, "book", bays=2)
    site.put("cc0/littlePlant", 3.0, 0.18, _PLANT, 0.95, height=0.32)
    for x in (-2.55, -1.5, 0.9):
        with site.thing("desk, table, chair"):
            f.table(site, x, 0.85, (0.75, 0.62, 0.5), "#d0b080 wood satin", STEEL, "")
            f.chair(site, x, 1.25, "#3468a8", 180, 0.8, "")


@place("library, bookshop, reading room", _LARGE, replace(FLOOR, x=0), light="room", looks="carpeted")
def _library(site: Site) -> None:
    r.room(site, "#d9cfb8/fbe8c8 plaster", "#7c5450/d89890 carpet", 3.5, 3.1)
    for span in ((-3.45, -0.65), (0.65, 3.45)):
        f.shelving(site, span, 2.3, 6, f.books, "book", "#8c6038/c88c58 wood satin", bays=3, stay="fixed")
    r.window(site, (-0.42, 0.42), (1.0, 2.2))
    r.sign(site, "LIBRARY", (-0.75, 0.75), (2.42, 2.74), paper="#2c4c3c")
    site.put("armchair-1", -2.6, 1.0, "armchair", turn=25, paint="#3c6458")
    with site.thing("table"):
        f.table(site, 2.5, 1.0, (1.2, 0.74, 0.6), WALNUT, nouns="")
        f.table_lamp(site, 2.8, 1.0, 0.74)


@place(
    "office, study, workplace", ROOM, TABLE, light="room", looks="carpeted", suits="laptop, keyboard, mouse, computer"
)
def _office(site: Site) -> None:
    r.room(site, "#dcdcd8/e8f0f8 plaster", "#747c88/a8b8d8 carpet")
    r.window(site, (-0.6, 1.3), (1.3, 2.4), 3, True)
    for x in (-0.55, 1.1):
        with site.thing("desk, table"):
            f.table(site, x, 0.45, (1.5, 0.74, 0.75), "#d9c8a8 wood satin", STEEL, "")
            f.screen(site, x, 0.3, 0.74)
            site.box(BLACK, (x - 0.22, x + 0.22), (0.74, 0.76), (0.52, 0.66))
            site.box("#f0eee8", (x + 0.4, x + 0.62), (0.74, 0.79), (0.35, 0.65))
        site.put("office-chair-1", x - 0.35, 1.0, "office chair, chair", turn=150)
    f.shelving(site, (-2.85, -2.0), 1.9, 5, f.files, "folder", PAINT, nouns="shelf", stay="fixed")
    r.hung(site, "chart", (-1.85, -0.85), (1.35, 2.05), "whiteboard", STEEL)
    with site.thing("filing cabinet, cabinet"), site.at(2.0):
        f.cupboards(site, "#9ca0a4 satin", (0, 0.45), (0, 1.3), 0.55, 1, 4)
    r.clock(site, 2.1, 2.1)
    site.put("ccby/yuccaPlant", 2.7, 0.7, _PLANT, height=1.5)


@place("hospital, ward, hospital room, clinic", ROOM, light="room")
def _hospital(site: Site) -> None:
    r.room(site, "#e4eae8/f0fbfa plaster", _LINO, dado="#a8ccc8/b0e8e4 plaster")
    site.box("#d0d4d4 satin", (-2.0, 0.8), (1.3, 1.48), (0, 0.06))
    site.put("scopia/hospital-bed", -0.7, 0.7, "hospital bed, bed", turn=90, height=0.95)
    site.rod(STEEL, (-2.9, 2.5, 0.9), (-2.0, 2.5, 0.9), 0.014)
    with site.thing("curtain", "plenty"):
        r.drape(site, "#7cacc4 plaster", (-2.85, -2.15), (0.3, 2.48), 0.9)
    r.hung(site, "pulse", (-1.75, -1.3), (1.55, 1.88), "monitor", PAINT)
    r.hung(site, "cross", (-0.55, -0.05), (1.8, 2.3), "sign", PAINT, stay="plenty")
    with site.thing("drip"):
        site.wire(STEEL, [(0.6, 0, 0.5), (0.6, 1.9, 0.5), (0.42, 1.9, 0.5)], 0.012)
        site.rod(STEEL, (0.6, 0, 0.5), (0.6, 0.04, 0.5), 0.22)
        site.box("#cfe4ec gloss", (0.38, 0.5), (1.6, 1.85), (0.48, 0.52), 0.02)
        site.wire("#b8ccd4", [(0.44, 1.6, 0.5), (0.4, 1.1, 0.5), (0.2, 0.8, 0.6)], 0.005)
    with site.thing("cabinet"):
        f.cupboards(site, PAINT, (0.95, 1.45), (0.05, 0.85), 0.45, 1, 3)
    r.window(site, (1.6, 2.6), (1.15, 2.25))
    f.chair(site, 2.2, 0.5, "#3c8c94", -20)


@place("clinic, doctor's office, surgery, dentist's office, vet, waiting room", ROOM, light="room")
def _clinic(site: Site) -> None:
    r.room(site, "#dce6ec/e4f2ff plaster", _LINO)
    with site.thing("examination table"):
        f.table(site, -1.8, 0.45, (1.8, 0.62, 0.65), STEEL, nouns="")
        site.box("#3c7c9c satin", (-2.3, -0.9), (0.62, 0.74), (0.12, 0.78), 0.04)
        with site.at(-2.3, 0, 0.62, (0, 0, -25)):
            site.box("#3c7c9c satin", (-0.5, 0), (0, 0.12), (0.12, 0.78), 0.04)
    r.hung(site, "eye_test", (-0.6, -0.1), (1.25, 2.0), "poster", "")
    r.hung(site, "cross", (-2.0, -1.55), (1.6, 2.05), "sign", PAINT, stay="plenty")
    f.counter(site, PAINT, "#9cb4c0 satin", (0.9, 2.85), (1.0, 1.9))
    with site.thing("cabinet", "fixed"):
        f.cupboards(site, PAINT, (0.9, 2.85), (1.55, 2.25), 0.32, 4)
    with site.thing("jar", "plenty"):
        f.jars(site, (2.0, 2.8), 0.9, 0.3)
    site.put("stool-1", 0.3, 0.6, "stool")


@place("laboratory, lab, science lab", ROOM, light="room", suits="microscope")
def _laboratory(site: Site) -> None:
    r.room(site, "#e4e8ea/ecf4fc metro", _LINO)
    f.counter(site, "#c4d0d8 satin", BLACK, (-2.85, 2.85), (-0.5, 0.6))
    r.shelf(site, (-2.7, -0.7), 1.6, PAINT)
    with site.thing("jar", "plenty"):
        f.jars(site, (-2.7, -0.7), 1.6, 0.2)
    with site.thing("flask", "plenty"):
        for x, colour in zip(
            (-2.4, -2.0, -1.65, -1.2, 1.0, 1.35),
            ("#48b868", "#3c8cd8", "#e05c8c", "#e8b030", "#9060c8", "#48b8b8"),
            strict=True,
        ):
            site.lathe(f"{colour} gloss", (x, 0.9, 0.35), (0.1, 0), (0.06, 0.12))
            site.lathe("#d4e4e8 gloss", (x, 0.9, 0.35), (0.06, 0.12), (0.022, 0.22), (0.025, 0.32))
    with site.thing("microscope"), site.at(2.1, 0.35, 0.9):
        site.box(PAINT, (-0.13, 0.13), (0, 0.04), (-0.09, 0.09), 0.014)
        site.wire(PAINT, [(0.09, 0, 0), (0.12, 0.2, 0), (0.02, 0.32, 0)], 0.028)
        site.rod(BLACK, (-0.04, 0.2, 0), (0.05, 0.45, 0), 0.022)
        site.box(BLACK, (-0.11, 0.08), (0.13, 0.145), (-0.06, 0.06))
    r.hung(site, "chart", (0.9, 2.3), (1.5, 2.3), "whiteboard", STEEL)


@place(
    "museum, gallery, art gallery, exhibition",
    replace(HALL, z=8),
    light="room",
    looks="wooden",
    suits="statue, painting",
)
def _museum(site: Site) -> None:
    r.room(site, "#7c3c38/e89c94 plaster", "#b08858/e8b57e planks gloss", 4.2, 3.9, PAINT, 0.6)
    gilt = "#b89440/f0c050 metal"
    for kind, span, y in (
        ("landscape", (-0.95, 0.95), (1.25, 2.55)),
        ("abstract", (-2.5, -1.6), (1.35, 2.45)),
        ("landscape", (1.6, 2.55), (1.5, 2.25)),
    ):
        with site.thing("painting, picture", "plenty"):
            r.hung(site, kind, span, y, "", gilt)
            r.frame(site, gilt, span, y, 0.1, (0, 0.03))
            site.box(PAINT, (span[1] - 0.2, span[1]), (y[0] - 0.3, y[0] - 0.19), (0, 0.01))
        site.lamp((sum(span) / 2, 3, 0.7), 0.5)
    for name, x, noun in (("cc0/deer", -3.15, "statue"), ("scopia/old_jar", 3.15, "vase")):
        with site.thing(noun):
            site.box(PAINT, (x - 0.28, x + 0.28), (0, 1.0), (0.4, 0.96))
            site.put(name, x, 0.68, y=1.0, turn=70, height=0.8 if x < 0 else 0.55)
    with site.thing("rope", "plenty"):
        steps = np.linspace(-1, 1, 11)
        for x in (-1.5, 0.0, 1.5):
            site.lathe(gilt, (x, 0, 0.9), (0.15, 0), (0.02, 0.05), (0.02, 0.85), (0.045, 0.9), (0, 0.95))
        for x in (-0.75, 0.75):
            site.wire("#a01c24", np.c_[x + 0.75 * steps, 0.55 + 0.28 * steps**2, 0 * steps + 0.9], 0.018)


@place(
    "stage, theater, concert hall, auditorium, concert, studio",
    replace(HALL, z=8),
    light="warm",
    looks="wooden",
    suits="microphone",
)
def _stage(site: Site) -> None:
    r.room(site, "#1c2448/4c4c9c plaster", DARK_FLOOR.replace("satin", "gloss"), 5, 5, trim="")
    site.shows("stage, curtain")
    r.drape(site, "#28306c/5c5cb8", (-3.4, 3.4), (0, 4.6), 0.15, 0.3)
    for span in ((-4.8, -2.5), (2.5, 4.8)):
        r.drape(site, "#981c24/e8404c", span, (0, 4.6), 0.9, 0.26)
    r.drape(site, "#981c24/e8404c", (-4.8, 4.8), (3.05, 4.6), 1.15, 0.2)
    r.drape(site, "#c8a040", (-4.8, 4.8), (2.97, 3.06), 1.16, 0.2)
    for x in (-1.8, -0.6, 0.6, 1.8):
        site.rod(BLACK, (x, 3.0, 0.7), (x, 2.78, 0.9), 0.11)
        site.ball("#fff0c8 glow=4", (x, 2.77, 0.9), 0.085)
        site.lamp((x, 2.2, 1.0), 0.5, "#ffe8d0")
    site.lamp((0, 2.2, 3.2), 2.6, "#fff4e4")


@place("church, chapel, cathedral, temple", replace(HALL, horizon=0.48), light="warm")
def _church(site: Site) -> None:
    stone = "#c4b8a0/ece0cc slabs tile=2.2"
    r.room(site, stone, "#a89c88/dcd0c4 chequer satin", 4.6, 6.5, trim="")
    for x in (-2.2, 0.0, 2.2):
        top = 3.7 if x else 4.0
        site.prism(
            "#8c8068", [(x - 0.58, 1.7), (x + 0.58, 1.7), (x + 0.58, top), (x, top + 0.7), (x - 0.58, top)], (0, 0.02)
        )
        site.panel(picture(site, "stained_glass")._replace(glow=1.2), (x - 0.45, x + 0.45), (1.85, top), 0.03)
    for x in (-3.5, 3.5):
        site.lathe(stone, (x, 0, 0.8), (0.42, 0), (0.42, 0.35), (0.3, 0.45), (0.3, 6.5))
    site.shows("altar, cross")
    site.box("#ece8dc", (-0.9, 0.9), (0, 0.95), (0.3, 1.0))
    site.box("#6c2c64", (-0.25, 0.25), (0.3, 0.955), (0.3, 1.01))
    for span, y in (((-0.025, 0.025), (0.95, 1.65)), ((-0.19, 0.19), (1.4, 1.45))):
        site.box("#c8a040 metal", span, y, (0.6, 0.65))
    for side in (-1, 1):
        with site.thing("candle"):
            site.rod("#f0e8d0", (0.6 * side, 0.95, 0.6), (0.6 * side, 1.3, 0.6), 0.025)
            site.ball("#ffc860 glow=4", (0.6 * side, 1.34, 0.6), (0.014, 0.035, 0.014))
        with site.thing("pew, bench"):
            for z in (1.5, 2.3):
                site.box(WALNUT, (2.0 * side, 4.4 * side), (0.05, 0.9), (z, z + 0.06))
                site.box(WALNUT, (1.95 * side, 2.02 * side), (0, 0.95), (z - 0.45, z + 0.08))


@place("terminal, airport, departure lounge, lobby, bus station", HALL, light="room", suits="suitcase")
def _terminal(site: Site) -> None:
    r.room(site, "#d4d8dc/e4ecf8 tiles tile=5", "#c0bcb4/e4e0e8 tiles gloss tile=3.2", 5, 4.2, trim="")
    r.window(site, (-0.6, 4.2), (1.0, 3.3), 5, True, STEEL)
    r.hung(site, "timetable", (-3.6, -1.6), (1.6, 2.9), "board", BLACK, stay="fixed")
    r.sign(site, "GATES 1 - 9", (-3.6, -1.6), (3.05, 3.45), paper="#e8b820", ink="#202020")
    with site.thing("chair, seat"):
        for x in np.arange(0.3, 4, 0.52):
            f.chair(site, x, 0.7, "#2c4c84", nouns="")
    site.put("suitcase-2", -0.5, 0.8, "suitcase", turn=20)
    site.put("ccby/yuccaPlant", -4.0, 0.6, _PLANT)
    with site.at(z=0.5):
        f.counter(site, "#2c4c84 satin", PAINT, (-3.3, -1.5), height=1.05, stay="loose")


@place("corridor, school hallway, locker room, hallway", ROOM, light="room")
def _corridor(site: Site) -> None:
    r.room(site, "#e0dcc8/fbf4d8 plaster", "#b8b4a4/e0dcd0 chequer gloss")
    with site.thing("locker", "plenty"):
        f.cupboards(site, "#34649c satin", (-2.85, -0.5), (0.08, 1.85), 0.4, 6)
    r.door(site, 0.3, OAK, glazed=True)
    r.hung(site, "notices", (1.2, 2.6), (1.15, 2.05), "notice board")
    r.clock(site, 0.3, 2.42)
    site.put("bench-1", 1.9, 0.4, "bench", height=0.75)


@place("art room, studio, art studio, attic", ROOM, light="room", looks="wooden", suits="easel, paintbrush")
def _studio(site: Site) -> None:
    r.room(site, "#e4ded4/fff0e0 brick", OAK_FLOOR, trim="")
    r.window(site, (-0.5, 0.9), (1.0, 2.4), 3)
    site.put("easel-1", -1.3, 0.7, "easel", turn=20)
    for kind, x, y in (("abstract", -2.7, 1.5), ("landscape", 1.3, 1.6), ("abstract", 2.1, 1.45)):
        r.hung(site, kind, (x, x + 0.65), (y, y + 0.55), "painting, picture", "")
    f.shelving(site, (1.4, 2.8), 1.0, 3, f.jars, "jar", bays=2, nouns="shelf", stay="fixed")
    site.put("stool-1", -2.2, 0.8, "stool")
