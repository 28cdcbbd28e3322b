"""Build the rooms and streets with Blender. Needs the `bpy` package. Run `survey` afterwards, for their depth."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from scenec.assets.records import Light
from scenec.assets.writer import write_index
from tools.starter.backgrounds import rooms, streets
from tools.starter.backgrounds.imaging import blur, mix, ramp, resize
from tools.starter.backgrounds.library import Library, encoded
from tools.starter.backgrounds.plate import PACK, Array, Description, View, command_line, label, publish
from tools.starter.backgrounds.sky import fair_sky, with_cirrus
from tools.starter.backgrounds.stage import HEADROOM, Stage

SAMPLES = 8
GAIN = 1.1
WINDOW = Light(-60, 35, 0.15, (0.93, 0.92, 0.89))
HAZY_SUN = Light(-50, 42, 0.55, (0.97, 0.96, 0.94))
ROOM, SMALL_ROOM, TABLE = View(1.5, 0.25, 1.15), View(1.5, 0.25, 1.15, 1600), View(0.38, 0.14, 1.15, 1600)
TOWN = "outdoor, day, clear, sunny, urban"

SETS: dict[str, tuple[Callable[[Stage], None], Description]] = {
    "living-room": (
        rooms.living_room,
        Description(
            ROOM, (1.3, 1.7), "living room, lounge, room, dining room, home, house, apartment, study, office, library",
            "indoor, day, wooden", "window, curtain, radiator, picture, bookcase, book, cabinet", WINDOW, 0.8, 220,
        ),
    ),
    "kitchen-table": (
        rooms.kitchen_table,
        Description(
            TABLE, (0.22, 0.65), "kitchen, dining room, room, home, cafe, restaurant",
            "indoor, day, wooden", "table, cabinet, window, counter, jar", WINDOW, 0.8, 170,
        ),
    ),
    "street": (
        streets.avenue,
        Description(
            View(2.8, 0.48, 1.1, 2048), (2.3, 3.6),
            "street, road, town, city, avenue, downtown, intersection, bus stop, parking lot",
            TOWN, "building, house, shop, window, door, street light, tree, awning", HAZY_SUN, 0.8, 380,
        ),
    ),
    "kitchen": (
        rooms.kitchen,
        Description(
            ROOM, (1.35, 1.65), "kitchen, room, dining room, home, house",
            "indoor, day, tiled", "cabinet, counter, sink, faucet, window, jar, stove", WINDOW, 0.76, 190,
        ),
    ),
    "kitchen-units": (
        rooms.kitchen_units,
        Description(
            SMALL_ROOM, (1.35, 1.65), "kitchen, room, dining room, home, house",
            "indoor, day, tiled", "cabinet, counter, window, jar", WINDOW, 0.7, 140,
        ),
    ),
    "low-floor": (
        rooms.low_floor,
        Description(
            View(0.55, 0.2, 1.15, 1600), (0.4, 0.85), "room, living room, home, house, bedroom, hallway, playroom",
            "indoor, day, wooden", "curtain, radiator, window", WINDOW, 0.78, 170,
        ),
    ),
    "dining-table": (
        rooms.dining_table,
        Description(
            TABLE, (0.22, 0.65), "dining room, living room, room, home, office, study, restaurant",
            "indoor, day, wooden", "table, curtain, window, radiator, picture", WINDOW, 0.78, 170,
        ),
    ),
    "high-street": (
        streets.high_street,
        Description(
            View(1.7, 0.34, 1.1, 1792), (1.45, 2.1), "street, sidewalk, town, city, road, shopping street, market",
            TOWN, "building, shop, window, door, street light, awning", HAZY_SUN, 0.76, 320,
        ),
    ),
    "bedroom": (
        rooms.bedroom,
        Description(
            SMALL_ROOM, (1.3, 1.7), "bedroom, hotel room, room, nursery, home, house, study, office",
            "indoor, day, carpeted", "window, curtain, radiator, picture, wardrobe, carpet", WINDOW, 0.72, 170,
        ),
    ),
    "bathroom": (
        rooms.bathroom,
        Description(
            SMALL_ROOM, (1.3, 1.7), "bathroom, restroom, washroom, laundry room",
            "indoor, day, tiled", "cabinet, counter, mirror, towel, window, door", WINDOW, 0.68, 130,
        ),
    ),
    "pavement": (
        streets.pavement,
        Description(
            View(0.6, 0.24, 1.15, 1600), (0.4, 0.9), "sidewalk, street, town, city, square, courtyard, patio",
            TOWN, "building, shop, door", HAZY_SUN, 0.72, 220,
        ),
    ),
}  # fmt: skip


def main() -> None:
    parser = command_line(__doc__, SETS)
    parser.add_argument("--cache", type=Path, help="keep raw renders here, and reuse those that are there")
    parser.add_argument("--preview", type=int, metavar="WIDTH", help="only render, this small, into the cache")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.only:
            build, about = SETS[name]
            stage = Stage(about.view, Library(options.sources))
            build(stage)
            raw = (options.cache or Path(scratch)).resolve() / f"{name}{'.preview' * bool(options.preview)}.png"
            if options.preview or not raw.exists():
                stage.render(raw, options.preview or about.view.width, SAMPLES)
            if not options.preview:
                pixels, labels = _developed(stage, np.asarray(Image.open(raw)), stage.labels())
                publish(name, about, pixels, labels, stage.library.credits)
                write_index(PACK)


def _developed(stage: Stage, raw: Array, labels: Array) -> tuple[Image.Image, Array]:
    """Add what a camera would: the sky, a soft distance in close views, darker corners and a little grain."""
    view, alpha = stage.view, raw[..., 3] / np.float32(255)
    signal = raw[..., :3] / np.float32(255)
    light = np.where(signal > 0.04045, ((signal + 0.055) / 1.055) ** 2.4, signal / 12.92) * 2**HEADROOM * GAIN
    pixels = light / (1 + light**3) ** (1 / 3)
    if alpha.min() < 0.5:
        sky = with_cirrus(fair_sky(stage.library, view), stage.library, view)
        pixels = mix(sky, pixels, alpha)
        labels[(labels == label("sky")) & (resize(alpha, *labels.shape[::-1]) > 0.5)] = 0
    rows, columns = np.meshgrid(np.arange(view.height), np.arange(view.width), indexing="ij")
    if (labels == label("dining table")).any():
        edge = view.row(rooms.TABLE_DEPTH)
        beside = np.abs(columns - view.width / 2) - (rows - view.horizon) * rooms.TABLE_WIDTH / 2 / view.eye
        room = ramp(np.maximum(edge - rows, beside / 2), 0, 2)
        sigma = 0.0045 * view.width
        pixels = mix(pixels, blur(pixels * room[..., None], sigma) / (blur(room, sigma)[..., None] + 1e-6), room)
        pixels = mix(pixels, blur(pixels, 2), ramp(rows, edge + 110, edge))
        labels[labels != label("dining table")] = 0  # the room is out of focus, and off the plane
    elif view.eye < 1:
        pixels = mix(pixels, blur(pixels, 2.2), ramp(rows, view.row(2.2), view.row(4)))
    corner = np.hypot(columns / view.width - 0.5, rows / view.height - 0.5) ** 2
    grain = np.exp(0.012 * stage.rng.standard_normal(alpha.shape))
    return encoded(pixels * ((1.03 - 0.22 * corner) * grain)[..., None]), labels


if __name__ == "__main__":
    main()
