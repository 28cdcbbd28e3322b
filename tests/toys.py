"""A pack of flat shapes whose every property a test knows, and helpers to read layouts."""

from typing import NamedTuple

from PIL import Image

import scenec
from scenec.assets.records import Anchors, Background, Credit, Cutout
from scenec.assets.writer import add_background, add_cutout, create_pack, write_index
from scenec.base.diagnostics import Source
from scenec.syntax import parse

CREDIT = Credit("the scenec authors", "CC0-1.0", "made by the tests")
COLOURS = {"red": (220, 20, 20), "blue": (20, 20, 220), "yellow": (230, 220, 20), "purple": (130, 20, 200)}


def add_toy(folder, name, noun, colour, height=1.0, **fields):
    cutout = Cutout(name, noun, (300, 300), height, CREDIT, attributes=(colour,), facing="left", quality=0.9, **fields)
    add_cutout(folder, cutout, Image.new("RGBA", (300, 300), COLOURS[colour]))


def build_toy_pack(folder):
    create_pack(folder, "toys")
    for colour in COLOURS:
        add_toy(folder, f"robot-{colour}", "robot", colour)
    add_toy(folder, "crate", "crate", "yellow", 1.5, anchors=Anchors(surface=(0.1, 0.05, 0.9, 0.15)))
    for name, shade, shows in (("yard", 120, ()), ("paddock", 150, ("sheep",))):
        pixels, labels = Image.new("RGB", (1024, 768), (90, shade, 70)), Image.new("L", (64, 48), 2)
        pixels.paste((170, 200, 240), (0, 0, 1024, 256))
        labels.paste(1, (0, 0, 64, 16))
        record = Background(
            name, (1024, 768), ("sky", "grass"), 250, 1.6, (0.3, 8), 1300, CREDIT, (name,), shows=shows, quality=1
        )
        add_background(folder, record, pixels, labels)
    write_index(folder)
    return folder


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    right = property(lambda self: self.left + self.width)
    foot = property(lambda self: self.top + self.height)
    x = property(lambda self: self.left + self.width / 2)
    y = property(lambda self: self.top + self.height / 2)


def compiled(text, **options):
    """Statements may be separated by semicolons."""
    return scenec.compile(text="scene 1\n" + text.replace("; ", "\n"), **options)


def boxes(layout, key="objects"):
    return {item["id"]: Box(*item["box"]) for item in layout[key]}


def scene_of(text):
    return parse(Source("test.scene", text.replace("; ", "\n")))


def messages(diagnostics):
    return " | ".join(diagnostic.message for diagnostic in diagnostics)
