"""Shops, and places to eat."""

from __future__ import annotations

import numpy as np

from scenec.base.records import replace
from tools.places.dressing import furniture as f
from tools.places.dressing import rooms as r
from tools.places.dressing.pictures import BRIGHTS
from tools.places.dressing.rooms import BLACK, DARK_FLOOR, OAK, OAK_FLOOR, PAINT, STEEL, WALNUT
from tools.places.recipes import place
from tools.places.site import Site, Span
from tools.places.views import ROOM, TABLE

_GOODS, _LARGE = "bottle, box, can", replace(ROOM, z=7.0)


def _till(site: Site, x: float, z: float, y: float) -> None:
    with site.thing("cash register"), site.at(x, z, y):
        site.box("#4c5054 satin", (-0.2, 0.2), (0, 0.1), (-0.18, 0.18), 0.012)
        f.screen(site, 0, -0.05, 0.06, 0.3, "")


def _shop_counter(site: Site, look: str, x: Span, clear: Span, z: float = 0.7) -> None:
    with site.at(z=z):
        f.counter(site, look, OAK, x, clear, 0.5, 0.92)


@place("supermarket, grocery store, shop, aisle, mall", _LARGE, light="room", looks="tiled", suits="shopping cart")
def _supermarket(site: Site) -> None:
    r.room(site, "#e8e6dc/fffbe8 plaster", "#d0ccc0/eceaf0 tiles gloss tile=2.2", 3.6, 3.2, trim="")
    f.shelving(site, (-3.55, 1.2), 2.0, 5, f.groceries, _GOODS, "#dcdcd8 satin", 0.45, 4, "shelf", "fixed")
    site.box("#3c7c44 boards", (1.35, 3.55), (0, 0.65), (0, 1.1))
    site.box("#3c7c44 boards", (1.35, 3.55), (0, 1.6), (0, 0.1))
    with site.thing("fruit, vegetable, apple, orange", "plenty"):
        for y, z in ((0.85, 0.7), (1.18, 0.35), (1.52, 0.05)):
            f.produce(site, (1.45, 3.5), y, z, 32)
    site.box("#c83028", (-3.6, 3.6), (2.2, 2.7), (0, 0.02))
    for text, x in (("DRINKS", -3.1), ("GROCERIES", -0.9), ("FRUIT & VEG", 1.6)):
        r.sign(site, text, (x, x + 1.6), (2.27, 2.63), paper="#c83028")
    r.strip_lights(site, 3.2, (-2.2, 0, 2.2), (0.6,))


@place("shop, store, general store, kiosk, pharmacy", ROOM, light="room", looks="wooden")
def _shop(site: Site) -> None:
    r.room(site, "#d9dcc4/e8f4d0 plaster", OAK_FLOOR)
    f.shelving(site, (-2.85, 2.85), 2.1, 5, f.groceries, _GOODS, bays=6, nouns="shelf", stay="fixed")
    _shop_counter(site, "#3c6458/58b898 satin", (0.3, 2.5), (0.4, 1.5))
    _till(site, 1.95, 0.95, 0.92)
    r.sign(site, "SHOP", (-0.6, 0.6), (2.25, 2.62), paper="#3c6458")
    site.put("scopia/shopping-basket", -2.3, 0.75, "basket")
    for x in (-1.7, 1.7):
        r.pendant(site, x, 1.0, 2.25, "#3c6458 satin")


@place("toy shop, toy store", ROOM, light="room", looks="wooden")
def _toy_shop(site: Site) -> None:
    def toys(site: Site, x: Span, y: float, depth: float) -> None:
        name, height = (
            ("cc0/teddyBear", 0.34),
            ("ccby/toyTrain", 0.14),
            ("ccby/rubix2", 0.2),
            ("ccby/ballonFoot", 0.26),
            ("cc0/cartoon_biplane", 0.18),
        )[site.rng.integers(5)]
        for across in np.linspace(*x, 5)[1::2]:
            site.put(name, across, depth / 2 + 0.03, y=y, turn=site.between(-15, 15), height=height)

    r.room(site, "#b8d8e4/c4ecfc stripes", OAK_FLOOR)
    f.shelving(site, (-2.85, 2.85), 2.0, 4, toys, "toy, teddy bear, ball, toy train", PAINT, 0.4, 6, "shelf", "fixed")
    r.sign(site, "TOYS", (-0.7, 0.7), (2.15, 2.6), paper=BRIGHTS[0], ink="#ffe860")
    for span in ((-2.8, -0.8), (0.9, 2.9)):
        r.bunting(site, span, 2.6)


@place("clothes shop, clothing store, boutique, mall", ROOM, light="room", looks="wooden")
def _clothes_shop(site: Site) -> None:
    r.room(site, "#e8dcd4/fde4e4 plaster", OAK_FLOOR)
    shirt = [
        (0, -0.3),
        (-0.2, -0.7),
        (-0.19, -0.22),
        (-0.27, -0.27),
        (-0.33, -0.15),
        (-0.18, -0.03),
        (0, -0.02),
        (0.18, -0.03),
        (0.33, -0.15),
        (0.27, -0.27),
        (0.19, -0.22),
        (0.2, -0.7),
        (-0.2, -0.7),
    ]
    for left, right in ((-2.7, -0.9), (0.9, 2.7)):
        site.wire(STEEL, [(left, 0, 0.45), (left, 1.6, 0.45), (right, 1.6, 0.45), (right, 0, 0.45)], 0.016)
        with site.thing("clothes, shirt, dress", "plenty"):
            for x in np.arange(left + 0.2, right - 0.15, 0.13):
                with site.at(x, 0.45, 1.56, 52, (1, site.between(1, 1.5), 1)):
                    site.prism(f"{site.pick([*BRIGHTS, '#e8e4dc', '#2c3c5c'])} carpet", shirt, (-0.02, 0.02))
        r.shelf(site, (left, right), 1.95, depth=0.3)
        with site.thing("clothes", "plenty"):
            f.linen(site, (left, right), 1.95, 0.28)
    f.shelving(site, (-0.55, 0.55), 1.6, 4, f.linen, "clothes", PAINT, nouns="shelf", stay="fixed")
    r.sign(site, "SALE", (-0.45, 0.45), (1.9, 2.3), paper="#c83028")


@place("bakery, cake shop, pastry shop", ROOM, light="room", looks="tiled")
def _bakery(site: Site) -> None:
    r.room(site, "#f0e8d8/fff4e0 metro gloss", "#b89c80/f0d4b8 chequer satin")
    f.shelving(site, (-2.8, 1.2), 2.1, 5, f.loaves, "bread, loaf, baguette", bays=4, nouns="shelf", stay="fixed")
    r.sign(site, "BAKERY", (-1.7, 0.1), (2.22, 2.62), paper="#5c3824", ink="#f8e4b8")
    r.hung(site, "menu", (1.6, 2.6), (1.45, 2.3), "menu")
    _shop_counter(site, "#c89c94/f8b0b0 satin", (0.2, 2.7), (0.3, 1.1))
    with site.thing("cake"):
        for x, colour in ((1.4, "#5c3424"), (1.85, "#f0c4cc")):
            site.lathe(PAINT, (x, 0.92, 0.95), (0.08, 0), (0.02, 0.03), (0.02, 0.09), (0.17, 0.1))
            site.rod(colour, (x, 1.02, 0.95), (x, 1.13, 0.95), 0.14)
            site.ball("#c02430", (x, 1.15, 0.95), 0.025)
    _till(site, 2.4, 0.95, 0.92)


@place("cafe, coffee shop, cafeteria, canteen, diner, tea room", ROOM, light="warm", looks="wooden")
def _cafe(site: Site) -> None:
    r.room(site, "#a06c54/f0b498 brick", OAK_FLOOR, trim="")
    f.counter(site, "#2c4848/58a8a0 satin", OAK, (-0.2, 2.85), (0.0, 1.1), 0.7, 0.95)
    site.put("scopia/coffee_machine", 1.6, 0.35, "coffee machine", 0.95, height=0.45)
    _till(site, 2.45, 0.4, 0.95)
    r.hung(site, "menu", (0.0, 1.0), (1.55, 2.35), "menu")
    for y in (1.65, 2.05):
        r.shelf(site, (1.3, 2.75), y)
        with site.thing("jar", "plenty"):
            f.jars(site, (1.3, 2.75), y, 0.2)
    r.window(site, (-2.6, -1.0), (1.0, 2.1), 2, True, BLACK)
    r.sign(site, "CAFE", (-2.3, -1.3), (2.27, 2.62), paper="#2c4848")
    with site.thing("table, chair"):
        site.lathe(BLACK, (-1.8, 0, 0.8), (0.22, 0), (0.03, 0.04), (0.03, 0.72))
        site.rod(OAK, (-1.8, 0.72, 0.8), (-1.8, 0.75, 0.8), 0.38)
        for x, turn in ((-2.4, 80), (-1.2, -80)):
            site.put("cc0/thonet", x, 0.8, turn=turn)
    r.pendant(site, -0.55, 0.8, 2.1, "#b87848 metal")


@place("restaurant, diner, bistro, pizzeria", _LARGE, TABLE, light="warm", looks="wooden")
def _restaurant(site: Site) -> None:
    r.room(site, "#c89c6c/fcd0a0 plaster", DARK_FLOOR, 3.5, 3.0, "#5c3828/b87450 boards satin", 1.0, WALNUT)
    for x in (-2.3, 0.0, 2.3):
        with site.thing("dining table, chair"):
            site.lathe("#f0ece0 plaster", (x, 0, 0.8), (0.54, 0.3), (0.5, 0.74), (0, 0.75))
            site.rod(BLACK, (x, 0, 0.8), (x, 0.7, 0.8), 0.05)
            for side in (-1, 1):
                site.put("chair-1", x + 0.68 * side, 0.8, turn=-90 * side, paint="#5c3828")
                site.lathe("#a82c2c", (x + 0.28 * side, 0.75, 0.85), (0.06, 0), (0, 0.14))
            site.put("vase-1", x, 0.7, "vase", 0.75, height=0.2)
        r.pendant(site, x, 0.8, 2.05, "#8c2424 satin", 0.2)
    f.shelving(site, (-0.7, 0.7), 1.9, 5, f.bottles, "bottle", WALNUT, 0.2, nouns="shelf", stay="fixed")
    r.sign(site, "RESTAURANT", (-1.0, 1.0), (2.42, 2.75), paper="#4c2420", ink="#f0d490")
    r.hung(site, "menu", (1.2, 1.9), (1.3, 2.05), "menu")
    r.hung(site, "landscape", (-2.0, -1.1), (1.35, 2.0), edge=WALNUT)


@place("bar, pub, tavern", ROOM, light="warm", looks="wooden")
def _bar(site: Site) -> None:
    r.room(site, "#34483c/68a888 plaster", DARK_FLOOR, trim=WALNUT)
    f.shelving(site, (-2.2, 2.2), 2.3, 5, f.bottles, "bottle", WALNUT, 0.25, 4, "shelf", "fixed")
    with site.at(z=0.55):
        f.counter(site, WALNUT, "#4c3020 wood gloss", (-2.4, 2.4), (-1.2, 0.8), 0.5, 1.05)
    for x in (1.2, 1.4, 1.6):
        site.wire("#c8a040 metal", [(x, 1.05, 0.8), (x, 1.35, 0.8), (x, 1.33, 0.7)], 0.02)
    for x in (-1.9, -1.0, 1.9):
        site.put("stool-1", x, 1.35, "stool", height=0.75)
    for x in (-1.5, 0, 1.5):
        r.pendant(site, x, 0.9, 2.2, "#b87848 metal")


@place("hair salon, salon, barber shop, barbershop, hairdresser's", ROOM, light="room", looks="tiled")
def _salon(site: Site) -> None:
    r.room(site, "#c4dcd8/d0f4ec plaster", "#b0b0b0/e0e0ec chequer gloss")
    for x in (-1.5, 0.6):
        with site.thing("mirror", "plenty"):
            site.box("#c4d0d4/e4f6ff gloss metal=0.6", (x - 0.45, x + 0.45), (1.05, 2.1), (0, 0.025))
            r.frame(site, BLACK, (x - 0.45, x + 0.45), (1.05, 2.1), 0.04, (0, 0.04))
        site.put("office-chair-1", x, 0.95, "chair", turn=160, paint="#982c2c")
    r.shelf(site, (-2.3, 1.4), 0.9, PAINT, 0.35)
    f.shelving(site, (1.9, 2.8), 1.9, 5, f.groceries, "bottle", PAINT, nouns="shelf", stay="fixed")
    r.sign(site, "HAIR SALON", (-1.4, 0.5), (2.3, 2.62), paper=BLACK.split("/")[0])
