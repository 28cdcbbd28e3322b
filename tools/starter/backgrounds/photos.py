"""Build the landscapes: photographs, extended with painted ground and water where they have too little."""

from __future__ import annotations

import zlib
from collections.abc import Callable

from scenec.assets.records import Light
from scenec.assets.writer import write_index
from tools.starter.backgrounds import lands, waters
from tools.starter.backgrounds.canvas import Canvas
from tools.starter.backgrounds.library import Library, encoded
from tools.starter.backgrounds.plate import PACK, Description, View, command_line, publish

HAZY_SUN = Light(-40, 50, 0.4, (0.97, 0.96, 0.93))
SUN = Light(-45, 50, 0.55, (0.99, 0.97, 0.93))
OVERCAST = Light(-30, 55, 0.15, (0.94, 0.94, 0.95))
SUMMER = "outdoor, day, clear, sunny, summer"

LANDSCAPES: dict[str, tuple[Callable[[Canvas], None], Description]] = {
    "mountain-meadow": (
        lands.mountain_meadow,
        Description(
            View(2.0, 0.46, 1.3, 2048), (1.0, 4.0),
            "meadow, pasture, grassland, mountain, hill, hillside, valley, field, countryside, campsite",
            "outdoor, day, cloudy, autumn, green", "mountain, tree, cloud, hill", OVERCAST, 0.8, 560,
        ),
    ),
    "farm": (
        lands.farm,
        Description(
            View(1.7, 0.36), (0.9, 4.5),
            "farm, field, pasture, meadow, grassland, countryside, ranch, paddock, village",
            f"{SUMMER}, green", "tree, building, barn, house, cloud", HAZY_SUN, 0.78, 540,
        ),
    ),
    "field": (
        lands.field,
        Description(
            View(1.7, 0.56), (0.9, 5.0),
            "field, grassland, meadow, pasture, countryside, plain, prairie, farm, airfield",
            f"{SUMMER}, green", "tree, cloud", HAZY_SUN, 0.8,
        ),
    ),
    "park": (
        lands.park,
        Description(
            View(1.6, 0.38), (0.9, 3.2), "park, lawn, garden, playground, campsite, zoo, yard",
            f"{SUMMER}, green", "tree, bush, path, cloud", HAZY_SUN, 0.78, 560,
        ),
    ),
    "lawn": (
        lands.lawn,
        Description(
            View(0.5, 0.3), (0.28, 1.0), "lawn, garden, yard, backyard, park",
            f"{SUMMER}, green", "bush, tree, hedge", HAZY_SUN, 0.78, 480,
        ),
    ),
    "savanna": (
        lands.savanna,
        Description(
            View(1.8, 0.42), (1.0, 5.0), "savanna, plain, safari, wilderness, grassland, prairie, desert, field, zoo",
            f"{SUMMER}, dry, brown", "tree, bush, hill, cloud", SUN, 0.72, 460,
        ),
    ),
    "snowfield": (
        lands.snowfield,
        Description(
            View(1.7, 0.38), (0.6, 3.5), "snowfield, ski slope, slope, ski resort, mountain, hill, tundra",
            "outdoor, day, clear, sunny, winter, snowy, white", "tree, hill, cloud",
            Light(-50, 35, 0.4, (0.96, 0.97, 1.0)), 0.8, 270,
        ),
    ),
    "forest": (
        lands.forest,
        Description(
            View(2.0, 0.26), (1.2, 3.2), "forest, wood, woods, woodland, clearing, trail, jungle, wilderness",
            "outdoor, day, summer, shady, green", "tree, path, moss, fern",
            Light(-20, 70, 0.1, (0.74, 0.8, 0.72)), 0.7, 480,
        ),
    ),
    "sky": (
        lands.sky,
        Description(View(1.7, 1.4, width=1600), (0.5, 50.0), "sky, air", f"{SUMMER}, blue", "cloud", SUN, 0.8, 130),
    ),
    "country-road": (
        lands.country_road,
        Description(
            View(2.2, 0.44), (1.3, 4.2), "country road, road, highway, countryside, roadside, runway",
            SUMMER, "tree, cloud", HAZY_SUN, 0.74, 400,
        ),
    ),
    "ballpark": (
        lands.ballpark,
        Description(
            View(2.2, 0.34), (1.5, 3.0),
            "baseball field, ballpark, baseball diamond, playing field, sports field, stadium",
            f"{SUMMER}, green", "tree, fence, cloud, home plate", HAZY_SUN, 0.72, 380,
        ),
    ),
    "beach": (
        waters.beach,
        Description(
            View(1.7, 0.34), (0.7, 3.2), "beach, seaside, shore, coast, seashore, island",
            f"{SUMMER}, sandy", "wave, cloud", SUN, 0.78, 380,
        ),
    ),
    "surf": (
        waters.surf,
        Description(
            View(2.6, 0.33, 1.4, 1440), (1.5, 4.5), "surf, sea, ocean, coast",
            f"{SUMMER}, rough", "wave, cloud", SUN, 0.8, 260,
        ),
    ),
    "sea": (
        waters.sea,
        Description(
            View(2.5, 0.42), (1.0, 12.0), "ocean, sea, bay, harbor",
            f"{SUMMER}, blue, calm", "wave, cloud", SUN, 0.72, 300,
        ),
    ),
    "lake": (
        waters.lake,
        Description(
            View(1.8, 0.47), (0.6, 6.0), "lake, reservoir, fjord, mountain",
            "outdoor, day, clear, sunny, spring, calm", "mountain, tree, cloud", HAZY_SUN, 0.8, 360,
        ),
    ),
    "pond": (
        waters.pond,
        Description(
            View(0.8, 0.3), (0.35, 1.8), "pond, lake, park",
            f"{SUMMER}, calm", "tree, bush, cloud", HAZY_SUN, 0.76, 280,
        ),
    ),
    "river": (
        waters.river,
        Description(
            View(1.8, 0.33), (1.0, 3.2), "river, riverbank, riverside, stream, canal, countryside",
            f"{SUMMER}, green", "tree, bush, cloud", HAZY_SUN, 0.72, 440,
        ),
    ),
}  # fmt: skip


def main() -> None:
    options = command_line(__doc__, LANDSCAPES).parse_args()
    for name in options.only:
        paint, about = LANDSCAPES[name]
        canvas = Canvas(about.view, Library(options.sources), zlib.crc32(name.encode()))
        paint(canvas)
        publish(name, about, encoded(canvas.pixels), canvas.labels, canvas.library.credits)
        print(name, flush=True)
    write_index(PACK)


if __name__ == "__main__":
    main()
